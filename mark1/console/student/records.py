"""What a student did in the lessons: a plain value that never changes, and its JSON file."""

import json
import unicodedata
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from ...config.schema import checked
from ...errors import Mark1Error
from ...files.storage import PathLike
from ...files.text_files import read_text

FORMAT = 1
KIND = "lesson results"
LARGEST_FILE = 2_000_000  # bytes; a lesson takes about 2,000
LONGEST_NICKNAME = 24
LONGEST_WRITING = 200


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Choice(Record):
    number: int = Field(ge=1)  # its place on the card, which is the same in every language
    text: str  # as the lesson file has it, untranslated
    right: bool | None = None  # None if the lesson does not say


class StepRecord(Record):
    number: int = Field(ge=1)
    question: str = ""  # the step's `say`, untranslated
    prediction: Choice | None = None  # the first one made
    answers: list[Choice] = Field(default_factory=list)  # in the order in which they were first tried
    written: str = Field(default="", max_length=LONGEST_WRITING)
    tries: int = Field(default=0, ge=0)  # choices made before the step was first passed
    hints: int = Field(default=0, ge=0)
    shown: bool = False  # SHOW ME did it
    passed: bool = False

    def with_prediction(self, choice: Choice) -> Self:
        if self.prediction or self.passed:
            return self
        return self.model_copy(update={"prediction": choice, "tries": self.tries + 1})

    def with_answer(self, choice: Choice) -> Self:
        if self.passed:  # the student has gone back, and knows the answer
            return self
        answers = self.answers if choice in self.answers else [*self.answers, choice]
        return self.model_copy(update={"answers": answers, "tries": self.tries + 1})

    def with_writing(self, text: str) -> Self:
        return self.model_copy(update={"written": text[:LONGEST_WRITING]})

    def with_hint(self) -> Self:
        return self.model_copy(update={"hints": self.hints + 1})

    def with_pass(self, shown: bool) -> Self:
        return self if self.passed else self.model_copy(update={"passed": True, "shown": shown})


class LessonRecord(Record):
    title: str
    step_count: int = Field(ge=1)
    steps_done: int = Field(default=0, ge=0)  # the furthest step after which NEXT was pressed
    steps: list[StepRecord] = Field(default_factory=list)  # only those in which the student did something

    def step(self, number: int) -> StepRecord | None:
        return next((step for step in self.steps if step.number == number), None)

    def with_step(self, step: StepRecord) -> Self:
        others = [other for other in self.steps if other.number != step.number]
        return self.model_copy(update={"steps": sorted([*others, step], key=lambda each: each.number)})

    def with_steps_done(self, steps: int) -> Self:
        return self.model_copy(update={"steps_done": max(steps, self.steps_done)})


class Results(Record):
    format: Literal[1] = 1
    kind: Literal["lesson results"] = "lesson results"
    nickname: str = Field(default="", max_length=LONGEST_NICKNAME)  # empty if the student gave none
    lessons: dict[str, LessonRecord] = Field(default_factory=dict)  # by the name of the lesson's file

    def with_lesson(self, name: str, lesson: LessonRecord) -> Self:
        return self.model_copy(update={"lessons": self.lessons | {name: lesson}})

    def to_json(self) -> str:
        return self.model_dump_json(indent=1)


def tidy_nickname(typed: str) -> str:
    """The same nickname, however its spaces and accents were typed."""
    words = unicodedata.normalize("NFC", typed).split()
    return "".join(filter(str.isprintable, " ".join(words)))


def read_results(path: PathLike) -> Results:
    return parse_results(read_text(path, LARGEST_FILE), str(path))


def parse_results(text: str, source: str) -> Results:
    """`source` says where the text came from, for the message if it is refused."""
    try:
        values = json.loads(text)
    except (ValueError, RecursionError):
        raise Mark1Error(f"{source}: not a results file, or one that was cut short. Save the results again.") from None
    if not isinstance(values, dict) or values.get("kind") != KIND:
        raise Mark1Error(f"{source}: not a results file. The RESULTS key of a lesson saves one.")
    version = values.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise Mark1Error(f"{source}: saved in the newer format {version}; upgrade mark1 to open it.")
    if version != FORMAT:
        raise Mark1Error(f"{source}: the file is damaged (it names no format). Save the results again.")
    return checked(Results, values, lambda key: f"{source}: the file is damaged")
