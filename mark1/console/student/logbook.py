"""A student's time at one console: the nickname, and the results as they grow."""

from collections.abc import Sized
from typing import Protocol

from ...errors import Mark1Error
from .records import LONGEST_NICKNAME, LessonRecord, Results, tidy_nickname
from .store import Store


class LessonOutline(Protocol):
    """What the logbook needs to know of a `lessons.script.Lesson`."""

    name: str
    title: str

    @property
    def steps(self) -> Sized: ...


class Logbook:
    def __init__(self, store: Store | None) -> None:
        """A kiosk has no store: it keeps nothing, and so asks for no nickname."""
        self._store = store
        self.should_ask = store is not None
        self.results = Results()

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
        if nickname.casefold() != self.nickname.casefold():
            self.results = self._store.load(nickname) if self._store else Results(nickname=nickname)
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
        blank = LessonRecord(title=lesson.title, step_count=len(lesson.steps))
        kept = self.results.lessons.get(lesson.name, blank)
        return kept.model_copy(update={"step_count": blank.step_count}) if kept.title == lesson.title else blank

    def note(self, lesson: LessonOutline, record: LessonRecord) -> None:
        """If the store fails, the change still lasts as long as the console."""
        if record != self.record_of(lesson):
            self.results = self.results.with_lesson(lesson.name, record)
            if self._store:
                self._store.save(self.results)
