"""A student's time at one console: the nickname, and the results as they grow."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from ..console.console import Console
from ..errors import Mark1Error
from .results import LONGEST_NICKNAME, LessonRecord, Results, StepRecord, tidy_nickname
from .script import Lesson
from .stores import HomeFolder, Nowhere, Store

Observer = Callable[[Results], object]


class Logbook:
    def __init__(self, store: Store, ask_for_nickname: bool = True) -> None:
        self.store = store
        self.should_ask = ask_for_nickname
        self.results = Results()
        self._observers: list[Observer] = []

    @property
    def nickname(self) -> str:
        return self.results.nickname

    def observe(self, observer: Observer) -> None:
        """From now on, it is given the whole results after each change."""
        self._observers.append(observer)

    def stop_asking(self) -> None:
        self.should_ask = False

    def use_nickname(self, typed: str) -> None:
        """Takes up the results that are kept under this nickname. An empty one stands for none."""
        nickname = tidy_nickname(typed)
        if len(nickname) > LONGEST_NICKNAME:
            raise Mark1Error(f"A nickname has at most {LONGEST_NICKNAME} characters.")
        if nickname.casefold() != self.nickname.casefold():
            self._announce(self.store.load(nickname))
        self.stop_asking()

    def steps_done(self, lesson: Lesson) -> int:
        own = self.record_of(lesson).steps_done
        return own if self.nickname else max(own, self.store.shared_progress().get(lesson.name, 0))

    def place_to_resume(self, lesson: Lesson) -> int:
        """A finished lesson starts again."""
        steps_done = self.steps_done(lesson)
        return steps_done if steps_done < len(lesson.steps) else 0

    def record_of(self, lesson: Lesson) -> LessonRecord:
        """A record made of another lesson with the same file name does not count."""
        blank = LessonRecord(title=lesson.title, step_count=len(lesson.steps))
        kept = self.results.lessons.get(lesson.name, blank)
        return kept.model_copy(update={"step_count": blank.step_count}) if kept.title == lesson.title else blank

    def step_record(self, lesson: Lesson, index: int) -> StepRecord:
        blank = StepRecord(number=index + 1, question=lesson.steps[index].say)
        return self.record_of(lesson).step(index + 1) or blank

    def note(self, lesson: Lesson, record: LessonRecord) -> None:
        """If the store fails, the change is still kept for this sitting."""
        if record != self.record_of(lesson):
            self._announce(self.results.with_lesson(lesson.name, record))
            self.store.save(self.results)

    def _announce(self, results: Results) -> None:
        self.results = results
        for observer in self._observers:
            observer(results)


# The console comes before the lessons in the order of imports, so it cannot hold a Logbook itself.
_sittings: WeakKeyDictionary[Console, Logbook] = WeakKeyDictionary()


def logbook_at(console: Console) -> Logbook:
    if console not in _sittings:
        seat(console, Logbook(Nowhere(), ask_for_nickname=False) if console.kiosk else Logbook(HomeFolder()))
    return _sittings[console]


def seat(console: Console, sitting: Logbook) -> None:
    """For a host that has a store of its own."""
    _sittings[console] = sitting
