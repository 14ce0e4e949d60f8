"""Learning that a visitor can watch: the opening training, and practice on a drawing of theirs."""

from collections.abc import Callable

from ...hardware.trial import Trial
from ...training import practice
from ...training.examples import Example
from ...training.trainer import Trainer
from ..console import Console

OPENING_SECONDS = 6.0
PRACTICE_SECONDS = 2.0
LONGEST_TICK = 0.25  # a stalled window must not make the next frame stall too
GLANCE_SECONDS = 0.35  # the eye shows one trial for this long, as it would otherwise flicker
FASTEST = 3000  # trials a second
MOST_AT_ONCE = 12_000  # trials. A longer training is cut short when the visitor wants to begin.


class Learning:
    """The opening training is the console's own run, so it goes on in the cabinets too."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.practice: practice.Practice | None = None
        self.glimpse: Trial | None = None  # a recent trial, while it learns
        self._seconds_of_glimpse = 0.0
        self._outcome: Callable[[], Trainer] | None = None

    @property
    def opening(self) -> bool:
        return self.console.playback.running

    @property
    def under_way(self) -> bool:
        return self.opening or self.practice is not None

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if self.practice:
            return self.practice.made / practice.TRIALS
        bookmark = self.console.trainer.bookmark
        made = len(bookmark.this_round) * len(self.console.slides) + bookmark.place
        return min(1.0, made / max(1, self._opening_trials))

    def foresee(self, outcome: Callable[[], Trainer]) -> None:
        """`outcome` gives the machine as the opening training will leave it, so `finish` need not make the trials."""
        self._outcome = outcome

    def practise(self, example: Example, keep: bool = True) -> None:
        with self.console.editing():
            self.practice = practice.Practice(self.console.trainer, example, keep)
        self.console.mark_unsaved()

    def advance(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_TICK)
        self._seconds_of_glimpse += seconds
        if self.practice:
            self._make_trials(round(practice.TRIALS * seconds / PRACTICE_SECONDS))
        elif self.opening:
            self._make_trials(round(min(FASTEST, self._opening_trials / OPENING_SECONDS) * seconds))

    def finish(self) -> None:
        """At once, because the visitor wants to go on."""
        if self.opening and self._outcome:
            self._skip_to(self._outcome())
        elif self.under_way:
            self._make_trials(MOST_AT_ONCE)
        if self.opening:
            self._end_opening()

    def drop(self) -> None:
        """Lets go of a machine that has been replaced, or that another view may change."""
        self._outcome = None
        self.practice = None
        self.glimpse = None

    @property
    def _opening_trials(self) -> int:
        return len(self.console.slides) * self.console.trainer.settings.training.epochs

    def _make_trials(self, count: int) -> None:
        console = self.console
        trial = self.practice.go_on(count) if self.practice else practice.show_slides(console.trainer, max(1, count))
        if self.glimpse is None or self._seconds_of_glimpse >= GLANCE_SECONDS:
            self.glimpse = trial
            self._seconds_of_glimpse = 0.0
        console.history.note_edit()
        console.chart.write(console.trainer)
        console.redraw()
        if self.practice and not self.practice.trials_left:
            self.practice = None
            self._come_to_rest()
        elif self.opening and console.trainer.stop_reason:
            self._end_opening()

    def _skip_to(self, trained: Trainer) -> None:
        trained.share_pictures(self.console.trainer)
        self.console.restore(trained)
        self.console.history.note_edit()
        self._end_opening()

    def _end_opening(self) -> None:
        self._outcome = None
        self.console.trainer.finish()
        self._come_to_rest()

    def _come_to_rest(self) -> None:
        self.glimpse = None
        self.console.playback.finish()
        self.console.refresh(wipers_only=True)
