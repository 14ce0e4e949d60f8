"""A lesson in progress at the console."""

import re
from functools import partial

from ..console.actions import lessons, run, scenes
from ..console.console import Console
from ..console.scenes.current import Scene
from ..console.wording import paragraph
from ..errors import Mark1Error
from .actions import WHOLE_RUN, parse_action, perform
from .checks import parse_check
from .facts import Value, read_facts, spoken, written
from .progress import note_progress
from .script import QUOTE, Lesson, Step

MOST_REPEATS = 200


class Session:
    def __init__(self, console: Console, script: Lesson, start: int = 0) -> None:
        """Steps before `start` are played by their solutions, so that the machine is as they would leave it."""
        self.console = console
        self.script = script
        self.number = 0
        self.hinted = False
        self.passed = False
        self.chosen: int | None = None  # which of the step's choices
        self._facts: dict[str, Value] = {}  # from when this step began, or was passed
        self._earlier_facts: dict[str, Value] = {}  # from when the step before was passed
        console.playback.end_tour()
        self.enter(0)
        for number in range(1, start + 1):
            self.solve()
            self.enter(number)
        console.set_lesson(self)

    # What the card shows

    @property
    def title(self) -> str:
        return self.script.title

    @property
    def step_count(self) -> int:
        return len(self.script.steps)

    @property
    def step(self) -> Step:
        return self.script.steps[self.number]

    @property
    def highlight(self) -> str:
        return self.step.highlight

    @property
    def beside(self) -> str:
        return self.step.beside

    @property
    def choices(self) -> list[str]:
        return self.step.choices

    @property
    def asking(self) -> bool:
        return bool(self.choices) and self.chosen is None

    @property
    def allowed(self) -> frozenset[str]:
        if self.asking:  # the prediction comes first
            return frozenset()
        return frozenset(self.step.offer)

    @property
    def words(self) -> str:
        if self.passed and self.step.then:
            return self.fill(self.step.then)
        return self.fill(self.step.say)

    @property
    def prompt(self) -> str:
        if self.asking:
            return "Choose an answer on the card."
        sentences = []
        if self.chosen is not None:
            sentences.append(f"You chose '{self.choices[self.chosen]}'.")
        if self.passed:
            sentences.append("Press NEXT, or Return.")
        elif self.console.under_way:
            sentences.append("It is running; watch and wait.")
            if "speed" in self.step.offer:
                sentences.append("SPEED hurries it.")
        else:
            sentences.append("Do what the card says. HINT helps if you are stuck.")
        return paragraph(*sentences)

    def fill(self, text: str) -> str:
        """Puts in the value of each {fact} and {earlier.fact}."""
        return QUOTE.sub(lambda quote: spoken(quote[2], self._quoted(quote)), text)

    def empty_quotes(self, text: str) -> list[str]:
        """The quotes in this text that have nothing to say now."""
        return [quote[0] for quote in QUOTE.finditer(text) if self._quoted(quote) is None]

    # What the student does

    def answer(self, number: int) -> None:
        if not self.asking or not 0 <= number < len(self.choices):
            return
        if self.step.answer and self.choices[number] != self._right_answer():
            self.console.say(paragraph("Not quite.", self.fill(self.step.hint)))
            return
        self.chosen = number
        self.console.messages.clear()
        self.watch()

    def help(self) -> None:
        """Gives the hint. Asked again, it shows the solution, so that nobody stays stuck."""
        if self.passed:
            return
        if self.step.hint and not self.hinted:
            self.hinted = True
            self.console.say(self.fill(self.step.hint))
            return
        self._set_up()
        self.solve()
        self._pass()

    def next(self) -> None:
        if not self.passed:
            waiting = self.asking or self.console.under_way
            advice = self.prompt if waiting else self.fill(self.step.hint)
            self.console.say(paragraph("Not yet.", advice))
            return
        steps_passed = self.number + 1
        was_last = steps_passed == self.step_count
        if was_last:
            self.leave()
        else:
            self.console.defer(partial(self.enter, steps_passed))
        note_progress(self.script.name, steps_passed)  # after moving on, so that a full disk holds nobody back
        if was_last:
            lessons.open_menu(self.console)

    def previous(self) -> None:
        if self.number:
            self.console.defer(lambda: Session(self.console, self.script, self.number - 1))

    def save_results(self) -> None:
        raise Mark1Error("There are no results to save yet.")

    def leave(self) -> None:
        self.console.set_lesson(None)
        self.console.take_errand()  # the next step may be waiting to be set up
        scenes.open_scene(self.console, Scene.MACHINE)

    # The course of a step

    def enter(self, number: int) -> None:
        self.number = number
        self.hinted = False
        self.passed = False
        self.chosen = None
        self._earlier_facts = self._facts
        self.console.playback.pause()
        self.console.dialogs.close()
        self._set_up()
        self._facts = read_facts(self.console)
        self.watch()

    def watch(self) -> None:
        if not self.passed and not self.asking and not self.step.write and not self.unmet_checks():
            self._pass()

    def unmet_checks(self) -> list[str]:
        return [check for check in self.step.check if not parse_check(check).holds(self.console)]

    def solve(self) -> None:
        if self.step.write:
            self._pass()
        if self.asking:
            right = self._right_answer() or self.choices[0]
            if right not in self.choices:
                raise Mark1Error(f"step {self.number + 1}: answer: '{right}' is not among the choices.")
            self.answer(self.choices.index(right))
        for action in self.step.solution:
            times = MOST_REPEATS if parse_action(action).repeat else 1
            for _ in range(times):
                if self.passed:
                    return
                self._perform("solution", action)
                self._finish_run()
                self.watch()

    def _set_up(self) -> None:
        for action in self.step.setup:
            self._perform("setup", action)
        self.console.messages.clear()

    def _pass(self) -> None:
        self.passed = True
        self._facts = read_facts(self.console)
        self.console.redraw()

    def _right_answer(self) -> str:
        return QUOTE.sub(lambda quote: written(quote[2], self._quoted(quote)), self.step.answer)

    def _quoted(self, quote: re.Match[str]) -> Value:
        earlier, name = quote.groups()
        facts = self._earlier_facts if earlier else self._facts
        return facts.get(name)

    def _perform(self, key: str, action: str) -> None:
        try:
            perform(self.console, action)
        except Mark1Error as error:
            raise Mark1Error(f"step {self.number + 1}: {key}: {error}") from None

    def _finish_run(self) -> None:
        """Lets a run come to its end at once."""
        if self.console.playback.running:
            run.run_for(self.console, WHOLE_RUN)
        while self.console.scenes.current is Scene.PLANE and self.console.under_way:
            self.console.scenes.plane.advance(1)
