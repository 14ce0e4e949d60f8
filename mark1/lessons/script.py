"""A lesson file, checked. A mistake is named by its step and key."""

import operator
import re
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from ..config.schema import Section, checked
from ..config.yamlfile import read_yaml
from ..console.controls import ALWAYS_OFFERED, CONTROLS
from ..errors import Mark1Error, nearest
from .actions import VERBS, verb_of
from .facts import FACTS

QUOTE = re.compile(r"\{(earlier\.)?([^{}]*)\}")
CHECK = re.compile(r"(\w+) *(>=|<=|!=|=|>|<) *(.+)")
NUMBER = re.compile(r"[-+]?\d*\.?\d+")
SIGNS = {">=": operator.ge, "<=": operator.le, "!=": operator.ne, "=": operator.eq, ">": operator.gt, "<": operator.lt}
Highlight = Literal[
    "sensory", "plugboard", "dials", "response", "meters", "recorder", "inspector", "scope", "trellis", ""
]


def _known(name: str, names: Any, kind: str) -> None:
    if name not in names:
        raise ValueError(f"there is no {kind} '{name}'. {nearest(name, names)}")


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
            _known(name, FACTS, "fact")
        return text

    @field_validator("offer")
    @classmethod
    def _offers_controls(cls, names: list[str]) -> list[str]:
        for name in names:
            _known(name, CONTROLS, "control")
        return names

    @field_validator("setup", "solution")
    @classmethod
    def _acts(cls, actions: list[str]) -> list[str]:
        list(map(verb_of, actions))
        return actions

    @field_validator("check")
    @classmethod
    def _checks_facts(cls, checks: list[str]) -> list[str]:
        for check in checks:
            if not (match := CHECK.fullmatch(check)):
                raise ValueError(f"'{check}' should be a fact, a sign and a value, as in 'trials >= 3'.")
            _known(match[1], FACTS, "fact")
            if match[2] not in ("=", "!=") and not NUMBER.fullmatch(match[3]):
                raise ValueError(f"'{check}' should compare with a number.")
        return checks

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        for action in self.solution:
            if (control := VERBS[verb_of(action)][0]) not in (*self.offer, *ALWAYS_OFFERED):
                fix = f"add '{control}' to offer" if control else "move it to setup"
                raise ValueError(f"solution: a student cannot '{action}' in this step; {fix}.")
        if self.answer and not self.choices:
            raise ValueError("answer: there are no choices to pick it from.")
        return self


class Script(Section):
    title: str
    steps: list[dict] = Field(min_length=1, max_length=100)


class Lesson(Section):
    name: str
    title: str
    steps: list[Step]


def read_lesson(path: Path) -> Lesson:
    document = read_yaml(path)
    script, steps = checked(Script, document.values, document.where), []
    for number, values in enumerate(script.steps):
        try:
            steps.append(checked(Step, values, lambda key, n=number: document.where(f"steps.{n}.{key}")))  # type: ignore[misc]
        except Mark1Error as error:
            raise Mark1Error(re.sub(r"(line \d+):", rf"\1, step {number + 1}:", str(error), count=1)) from None
    return Lesson(name=path.stem, title=script.title, steps=steps)
