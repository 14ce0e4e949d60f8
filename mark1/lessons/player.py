"""Takes the machine through a lesson's steps: sets each up, sees when it is passed, and can solve it or go back."""

from ..console import navigation
from ..console.actions import run
from ..console.console import Console
from ..console.lesson import Picture
from ..console.scenes.current import Scene
from ..console.undo import MachineCopy
from ..console.views import ViewName
from ..errors import Mark1Error
from ..i18n.language import _
from . import pictures
from .actions import VERBS, WHOLE_RUN, parse_action
from .attempt import Attempt, Facts
from .facts import parse_check, read_facts
from .numbers import Target
from .script import QUOTE, Lesson, Step

MOST_REPEATS = 200
DRAGGED = {"draw", "erase", "flip", "dial", "cord", "pen", "line"}  # controls that work all through a drag


class Player:
    def __init__(self, console: Console, script: Lesson, start: int = 0) -> None:
        """Steps before `start` are played by their solutions, so that the machine is as they would leave it."""
        self.console = console
        self.script = script
        self._endings: dict[int, Facts] = {}  # of each step that has been passed
        self._machines: dict[int, MachineCopy] = {}  # as found by the steps that take it over from the step before
        self._play(0, start)

    @property
    def step(self) -> Step:
        return self.script.steps[self.number]

    @property
    def asking(self) -> bool:
        return self.attempt.asking

    @property
    def passed(self) -> bool:
        return self.attempt.passed

    @property
    def allowed(self) -> frozenset[str]:
        """Controls stop as soon as the checks hold, so that several presses within one frame cannot overshoot."""
        if self.asking:  # the prediction comes first
            return frozenset()
        if self.passed or self._is_done():
            return frozenset(self._kept_controls())
        return frozenset(self.step.offer)

    def unmet_checks(self) -> list[str]:
        return [check for check in self.step.check if not parse_check(check).holds(self.console)]

    def fault(self, key: str, reason: str) -> Mark1Error:
        """A mistake in the lesson's file, under this key of the present step."""
        return Mark1Error(f"step {self.number + 1}: {key}: {reason}")

    def target(self) -> Target:
        try:
            return self.attempt.target()
        except ValueError as error:
            raise self.fault("number", str(error)) from None

    def pictures(self) -> list[Picture]:
        shown: list[Picture] = []
        for name in self.step.picture:
            if name in self._files:
                shown.append(Picture(self._files[name], _(self.step.caption)))
            else:
                shown += pictures.made_by_machine(self.console, name)
        return shown[: pictures.MOST_PICTURES]

    def enter(self, number: int) -> None:
        self.number = number
        self.attempt = Attempt(self.step, self._endings.get(number - 1, {}), at_start={})
        self._files = {
            name: pictures.read_file(self.script.folder, name) for name in self.step.picture if pictures.is_file(name)
        }
        self.console.playback.pause()
        self.console.dialogs.close()
        self.console.views.leave_close_up()  # a step that wants it says so in its setup
        navigation.open_view(self.console, ViewName(self.step.view))
        if not self.step.starts_afresh and self.console.scenes.current is Scene.MACHINE:
            self._machines[number] = self.console.copy_machine()
        for action in self.step.setup:
            self._perform("setup", action)
        if self.console.view is ViewName.ROOM:
            self._check_that_it_fits_the_room()
        self.console.messages.clear()
        self.attempt.start(read_facts(self.console))
        self._pass_if_done()

    def return_to(self, number: int) -> None:
        """Enters a step that has been entered before, with the machine as it was then."""
        if number in self._machines:
            self._bring_back(number)
            self.enter(number)
        else:
            self._replay_to(number)

    def solve(self) -> None:
        right = self.attempt.right_choice
        if right and right not in self.step.choices:
            key = "answer" if self.step.answer else "outcome"
            raise self.fault(key, f"'{right}' is not among the choices.")
        self.attempt.skip_question()
        self._pass_if_checks_hold()
        for action in self.step.solution:
            times = MOST_REPEATS if parse_action(action).repeat else 1
            for _time in range(times):
                if self.passed:
                    return
                self._perform("solution", action)
                self._finish_run()
                self._pass_if_checks_hold()

    def show_solution(self) -> None:
        """Works whatever the student has done to the machine. What they chose still stands."""
        chosen = self.attempt.chosen
        typed = "" if self.asking else self.attempt.typed
        # The student's own machine comes first. If the solution fails on that, the lesson's own is set up.
        for set_up_again in (self.return_to, self._replay_to):
            set_up_again(self.number)
            if chosen is not None:
                self.attempt.choose(chosen)
            if typed:
                self.attempt.give_number(typed, is_right=True)
            self.solve()
            if self.passed:
                return
        self._pass()  # a lesson with a faulty solution must not hold the student for ever

    def _check_that_it_fits_the_room(self) -> None:
        if self.console.scenes.current is not Scene.MACHINE or not navigation.is_of_1960(self.console.trainer):
            raise self.fault("view", "the room holds only a machine of 1960. Begin the setup with 'task room'.")

    def _replay_to(self, number: int) -> None:
        first = max((each for each in range(number + 1) if self.script.steps[each].starts_afresh), default=0)
        if first in self._machines:
            self._bring_back(first)
        self._play(first, number)

    def _bring_back(self, number: int) -> None:
        self.console.bring_back(self._machines[number])
        navigation.open_scene(self.console, Scene.MACHINE)

    def _play(self, first: int, last: int) -> None:
        self.enter(first)
        for number in range(first + 1, last + 1):
            self.solve()
            self.enter(number)

    def _is_done(self) -> bool:
        half_way = self.console.dragging and DRAGGED.intersection(self.step.offer)  # half a drawing is no answer
        return not self.asking and not half_way and not self.unmet_checks()

    def _kept_controls(self) -> list[str]:
        """Unless the step says, all stop if its card quotes the machine or the next step takes the machine over."""
        step = self.step
        if step.keep is not None:
            return step.keep
        following = self.script.steps[self.number + 1 : self.number + 2]
        relied_on = QUOTE.search(step.then) or any(not each.starts_afresh for each in following)
        return [] if step.check and relied_on else step.offer

    def _pass_if_done(self) -> None:
        if not self.passed and self._is_done():
            self._pass()

    def _pass_if_checks_hold(self) -> None:
        if not self.passed and not self.unmet_checks():
            self._pass()

    def _pass(self) -> None:
        if "run" not in self._kept_controls():
            if self.console.playback.running:
                run.run_or_pause(self.console)
            if Scene.PLANE in self.console.scenes.opened:
                self.console.scenes.plane.pause()
        if self.step.then and not self.console.messages.alarm:
            self.console.messages.clear()  # the card says what happened, and a message may name keys that are off
        self._endings[self.number] = read_facts(self.console)
        self.attempt.finish(self._endings[self.number])
        self.console.redraw()

    def _perform(self, key: str, action: str) -> None:
        instruction = parse_action(action)
        try:
            VERBS[instruction.verb].act(self.console, *instruction.arguments)
        except Mark1Error as error:
            raise self.fault(key, str(error)) from None
        except (TypeError, ValueError, LookupError):
            raise self.fault(
                key, f"'{action}' cannot be done here. Check its words against docs/teaching.md."
            ) from None
        self.console.redraw()

    def _finish_run(self) -> None:
        """Lets a run come to its end at once."""
        if self.console.playback.running:
            run.run_for(self.console, WHOLE_RUN)
        while self.console.scenes.current is Scene.PLANE and self.console.under_way:
            self.console.scenes.plane.advance(1)
