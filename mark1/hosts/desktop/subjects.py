"""What changes in each view while it is filmed: the machine makes trials, the plane takes steps, and so on."""

import math
from copy import deepcopy

import numpy as np

from ...console import navigation
from ...console.actions import close_up, run
from ...console.console import Console
from ...console.scenes.plane import MOST_STEPS
from ...console.story.cards import story_cards
from ...console.views import ViewName


class Subject:
    """A film of it is a row of beats. Each shows one step or, if there is no time for that, several at once."""

    usual_steps = 200
    step_seconds = 1.2  # if there is time
    shortest_beat = 0.4  # in seconds. Lamps that changed sooner would flicker
    longest_film = 12.0  # in seconds, unless the user asks for more
    glide_seconds = math.inf  # in a longer beat than this, its gliding is slowed to fit
    dissolves = False  # it has no motion of its own, so one picture turns into the next

    def __init__(self, console: Console) -> None:
        self.console = console

    def prepare(self, most_steps: int) -> int:
        """Gets ready to be filmed, and returns how many of these steps it will take."""
        raise NotImplementedError

    def take(self, steps: int) -> None:
        raise NotImplementedError

    def show(self, share: float, seconds: float) -> None:
        """Moves on to this share of the beat, which is `seconds` after the last frame."""

    def stop(self) -> None:
        """Comes after the last step."""

    def skip(self, steps: int) -> None:
        """Takes up to this many steps, with no film."""
        if steps:
            self.take(steps)
            self.show(1, 0)
            self.stop()


class Trials(Subject):
    def prepare(self, most_steps: int) -> int:
        """A copy of the machine goes ahead, to see when it will stop and which wipers will turn."""
        trainer = self.console.copy_machine().trainer()
        self.turns: np.ndarray = np.zeros(trainer.hardware.memory.positions.shape, np.int64)
        if not len(self.console.slides):
            return most_steps  # the first will be refused, with the reason
        trainer.ready_routine()
        for made in range(most_steps):
            if trainer.stop_reason:
                return made
            for bank, steps in trainer.step().moved.items():
                self.turns[bank] += steps != 0
        return most_steps

    def take(self, steps: int) -> None:
        before = self.console.trainer.hardware.memory.positions.copy()
        run.run_for(self.console, steps)
        run.turn_dials_from(self.console, before)

    def show(self, share: float, seconds: float) -> None:
        self.console.animation.go_to(share * self.console.animation.duration)
        self.console.redraw()


class TrialsInTheRoom(Trials):
    usual_steps = 30

    def prepare(self, most_steps: int) -> int:
        self.console.room.set_doors(True)
        return super().prepare(most_steps)

    def show(self, share: float, seconds: float) -> None:
        super().show(share, seconds)
        self.console.room.age(seconds)


class TrialsCloseUp(Trials):
    usual_steps = 10

    def prepare(self, most_steps: int) -> int:
        """Goes to the wiper that will turn most often."""
        steps = super().prepare(most_steps)
        if self.turns.any():
            bank, dial = divmod(int(self.turns.argmax()), self.turns.shape[1])
            close_up.open_dial(self.console, dial, bank)
        return steps


class PlaneSteps(Subject):
    usual_steps = MOST_STEPS
    step_seconds = 0.8
    shortest_beat = 0.08
    glide_seconds = 0.3

    def prepare(self, most_steps: int) -> int:
        plane = deepcopy(self.console.scenes.plane)
        while plane.steps < most_steps and not plane.settled:
            plane.step()
        return plane.steps

    def take(self, steps: int) -> None:
        plane = self.console.scenes.plane
        last = plane.steps + steps
        plane.pause()
        while plane.steps < last - 1 and not plane.settled:
            plane.step()
        plane.run_or_pause()  # the last step. While it runs, the view keeps its scale

    def stop(self) -> None:
        self.console.scenes.plane.pause()


class GrowingStem(Subject):
    dissolves = True

    def prepare(self, most_steps: int) -> int:
        from ...console.scenes.word_scene import FULL_STEM  # late, as it brings the word reader

        return min(most_steps, FULL_STEM)

    def take(self, steps: int) -> None:
        self.console.scenes.word_scene.grow(steps)


class StoryCards(Subject):
    step_seconds = 4.0
    longest_film = 60.0
    dissolves = True

    def prepare(self, most_steps: int) -> int:
        return min(most_steps, self._last)

    def take(self, steps: int) -> None:
        dialogs = self.console.dialogs
        dialogs.open_story(min(self._last, (dialogs.story_card or 0) + steps))

    @property
    def _last(self) -> int:
        return len(story_cards(self.console)) - 1


SUBJECTS: dict[ViewName, type[Subject]] = {
    ViewName.ROOM: TrialsInTheRoom,
    ViewName.UNIT: TrialsCloseUp,
    ViewName.PLANE: PlaneSteps,
    ViewName.WORD: GrowingStem,
}


def subject_of(console: Console) -> Subject:
    if console.dialogs.story_card is not None:
        return StoryCards(console)
    return SUBJECTS.get(navigation.view_on_show(console), Trials)(console)
