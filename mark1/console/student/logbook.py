"""A student's time at one console: the nickname, and the results as they grow."""

from collections.abc import Sequence
from typing import Protocol

from ...errors import Mark1Error
from .records import LONGEST_NICKNAME, LessonRecord, Results, StepRecord, tidy_nickname
from .store import Store


class StepOutline(Protocol):
    say: str

    @property
    def worth(self) -> int: ...


class LessonOutline(Protocol):
    """What the logbook needs to know of a `lessons.script.Lesson`."""

    name: str
    title: str

    @property
    def steps(self) -> Sequence[StepOutline]: ...


def outline_of(lesson: LessonOutline) -> LessonRecord:
    """A record that has each of the lesson's steps, and nothing done in any."""
    steps = [StepRecord(number=number, question=step.say) for number, step in enumerate(lesson.steps, 1)]
    points = [step.worth for step in lesson.steps]
    return LessonRecord(title=lesson.title, step_count=len(steps), points=points, steps=steps)


class Logbook:
    def __init__(self, store: Store | None) -> None:
        """A kiosk has no store: it keeps nothing, and so asks for no nickname."""
        self._store = store
        self.should_ask = store is not None
        self.nameless = Results()  # what has been done at this sitting with no nickname
        self._named: Results | None = None
        self._is_stored = True  # the store has all of the named results

    @property
    def results(self) -> Results:
        return self._named or self.nameless

    @property
    def nickname(self) -> str:
        return self.results.nickname

    def stop_asking(self) -> None:
        self.should_ask = False

    def use_nickname(self, typed: str) -> None:
        """Takes up the results that are kept under this nickname. An empty one stands for none."""
        nickname = tidy_nickname(typed)
        if len(nickname) > LONGEST_NICKNAME:
            raise Mark1Error(f"A nickname has at most {LONGEST_NICKNAME} characters.")
        if not nickname:
            self._named = None
        elif nickname.casefold() != self.nickname.casefold():
            self._named = self._store.load(nickname) if self._store else Results(nickname=nickname)
            self._is_stored = True
        self.stop_asking()

    def resume_sitting(self, nameless: Results) -> None:
        self.nameless = self.nameless.merged(nameless)

    def catch_up(self) -> None:
        """Takes up what another window has added under this nickname."""
        if self._named and self._store and self._is_stored:
            self._named = self._store.load(self.nickname)

    def join_class(self, results: Results) -> None:
        """Takes the server's copy. The store is left alone from now on, as another class may have the same nickname."""
        is_the_same_student = self._store is None and self.nickname == results.nickname
        self._hold(self.results.merged(results) if is_the_same_student else results)
        self._store = None
        self.stop_asking()

    def steps_done(self, lesson: LessonOutline) -> int:
        own = self.record_of(lesson).steps_done
        if self.nickname or not self._store:
            return own
        return max(own, self._store.shared_progress().get(lesson.name, 0))

    def place_to_resume(self, lesson: LessonOutline) -> int:
        """A finished lesson starts again."""
        steps_done = self.steps_done(lesson)
        return steps_done if steps_done < len(lesson.steps) else 0

    def record_of(self, lesson: LessonOutline) -> LessonRecord:
        """A record made of another lesson with the same file name does not count."""
        outline = outline_of(lesson)
        kept = self.results.record_of(lesson.name, outline)
        return kept.fitted_to(outline) if kept else outline.model_copy(update={"steps": []})

    def note(self, lesson: LessonOutline, record: LessonRecord) -> None:
        """If the store fails, the change still lasts as long as the console."""
        if record == self.record_of(lesson):
            return
        self._hold(self.results.with_lesson(lesson.name, record))
        if self._store:
            self._is_stored = False
            self._hold(self._store.save(self.results))
            self._is_stored = True

    def _hold(self, results: Results) -> None:
        if results.nickname:
            self._named = results
        else:
            self.nameless = results
