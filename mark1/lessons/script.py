"""A lesson file, checked. A mistake is named by its step and key."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from ..config.schema import Section, checked
from ..config.yamlfile import Document, read_yaml
from ..console.controls import ALWAYS_OFFERED, CONTROLS
from ..errors import nearest
from .actions import VERBS, parse_action
from .checks import parse_check
from .facts import FACTS

QUOTE = re.compile(r"\{(earlier\.)?([^{}]*)\}")
Highlight = Literal[
    "sensory", "plugboard", "dials", "response", "meters", "recorder", "inspector", "scope", "trellis", ""
]


class Step(Section):
    say: str
    highlight: Highlight = ""
    beside: Literal["inspector", "recorder"] = "inspector"
    offer: list[str] = Field(default_factory=list)
    setup: list[str] = Field(default_factory=list)
    choices: list[str] = Field(default_factory=list, max_length=4)
    answer: str = ""  # without one, any prediction is accepted
    check: list[str] = Field(default_factory=list)
    hint: str = ""
    then: str = ""
    solution: list[str] = Field(default_factory=list)

    @field_validator("say", "answer", "hint", "then")
    @classmethod
    def _quotes_facts(cls, text: str) -> str:
        for _, name in QUOTE.findall(text):
            if name not in FACTS:
                raise ValueError(f"there is no fact '{name}'. {nearest(name, FACTS)}")
        return text

    @field_validator("offer")
    @classmethod
    def _offers_controls(cls, names: list[str]) -> list[str]:
        for name in names:
            if name not in CONTROLS:
                raise ValueError(f"there is no control '{name}'. {nearest(name, CONTROLS)}")
        return names

    @field_validator("setup", "solution")
    @classmethod
    def _acts(cls, actions: list[str]) -> list[str]:
        for action in actions:
            parse_action(action)
        return actions

    @field_validator("check")
    @classmethod
    def _checks_facts(cls, checks: list[str]) -> list[str]:
        for check in checks:
            parse_check(check)
        return checks

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        for action in self.solution:
            control = VERBS[parse_action(action).verb].control
            if control is None:
                raise ValueError(f"solution: a student cannot '{action}' in this step; move it to setup.")
            if control not in self.offer and control not in ALWAYS_OFFERED:
                raise ValueError(f"solution: a student cannot '{action}' in this step; add '{control}' to offer.")
        if self.answer and not self.choices:
            raise ValueError("answer: there are no choices to pick it from.")
        return self


class Script(Section):
    """The file as a whole. Its steps are checked one by one afterwards, so that a mistake can name its step."""

    title: str
    steps: list[dict[str, object]] = Field(min_length=1, max_length=100)


class Lesson(Section):
    name: str
    title: str
    steps: list[Step]


def messages(lesson: Lesson) -> Iterator[str]:
    """Every text of a lesson that a student may read, as a catalogue of translations lists it."""
    yield lesson.title
    for step in lesson.steps:
        yield from filter(None, (step.say, *step.choices, step.hint, step.then))


def read_lesson(path: Path) -> Lesson:
    document = read_yaml(path)
    script = checked(Script, document.values, document.where)
    steps = [_read_step(document, number, values) for number, values in enumerate(script.steps)]
    return Lesson(name=path.stem, title=script.title, steps=steps)


def _read_step(document: Document, number: int, values: dict[str, object]) -> Step:
    def where(key: str) -> str:
        file_and_line = document.where(f"steps.{number}.{key}")
        return f"{file_and_line}, step {number + 1}"

    return checked(Step, values, where)
