"""A lesson in progress at the console."""

import re
from collections.abc import Callable
from typing import Any

from ..config.experiment import built_ins
from ..console import running, scenes
from ..console.console import Console
from ..console.dialogs import Menu, Option
from ..errors import Mark1Error
from ..resources import LESSONS
from .actions import perform
from .facts import FACTS, spoken
from .progress import note_progress, read_progress
from .script import CHECK, NUMBER, QUOTE, SIGNS, Lesson, Step, read_lesson

MOST_REPEATS = 200


class Session:
    def __init__(self, console: Console, script: Lesson, start: int = 0) -> None:
        """Steps before `start` are played by their solutions, so that the machine is as they would leave it."""
        self.console, self.script = console, script
        self._now: dict[str, Any] = {}
        console.touring = False
        self.enter(0)
        for number in range(1, start + 1):
            self.solve()
            self.enter(number)
        console.lesson = self

    @property
    def step(self) -> Step:
        return self.script.steps[self.number]

    @property
    def asking(self) -> bool:
        return bool(self.step.choices) and self.chosen is None

    @property
    def choices(self) -> list[str]:
        return self.step.choices

    @property
    def words(self) -> str:
        return self.fill(self.step.then if self.passed and self.step.then else self.step.say)

    @property
    def prompt(self) -> str:
        if self.asking:
            return "Choose an answer on the card."
        chosen = "" if self.chosen is None else f"You chose '{self.chosen}'. "
        if self.passed:
            return f"{chosen}Press NEXT, or Return."
        if self.console.under_way:
            return f"{chosen}It is running; watch and wait." + " SPEED hurries it." * ("speed" in self.step.offer)
        return f"{chosen}Do what the card says. HINT helps if you are stuck."

    def fill(self, text: str) -> str:
        """{fact} is from when the step began or was passed; {earlier.fact} from when the step before was passed."""
        return QUOTE.sub(lambda quote: spoken(quote[2], self._quoted(quote)), text)

    def enter(self, number: int) -> None:
        console = self.console
        self.number, self.hinted, self.passed, self._earlier = number, False, False, self._now
        self.chosen: str | None = None
        console.running, console.dialog = False, None
        for action in self.step.setup:
            self._perform("setup", action)
        self._now, console.message = self._facts(), ""
        console.allowed = set() if self.asking else set(self.step.offer)  # the prediction comes first
        self.watch()

    def watch(self) -> None:
        if not self.passed and not self.asking and all(map(self._holds, self.step.check)):
            self.passed, self._now = True, self._facts()
            self.console.version += 1

    def answer(self, number: int) -> None:
        if not self.asking or not 0 <= number < len(self.choices):
            return
        if self.step.answer and self.choices[number] != self.fill(self.step.answer):
            return self.console.say(f"Not quite. {self.fill(self.step.hint)}")
        self.chosen, self.console.allowed, self.console.message = self.choices[number], set(self.step.offer), ""
        self.watch()

    def help(self) -> None:
        if self.passed:
            return
        if self.step.hint and not self.hinted:
            self.hinted = True
            return self.console.say(self.fill(self.step.hint))
        for action in self.step.setup:
            self._perform("setup", action)
        self.console.message = ""
        self.solve()
        self.passed, self._now = True, self._facts()  # nobody stays stuck

    def solve(self) -> None:
        if self.asking:
            right = self.fill(self.step.answer) or self.choices[0]
            if right not in self.choices:
                raise Mark1Error(f"step {self.number + 1}: answer: '{right}' is not among the choices.")
            self.answer(self.choices.index(right))
        for action in self.step.solution:
            for _ in range(MOST_REPEATS if action.startswith("repeat ") else 1):
                if not self.passed:
                    self._perform("solution", action)
                    self._wait()
                    self.watch()

    def next(self) -> None:
        if not self.passed:
            waiting = self.asking or self.console.under_way
            return self.console.say(f"Not yet. {self.prompt if waiting else self.fill(self.step.hint)}")
        passed = self.number + 1
        if passed < len(self.script.steps):
            self.console.errand = lambda: self.enter(passed)
        else:
            self.leave()
        note_progress(self.script.name, passed)
        if not self.console.lesson:
            choose_lesson(self.console)

    def leave(self) -> None:
        self.console.lesson = self.console.allowed = self.console.errand = None
        scenes.open_scene(self.console, "machine")

    def unmet(self) -> list[str]:
        failed = [(check, CHECK.findall(check)[0][0]) for check in self.step.check if not self._holds(check)]
        return [f"'{check}' (it is {spoken(name, FACTS[name].read(self.console))})" for check, name in failed]

    def missing(self, text: str) -> list[str]:
        """The quotes in this text that have nothing to say now."""
        return [quote[0] for quote in QUOTE.finditer(text) if self._quoted(quote) is None]

    def _quoted(self, quote: re.Match[str]) -> Any:
        return (self._earlier if quote[1] else self._now).get(quote[2])

    def _facts(self) -> dict[str, Any]:
        return {name: fact.read(self.console) for name, fact in FACTS.items()}

    def _holds(self, check: str) -> bool:
        name, sign, wanted = CHECK.findall(check)[0]
        value = FACTS[name].read(self.console)
        if isinstance(value, bool):
            wanted = {"true": "yes", "false": "no"}.get(wanted.lower(), wanted.lower())
        elif isinstance(value, int | float) and NUMBER.fullmatch(wanted):
            return SIGNS[sign](value, float(wanted))
        return sign in ("=", "!=") and SIGNS[sign](spoken(name, value), wanted)

    def _perform(self, key: str, action: str) -> None:
        try:
            perform(self.console, action)
        except Mark1Error as error:
            raise Mark1Error(f"step {self.number + 1}: {key}: {error}") from None

    def _wait(self) -> None:
        """Lets a run come to its end at once."""
        if self.console.running:
            running.run_for(self.console, 100_000)
        while self.console.scene == "plane" and self.console.under_way:
            self.console.plane.advance(1)


def place_to_resume(lesson: Lesson) -> int:
    passed = read_progress().get(lesson.name, 0)
    return passed if 0 < passed < len(lesson.steps) else 0


def begin(console: Console, lesson: Lesson, start: int) -> None:
    """Leaves the slow setting-up until its message is on the panel."""

    def work() -> None:
        console.lesson = None
        try:
            Session(console, lesson, start)
        finally:
            console.allowed = console.allowed if console.lesson else None

    console.say(f"Setting up '{lesson.title}'...")
    console.errand = work


def choose_lesson(console: Console) -> None:
    def option(name: str, summary: str) -> Option:
        lesson, passed = read_lesson(LESSONS / f"{name}.yaml"), read_progress().get(name, 0)
        state = "✓ " if passed >= len(lesson.steps) else f"(at step {passed + 1}) " if passed else ""
        return Option(name, lambda: begin(console, lesson, place_to_resume(lesson)), state + summary)

    options = [option(*entry) for entry in built_ins(LESSONS).items()]
    first_open = next((number for number, option in enumerate(options) if not option.detail.startswith("✓")), 0)
    console.dialog = Menu("Lessons", "Each takes five to ten minutes.", options, first_open)


def autoplay(console: Console, lesson: Lesson, on_card: Callable[[Session], object]) -> None:
    """Plays every step by its solution, and raises at the first that cannot be passed or quotes an empty fact."""
    session = Session(console, lesson)

    def show(*keys: str) -> None:
        for key in keys:
            if quotes := session.missing(getattr(session.step, key)):
                raise Mark1Error(f"step {session.number + 1}: {key}: {quotes[0]} has no value at this point.")
        on_card(session)

    for number in range(len(lesson.steps)):
        if number:
            session.enter(number)
        show("say", "hint")
        session.solve()
        if not session.passed:
            unmet = " and ".join(session.unmet())
            raise Mark1Error(f"step {number + 1}: check: after its solution, {unmet} is not met.")
        show("then")
