"""The cabinets as a screen: the machine above, and the desk or a lesson's card below."""

from ...console.console import Console
from ...console.hints import hint
from ...console.narration import story
from ...console.scenes.current import Scene
from ...console.wording import paragraph
from ..kit.colours import NEON
from ..kit.events import Event
from ..kit.painter import Painter
from ..kit.part import Part
from ..kit.screen import Window
from ..kit.view import Layout, View
from . import cabinet_layout

ASIDE = 125  # how much a lesson darkens the parts that its step does not need, out of 255
NEVER_ASIDE = ("sheet", "sign", "hint", "card", "overlays", "recorder")  # a recorder is there only if asked for


class CabinetScreen(View):
    _events_handled = 0

    @staticmethod
    def is_wanted(console: Console, window: Window) -> bool:
        return True

    def lay_out(self, size: tuple[int, int]) -> Layout:
        return cabinet_layout.lay_out(self.console, size)

    def handle(self, event: Event) -> None:
        self._events_handled += 1
        super().handle(event)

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
