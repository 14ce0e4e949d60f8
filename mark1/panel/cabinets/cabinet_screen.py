"""The cabinets as a screen: the machine above, and the desk or a lesson's card below."""

from ...console import operating
from ...console.actions.run import WORK_SECONDS
from ...console.hints import card_aloud, hint
from ...console.narration import story
from ...console.plates import CABINETS
from ...console.scenes import plane_words
from ...console.scenes.current import Scene
from ...console.wording import paragraph
from ...i18n.language import _
from ..kit.colours import NEON
from ..kit.events import Event
from ..kit.painter import Painter
from ..kit.part import Part
from ..kit.screen import Layout, Screen
from . import cabinet_layout

TRIAL_WAITS = 0.03  # seconds from a new trial to its drawing; of quicker trials, only the last is shown
ASIDE = 125  # how much a lesson darkens the parts that its step does not need, out of 255
NEVER_ASIDE = ("sheet", "sign", "hint", "card", "overlays", "recorder")  # a recorder is there only if asked for


class CabinetScreen(Screen):
    """A new trial changes every instrument, so making it and drawing it are both dear. Quick frames take turns."""

    _events_handled = 0
    _seconds_waited = 0.0  # since the first trial that is not yet drawn
    _seconds_owed = 0.0  # to the machine, by a frame that only drew

    def lay_out(self, size: tuple[int, int]) -> Layout:
        return cabinet_layout.lay_out(self.console, size)

    def handle(self, event: Event) -> None:
        self._events_handled += 1
        self._seconds_waited = TRIAL_WAITS  # the operator is answered at once
        super().handle(event)

    @property
    def _trial_is_waiting(self) -> bool:
        return self.console.playback.running and self.shown.target is not None and self.shown is not self.drawn_trial

    def tick(self, seconds: float) -> None:
        self._seconds_waited = seconds + (self._seconds_waited if self._trial_is_waiting else 0)
        if self._trial_is_waiting and self._seconds_waited >= TRIAL_WAITS:
            self._seconds_owed += seconds
            return
        frames = 2 if self._seconds_owed else 1
        operating.tick(self.console, seconds + self._seconds_owed, frames * WORK_SECONDS)
        self._seconds_owed = 0

    @property
    def stale(self) -> bool:
        """Time is saved by leaving out whole frames, and never single parts."""
        too_soon = self._trial_is_waiting and self._seconds_waited < TRIAL_WAITS
        return super().stale and not too_soon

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
        sentences = [card_aloud(console)]
        if console.scenes.current is Scene.MACHINE and not console.under_way:  # a running machine is never silent
            sentences += self.narration()
        if console.scenes.current is Scene.PLANE and not console.under_way:
            sentences += plane_words.aloud(console)
        if console.scenes.current is Scene.WORD:
            sentences += [f"{title}: {word}." for title, word in console.scenes.word_scene.both_readings()]
        return paragraph(*sentences, self.advice())

    def narration(self) -> list[str]:
        """What a screen reader says of a machine at rest."""
        return [sentence for _heading, sentence in story(self.console).lines]

    def advice(self) -> str:
        return hint(self.console)

    def draw_over(self, painter: Painter, part: Part) -> None:
        lesson = self.console.lesson
        if not lesson or not lesson.highlight:
            return
        if part.name == lesson.highlight:
            painter.outline(part.rect, NEON, 4, 3)
        elif not self.step_needs(part, lesson.allowed):
            painter.canvas.darken(painter.box(part.rect), ASIDE)

    def step_needs(self, part: Part, allowed: frozenset[str]) -> bool:
        """The card names it, it holds a control that the step offers, or it tells of the unit that is open."""
        if part.name in NEVER_ASIDE:
            return True
        lesson = self.console.lesson
        if lesson and part.name in CABINETS and lesson.names(_(CABINETS[part.name].name)):
            return True
        if self.console.selection.inspecting and part.name in ("inspector", "sensory"):
            return True
        return any(spot.control in allowed for spot in part.spots)
