"""What a student did in the lessons: a plain value that never changes, and its JSON file.

Two tabs, two devices and a class's server may each know a part of the work. `Results.merged` puts the parts together.
"""

import json
import unicodedata
from collections.abc import Callable
from time import time
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ...config.schema import checked
from ...errors import Mark1Error
from ...files.storage import PathLike
from ...files.text_files import read_text

FORMAT = 2
KIND = "lesson results"
LARGEST_FILE = 2_000_000  # bytes; a lesson takes about 2,000
LONGEST_NICKNAME = 24
LONGEST_WRITING = 200
MOST_POINTS = 100  # for one step
MOST_WRONG_ANSWERS = 10  # that are kept of one step, as there is no end of numbers to try


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Choice(Record):
    number: int = Field(ge=1)  # its place on the card, which is the same in every language; 1 if it was typed
    text: str  # as the lesson file has it, untranslated, or the number that was typed
    right: bool | None = None  # None if the lesson does not say


class StepRecord(Record):
    number: int = Field(ge=1)
    question: str = ""  # the step's `say`, untranslated
    prediction: Choice | None = None  # the first one made
    answers: list[Choice] = Field(default_factory=list)  # in the order in which they were first tried
    written: str = Field(default="", max_length=LONGEST_WRITING)
    written_at: int = Field(default=0, ge=0)  # milliseconds since 1970, or 0 if that is not known
    tries: int = Field(default=0, ge=0)  # choices made before the step was first passed
    hints: int = Field(default=0, ge=0)
    shown: bool = False  # SHOW ME did it
    passed: bool = False
    earned: bool | None = None  # the step's points. The first try or SHOW ME settles it, and until then it is None

    @property
    def is_unmarked(self) -> bool:
        return self.earned is None and not self.passed

    def with_mark(self, earned: bool | None) -> Self:
        return self.model_copy(update={"earned": earned}) if self.is_unmarked else self

    def with_prediction(self, choice: Choice) -> Self:
        if self.prediction or self.passed:
            return self
        return self.with_mark(choice.right).model_copy(update={"prediction": choice, "tries": self.tries + 1})

    def with_answer(self, choice: Choice) -> Self:
        if self.passed:  # the student has gone back, and knows the answer
            return self
        has_room = choice.right or len(self.answers) < MOST_WRONG_ANSWERS
        answers = [*self.answers, choice] if has_room and choice not in self.answers else self.answers
        return self.with_mark(choice.right).model_copy(update={"answers": answers, "tries": self.tries + 1})

    def with_writing(self, text: str) -> Self:
        # It is later than the answer that it replaces, even by a clock that is slow.
        written_at = max(round(1000 * time()), self.written_at + 1)
        return self.model_copy(update={"written": text[:LONGEST_WRITING], "written_at": written_at})

    def with_hint(self) -> Self:
        return self.model_copy(update={"hints": self.hints + 1})

    def with_pass(self, shown: bool) -> Self:
        marked = self.with_mark(False) if shown else self
        return self if self.passed else marked.model_copy(update={"passed": True, "shown": shown})

    def merged(self, other: Self) -> Self:
        """Of two copies of one step. Where nothing tells which is the later, `other` is."""
        behind, ahead = sorted([self, other], key=lambda step: (step.passed, step.tries, step.hints))
        last_writer = max(other, self, key=lambda step: (step.written_at, bool(step.written)))
        answers = ahead.answers + [choice for choice in behind.answers if choice not in ahead.answers]
        marks = [step.earned for step in (self, other) if step.earned is not None]
        return ahead.model_copy(
            update={
                "prediction": ahead.prediction or behind.prediction,
                "answers": answers,
                "written": last_writer.written,
                "written_at": last_writer.written_at,
                "tries": max(self.tries, other.tries, len(answers)),
                "hints": max(self.hints, other.hints),
                "earned": min(marks, default=None),  # one tab may have given the answer away to the other
            }
        )


class LessonRecord(Record):
    title: str
    step_count: int = Field(ge=1)
    steps_done: int = Field(default=0, ge=0)  # the furthest step after which NEXT was pressed
    # What each step of the lesson is worth. Empty in a record of format 1, until the lesson is taken up again.
    points: list[Annotated[int, Field(ge=0, le=MOST_POINTS)]] = Field(default_factory=list)
    steps: list[StepRecord] = Field(default_factory=list)  # only those in which the student did something
    replaced: list[StepRecord] = Field(default_factory=list)  # steps whose number has gone to another question

    @property
    def score(self) -> int:
        return sum(self.worth(step) for step in self.steps if step.earned)

    @property
    def out_of(self) -> int | None:
        """The points of the whole lesson, if they are known."""
        return sum(self.points) if self.points else None

    def worth(self, step: StepRecord) -> int:
        if step not in self.steps:  # it has been replaced
            return 0
        if step.number > len(self.points):  # format 1 counted each question once
            return int(bool(step.answers))
        return self.points[step.number - 1]

    def step(self, number: int, question: str | None = None) -> StepRecord | None:
        """With a `question`, only if the step was worded so when the student took it."""
        steps = self.steps if question is None else [*self.steps, *self.replaced]
        return next((step for step in steps if step.number == number and question in (None, step.question)), None)

    def with_step(self, step: StepRecord) -> Self:
        return self._with_steps([*self.replaced, *self.steps, step])

    def with_steps_done(self, steps: int) -> Self:
        return self.model_copy(update={"steps_done": max(steps, self.steps_done)})

    def is_same_lesson(self, other: Self) -> bool:
        """A lesson may change its title, or its words. One that changes both is another lesson."""
        ours = {step.question for step in self.steps} - {""}
        theirs = {step.question for step in other.steps} - {""}
        most_are_shared = 2 * len(ours & theirs) > min(len(ours), len(theirs))
        return self.title == other.title or most_are_shared

    def fitted_to(self, edition: Self) -> Self:
        """The same work, under the title, the points and the step numbers of another edition of the lesson."""
        if edition.step_count == self.step_count:
            return self.model_copy(update={"title": edition.title, "points": edition.points or self.points})
        questions = [step.question for step in edition.steps]
        numbers = {step.question: step.number for step in edition.steps if questions.count(step.question) == 1}
        gone = [step for step in self.steps if step.question not in numbers]
        moved = [step.model_copy(update={"number": numbers[step.question]}) for step in self.steps if step not in gone]

        last_done = self.step(self.steps_done)
        if last_done and last_done.question in numbers:
            steps_done = numbers[last_done.question]
        elif self.steps_done >= self.step_count:
            steps_done = edition.step_count
        else:
            steps_done = min(self.steps_done, edition.step_count - 1)
        fitted = edition.model_copy(update={"steps_done": steps_done})
        return fitted._with_steps([*self.replaced, *gone, *moved])

    def merged(self, other: Self) -> Self:
        """Of two copies of one lesson. If they are of two editions, it takes the shape of `other`."""
        ours = self.fitted_to(other)
        behind, ahead = sorted([ours, other], key=lambda lesson: lesson.steps_done)
        steps: dict[tuple[int, str], StepRecord] = {}
        for step in [*behind.replaced, *behind.steps, *ahead.replaced, *ahead.steps]:
            key = step.number, step.question
            steps[key] = steps[key].merged(step) if key in steps else step
        known_as_replaced = {(step.number, step.question) for step in [*ours.replaced, *other.replaced]}
        oldest_first = sorted(steps, key=lambda key: key not in known_as_replaced)
        return ours.with_steps_done(ahead.steps_done)._with_steps([steps[key] for key in oldest_first])

    def _with_steps(self, oldest_first: list[StepRecord]) -> Self:
        """Each number goes to the last step that has it. Those that asked something else are kept as replaced."""
        latest = {(step.number, step.question): step for step in oldest_first}
        by_number = {step.number: step for step in oldest_first}
        steps = [by_number[number] for number in sorted(by_number) if number <= self.step_count]
        replaced = [latest[key] for key in sorted(latest) if latest[key] not in steps]
        return self.model_copy(update={"steps": steps, "replaced": replaced})


class Results(Record):
    format: Literal[2] = 2
    kind: Literal["lesson results"] = "lesson results"
    nickname: str = Field(default="", max_length=LONGEST_NICKNAME)  # empty if the student gave none
    # By the name of the lesson's file. Other lessons that have had that name are under name/2, name/3, ...
    lessons: dict[str, LessonRecord] = Field(default_factory=dict)

    @model_validator(mode="wrap")
    @classmethod
    def _brought_up_to_date(cls, values: object, validate: Callable[[object], Self]) -> Self:
        """Here, so that it holds for a file, a class's database and a page of an earlier release alike."""
        if not isinstance(values, dict) or values.get("format") != 1:
            return validate(values)
        results = validate(values | {"format": 2})
        return results.model_copy(update={"lessons": {key: _marked(kept) for key, kept in results.lessons.items()}})

    def record_of(self, name: str, lesson: LessonRecord) -> LessonRecord | None:
        """What is kept of this very lesson, and not of another whose file had the same name."""
        return next((kept for kept in self._all_named(name) if kept.is_same_lesson(lesson)), None)

    def with_lesson(self, name: str, lesson: LessonRecord) -> Self:
        others = [kept for kept in self._all_named(name) if not kept.is_same_lesson(lesson)]
        rest = {key: kept for key, kept in self.lessons.items() if key == name or file_name_of(key) != name}
        set_aside = {f"{name}/{number}": other for number, other in enumerate(others, 2)}
        return self.model_copy(update={"lessons": rest | {name: lesson} | set_aside})

    def merged(self, other: Self) -> Self:
        """All the work that either holds, under this one's nickname."""
        results = self
        for key in sorted(other.lessons, reverse=True):  # name/2 comes before name, which so keeps its place
            name = file_name_of(key)
            lesson = other.lessons[key]
            for kept in results._all_named(name):
                if kept.is_same_lesson(lesson):
                    lesson = kept.merged(lesson)
            results = results.with_lesson(name, lesson)
        in_order = [key for key in self.lessons | other.lessons | results.lessons if key in results.lessons]
        return results.model_copy(update={"lessons": {key: results.lessons[key] for key in in_order}})

    def to_json(self) -> str:
        return self.model_dump_json(indent=1)

    def _all_named(self, name: str) -> list[LessonRecord]:
        return [self.lessons[key] for key in sorted(self.lessons) if file_name_of(key) == name]


def _marked(lesson: LessonRecord) -> LessonRecord:
    """Format 1 had no marks, but it has the first tries and the uses of SHOW ME from which they follow."""

    def marked(step: StepRecord) -> StepRecord:
        first_try = step.prediction or next(iter(step.answers), None)
        earned = first_try.right if first_try else None
        return step.model_copy(update={"earned": False if earned is None and step.shown else earned})

    steps, replaced = list(map(marked, lesson.steps)), list(map(marked, lesson.replaced))
    return lesson.model_copy(update={"steps": steps, "replaced": replaced})


def file_name_of(key: str) -> str:
    """Of a key of `Results.lessons`."""
    return key.partition("/")[0]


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
    if version not in range(1, FORMAT + 1):
        raise Mark1Error(f"{source}: the file is damaged (it names no format). Save the results again.")
    return checked(Results, values, lambda key: f"{source}: the file is damaged")
