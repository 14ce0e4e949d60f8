"""A lesson file, checked. A mistake is named by its step and key."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from ..config.experiment import built_ins
from ..config.schema import Section, checked
from ..config.yamlfile import Document, read_yaml
from ..console.controls import CONTROLS
from ..console.offers import ALSO_IN_THE_ROOM, ALWAYS_OFFERED, ONLY_IN_THE_ROOM
from ..console.student.records import MOST_POINTS
from ..errors import Mark1Error, nearest
from ..files.resources import LESSONS
from .actions import VERBS, parse_action
from .facts import FACTS, parse_check
from .numbers import Target, read_amount
from .pictures import MOST_PICTURES, check_picture, is_file, read_file

QUOTE = re.compile(r"\{(earlier\.)?([^{}]*)\}")
DEMONSTRATIONS = LESSONS / "demonstrations"  # they are no part of the course, and so are not in its menu
OTHER_SCENES = ("plane", "word-scene")
FRESH_STARTS = ("task", *OTHER_SCENES)
View = Literal["machine", "room"]
HIGHLIGHTS = {
    "machine": ("sensory", "plugboard", "dials", "response", "meters", "recorder", "inspector", "scope", "trellis"),
    "room": ("board", "monitor", "switches", "doors", "racks", "response", "meters"),
}


def _check_quotes(text: str) -> None:
    for _, name in QUOTE.findall(text):
        if name not in FACTS:
            raise ValueError(f"there is no fact '{name}'. {nearest(name, FACTS)}")


def _check_control(name: str) -> None:
    if name not in CONTROLS:
        raise ValueError(f"there is no control '{name}'. {nearest(name, CONTROLS)}")


def _check_number(text: str) -> None:
    if QUOTE.fullmatch(text):
        _check_quotes(text)
    else:
        read_amount(text)


def _checked_by(check: Callable[[str], object]) -> AfterValidator:
    """For a text, or for each text of a list. `check` raises ValueError for one that is wrong."""

    def validate(value: str | list[str]) -> str | list[str]:
        for text in [value] if isinstance(value, str) else value:
            check(text)
        return value

    return AfterValidator(validate)


Text = Annotated[str, _checked_by(_check_quotes)]
Actions = Annotated[list[str], _checked_by(parse_action)]


class Step(Section):
    say: Text
    now: Text = ""  # follows `say` until the step is passed, and quotes the machine as it is at each moment
    view: View = "machine"
    highlight: Annotated[str, AfterValidator(str.lower)] = ""
    beside: Literal["inspector", "recorder"] = "inspector"
    offer: Annotated[list[str], _checked_by(_check_control)] = Field(default_factory=list)
    keep: list[str] | None = None  # the controls that go on working once the step is passed
    setup: Actions = Field(default_factory=list)
    choices: list[str] = Field(default_factory=list, max_length=4)
    answer: Text = ""  # the only choice that is accepted
    outcome: Text = ""  # the choice that comes true; any prediction is accepted
    number: Annotated[str, _checked_by(_check_number)] = ""  # `say` asks for this number, or for a {fact}
    within: Annotated[str, _checked_by(read_amount)] = ""  # how far from it an answer may be
    points: int | None = Field(default=None, ge=0, le=MOST_POINTS)
    if_right: Text = ""
    if_wrong: Text = ""
    write: bool = False  # `say` asks for a written answer
    picture: Annotated[list[str], _checked_by(check_picture)] = Field(default_factory=list, max_length=MOST_PICTURES)
    caption: str = ""  # of a picture from a file
    check: Annotated[list[str], _checked_by(parse_check)] = Field(default_factory=list)
    hint: Text = ""
    then: Text = ""
    solution: Actions = Field(default_factory=list)

    @cached_property
    def starts_afresh(self) -> bool:
        """Whether its setup leaves nothing of the step before on show."""
        return any(parse_action(action).verb in FRESH_STARTS for action in self.setup)

    @property
    def is_question(self) -> bool:
        """Whether the student must try until they find the right answer."""
        return bool(self.answer or self.number)

    @property
    def worth(self) -> int:
        """Its points. Unless the file says, a question has one, and a guess or a task has none."""
        return int(self.is_question) if self.points is None else self.points

    @field_validator("keep", mode="before")
    @classmethod
    def _lists_controls(cls, names: object) -> object:
        return names.replace(",", " ").split() if isinstance(names, str) else names

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        for action in self.solution:
            control = VERBS[parse_action(action).verb].control
            if control is None:
                raise ValueError(f"solution: a student cannot '{action}' in this step; move it to setup.")
            if control not in self.offer and control not in ALWAYS_OFFERED:
                raise ValueError(f"solution: a student cannot '{action}' in this step; add '{control}' to offer.")
        for control in self.keep or ():
            if control not in self.offer:
                raise ValueError(f"keep: '{control}' is not on offer in this step.")
        return self

    @field_validator("highlight")
    @classmethod
    def _is_in_view(cls, name: str, info: ValidationInfo) -> str:
        names = HIGHLIGHTS[info.data.get("view", "machine")]
        if name and name not in names:
            raise ValueError(f"there is no '{name}' in this step's view. Choose from: {', '.join(names)}.")
        return name

    @model_validator(mode="after")
    def _suits_its_view(self) -> Self:
        if self.view == "room":
            misplaced = set(self.offer) - ONLY_IN_THE_ROOM - ALSO_IN_THE_ROOM - ALWAYS_OFFERED
        else:
            misplaced = set(self.offer) & ONLY_IN_THE_ROOM
        if misplaced:
            raise ValueError(f"offer: '{min(misplaced)}' does not work with 'view: {self.view}'.")
        if self.view == "room" and any(parse_action(action).verb in OTHER_SCENES for action in self.setup):
            raise ValueError("setup: the room shows only the machine. Give this step 'view: machine'.")
        return self

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if self.answer and not self.choices:
            raise ValueError("answer: there are no choices to pick it from.")
        if self.outcome and not self.choices:
            raise ValueError("outcome: there are no choices to pick it from.")
        if self.answer and self.outcome:
            raise ValueError("outcome: give an answer for a question, or an outcome for a prediction, but not both.")
        if (self.if_right or self.if_wrong) and not (self.is_question or self.outcome):
            raise ValueError("if_right and if_wrong need an answer or an outcome, or a number, to tell what is right.")
        if self.write and self.choices:
            raise ValueError("write: a step asks for a choice or for a written answer, but not both.")
        return self

    @model_validator(mode="after")
    def _can_be_marked(self) -> Self:
        if self.number and (self.choices or self.write):
            raise ValueError("number: a step that asks for a number can have neither choices nor write.")
        if self.within and not self.number:
            raise ValueError("within: there is no number for the answer to be near.")
        if self.within and not QUOTE.fullmatch(self.number):
            try:
                Target.of(self.number, self.within)
            except ValueError as error:
                raise ValueError(f"within: {error}") from None
        if self.points and not (self.is_question or self.outcome or self.check):
            raise ValueError("points: nothing here can be marked. Give an answer, a number, an outcome or a check.")
        return self


class Script(Section):
    """The file as a whole. Its steps are checked one by one afterwards, so that a mistake can name its step."""

    title: str
    demonstration: bool = False  # for a passer-by, of whom no record is kept
    view: View = "machine"  # of each step that names none
    steps: list[dict[str, object]] = Field(min_length=1, max_length=100)
    recap: list[str] = Field(default_factory=list, max_length=6)

    @field_validator("recap", mode="before")
    @classmethod
    def _keeps_a_sentence_whole(cls, points: object) -> object:
        return [points] if isinstance(points, str) else points

    @field_validator("recap")
    @classmethod
    def _quotes_nothing(cls, points: list[str]) -> list[str]:
        if quote := QUOTE.search(" ".join(points)):
            raise ValueError(f"it is about the whole lesson, so it cannot quote {quote[0]}.")
        return points


class Lesson(Section):
    name: str
    title: str
    demonstration: bool = False
    steps: list[Step]
    recap: list[str] = Field(default_factory=list)
    folder: Path = Path()  # where its pictures are


def messages(lesson: Lesson) -> Iterator[str]:
    """Every text of a lesson that a student may read, as a catalogue of translations lists it."""
    yield lesson.title
    for step in lesson.steps:
        yield from (text for _key, text in texts_of(step) if any(map(str.isalpha, text)))
    yield from lesson.recap


def texts_of(step: Step) -> Iterator[tuple[str, str]]:
    """Each text that a step can show, after the key that holds it."""
    for key in ("say", "now", "caption", "hint", "if_right", "if_wrong", "then"):
        yield key, getattr(step, key)
    for choice in step.choices:
        yield "choices", choice


def built_in_files() -> dict[str, Path]:
    """Of the lessons and the demonstrations, by name."""
    return {name: folder / f"{name}.yaml" for folder in (LESSONS, DEMONSTRATIONS) for name in built_ins(folder)}


@cache
def built_in_lessons() -> dict[str, Lesson]:
    return {name: read_lesson(LESSONS / f"{name}.yaml") for name in built_ins(LESSONS)}


def read_lesson(path: Path) -> Lesson:
    document = read_yaml(path)
    script = checked(Script, document.values, document.where)
    steps = [
        _read_step(document, path.parent, number, {"view": script.view} | values)
        for number, values in enumerate(script.steps)
    ]
    return Lesson(
        name=path.stem,
        title=script.title,
        demonstration=script.demonstration,
        steps=steps,
        recap=script.recap,
        folder=path.parent,
    )


def _read_step(document: Document, folder: Path, number: int, values: dict[str, object]) -> Step:
    def where(key: str) -> str:
        file_and_line = document.where(f"steps.{number}.{key}")
        return f"{file_and_line}, step {number + 1}"

    step = checked(Step, values, where)
    for name in filter(is_file, step.picture):
        try:
            read_file(folder, name)
        except Mark1Error as error:
            raise Mark1Error(f"{where('picture')}: picture: {error}") from None
    return step
