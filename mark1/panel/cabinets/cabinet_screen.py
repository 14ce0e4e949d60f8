"""The cabinets as a screen: the machine above, and the desk or a lesson's card below."""

from ...console.console import Console
from ...console.hints import hint
from ...console.narration import story
from ...console.scenes.current import Scene
from ...console.wording import paragraph
from ..kit.canvas import Canvas
from ..kit.colours import NEON
from ..kit.events import Event
from ..kit.geometry import Point
from ..kit.painter import Painter
from ..kit.part import Part
from ..kit.screen import Window
from ..kit.view import Layout, View
from . import cabinet_layout

SHORTEST_SHOWING = 0.03  # seconds that a trial stays on the screen; of quicker trials, only some are shown
ASIDE = 125  # how much a lesson darkens the parts that its step does not need, out of 255
NEVER_ASIDE = ("sheet", "sign", "hint", "card", "overlays", "recorder")  # a recorder is there only if asked for


class CabinetScreen(View):
    _events_handled = 0
    _seconds_to_hold = 0.0  # for which the last frame is to stay

    @staticmethod
    def is_wanted(console: Console, window: Window) -> bool:
        return True

    def lay_out(self, size: tuple[int, int]) -> Layout:
        return cabinet_layout.lay_out(self.console, size)

    def handle(self, event: Event) -> None:
        self._events_handled += 1
        self._seconds_to_hold = 0
        super().handle(event)

    def tick(self, seconds: float) -> None:
        self._seconds_to_hold -= seconds
        super().tick(seconds)

    @property
    def stale(self) -> bool:
        """A new trial changes every instrument. Time is saved by leaving out whole frames, and never single parts."""
        too_soon = self.console.playback.running and self.shown is not self.drawn_trial and self._seconds_to_hold > 0
        return super().stale and not too_soon

    def draw(self, canvas: Canvas, seconds: float = 1, resting_pointer: Point | None = None) -> None:
        if self.shown.target is not None and self.shown is not self.drawn_trial:
            self._seconds_to_hold = SHORTEST_SHOWING
        super().draw(canvas, seconds, resting_pointer)

    def overall_state(self) -> object:
        """Any change may touch any part. So a part's own state need only tell what a running machine does to it."""
        console = self.console
        if not console.playback.running:
            return console.version
        step = console.lesson and (console.lesson, console.lesson.number, console.allowed)
        return self._events_handled, step, console.switches.on, vars(console.selection).copy()

    @property
    def spoken(self) -> str:
        console = self.console
        if console.dialogs.current:
            return super().spoken
        sentences = []
        if console.lesson:
            card = console.lesson.card
            sentences = [f"{card.title}, {card.place}\n", *(one.text for one in card.paragraphs)]
        if console.scenes.current is Scene.MACHINE and not console.under_way:  # a running machine is never silent
            sentences += [sentence for _heading, sentence in story(console).lines]
        return paragraph(*sentences, hint(console))

    def draw_over(self, painter: Painter, part: Part) -> None:
        lesson = self.console.lesson
        if not lesson or not lesson.highlight:
            return
        if part.name == lesson.highlight:
            painter.outline(part.rect, NEON, 4, 3)
        elif not self.step_needs(part, lesson.allowed):
            painter.canvas.darken(painter.box(part.rect), ASIDE)

    def step_needs(self, part: Part, allowed: frozenset[str]) -> bool:
        """It holds a control that the step offers, or tells of the unit that is open."""
        if part.name in NEVER_ASIDE:
            return True
        if self.console.selection.inspecting and part.name in ("inspector", "sensory"):
            return True
        return any(spot.control in allowed for spot in part.spots)
