"""One go at one step: what the machine said as it began and ended, and what the student has done so far."""

import re
from dataclasses import dataclass, field

from ..console.console import Console
from ..i18n.language import _
from .facts import FACTS, Value, spoken, written
from .numbers import Target
from .script import QUOTE, Step

Facts = dict[str, Value]


@dataclass
class Attempt:
    step: Step
    earlier: Facts  # from when the step before was passed
    at_start: Facts
    at_end: Facts | None = None  # from when this one was passed
    hinted: bool = False
    answered: bool = False  # a choice or a number has been accepted, or the writing is done or skipped
    chosen: int | None = None  # by the student, and not by SHOW ME
    refused: list[int] = field(default_factory=list)  # wrong answers
    writing: str = ""
    typed: str = ""  # the last number that the student gave

    @property
    def passed(self) -> bool:
        return self.at_end is not None

    @property
    def asking(self) -> bool:
        return bool(self.step.choices or self.step.write or self.step.number) and not self.answered

    @property
    def right_choice(self) -> str:
        """As the lesson file writes it, or empty if the lesson does not say."""
        return self._as_written(self.step.answer or self.step.outcome)

    @property
    def right_number(self) -> str:
        return self._as_written(self.step.number)

    def target(self) -> Target:
        """Raises ValueError if the step asks for a fact that is no number."""
        quote = QUOTE.fullmatch(self.step.number)
        is_rounded = quote is not None and isinstance(self._quoted(quote, self.at_start), float)
        return Target.of(self.right_number, self.step.within, is_rounded)

    def is_right(self, choice: int) -> bool | None:
        return self.step.choices[choice] == self.right_choice if self.right_choice else None

    def choose(self, choice: int) -> None:
        if self.step.answer and not self.is_right(choice):
            self.refused.append(choice)
        else:
            self.chosen = choice
            self.answered = True

    def give_number(self, typed: str, is_right: bool) -> None:
        self.typed = typed
        self.answered = is_right

    def write(self, text: str) -> None:
        self.writing = text
        self.answered = True

    def skip_question(self) -> None:
        self.answered = True

    def show_hint(self) -> None:
        self.hinted = True

    def start(self, facts: Facts) -> None:
        self.at_start = facts

    def finish(self, facts: Facts) -> None:
        self.at_end = facts

    def opening(self, text: str) -> str:
        """A text in the language in use, with each {fact} as it was when the step began."""
        return self._fill(text, self.at_start)

    def closing(self, text: str) -> str:
        """The same, with each {fact} as it was when the step was passed."""
        return self._fill(text, self.at_end or self.at_start)

    def live(self, text: str, console: Console) -> str:
        """The same, with each {fact} as it is now."""
        return self._fill(text, {name: FACTS[name].read(console) for _earlier, name in QUOTE.findall(text)})

    def empty_quotes(self, text: str) -> list[str]:
        """The quotes in this text that have nothing to say now."""
        facts = self.at_end or self.at_start
        return [quote[0] for quote in QUOTE.finditer(text) if self._quoted(quote, facts) is None]

    def _as_written(self, text: str) -> str:
        return QUOTE.sub(lambda quote: written(quote[2], self._quoted(quote, self.at_start)), text)

    def _fill(self, text: str, facts: Facts) -> str:
        return QUOTE.sub(lambda quote: spoken(quote[2], self._quoted(quote, facts)), _(text))

    def _quoted(self, quote: re.Match[str], facts: Facts) -> Value:
        earlier, name = quote.groups()
        return (self.earlier if earlier else facts).get(name)
