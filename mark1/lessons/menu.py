"""The menu of lessons: who is learning, which lesson they choose, and where in it they stopped."""

from collections.abc import Callable
from functools import partial

from ..console import navigation
from ..console.actions.lessons import save_results
from ..console.console import Console
from ..console.dialogs import Entry, Menu, Option
from ..console.offers import hidden
from ..console.student.records import LONGEST_NICKNAME
from ..i18n.language import _
from .script import Lesson, built_in_files, built_in_lessons, read_lesson
from .session import Session


def choose_lesson(console: Console, name: str | None = None) -> None:
    """Begins the built-in of this name, or opens the menu at the first lesson that is not finished."""
    if name:
        begin(console, read_lesson(built_in_files()[name]))
        return
    logbook = console.logbook
    if logbook.should_ask:
        ask_for_nickname(console, partial(choose_lesson, console))
        return
    options: list[Option] = []
    unfinished = []
    for number, lesson in enumerate(built_in_lessons().values(), 1):
        steps_done = logbook.steps_done(lesson)
        if steps_done < len(lesson.steps):
            unfinished.append(len(options))
        options.append(Option(_label(number, lesson, steps_done), partial(begin, console, lesson)))
    if not hidden(console, "results"):
        options += _students_options(console)
    cursor = min(unfinished, default=0)
    console.dialogs.open(Menu(_("Lessons"), _("Each takes five to ten minutes."), options, cursor))


def full_name(name: str) -> str | None:
    """The built-in lesson that this names, if any. `2-motor` also answers to `2` and to `motor`."""
    return next((full for full in built_in_files() if name.lower() in (full, *full.split("-", 1))), None)


def begin(console: Console, lesson: Lesson, *, restart: bool = False) -> None:
    """Leaves the slow setting-up until its message is on the panel."""
    logbook = console.logbook

    def set_up() -> None:
        if lesson.demonstration:
            Session(console, lesson)
            return
        Session(console, lesson, 0 if restart else logbook.place_to_resume(lesson))
        if logbook.should_ask:  # over the lesson, so that closing the dialog leaves something to do
            ask_for_nickname(console, begin_for_the_named)

    def begin_for_the_named() -> None:
        if logbook.nickname:
            begin(console, lesson, restart=restart)

    console.say(_("Setting up '{title}'...").format(title=_(lesson.title)))
    console.defer(set_up)


def _label(number: int, lesson: Lesson, steps_done: int) -> str:
    title = f"{number}. {_(lesson.title)}"
    if steps_done >= len(lesson.steps):
        return f"{title} ✓"
    if steps_done:
        return _("{title} (at step {step})").format(title=title, step=steps_done + 1)
    return title


def _students_options(console: Console) -> list[Option]:
    logbook = console.logbook
    if logbook.nickname:
        label = _("Change the nickname: {nickname}").format(nickname=logbook.nickname)
    else:
        label = _("Give a nickname")
    options = [Option(label, partial(ask_for_nickname, console, partial(choose_lesson, console)))]
    if logbook.results.lessons:
        options.append(Option(_("Save my results"), partial(save_results, console)))
    return options


def ask_for_nickname(console: Console, then: Callable[[], object]) -> None:
    console.logbook.stop_asking()
    answer = partial(_use_nickname, console, then)
    entry = Entry(_("Your nickname"), _("Use the same one each time."), answer, longest=LONGEST_NICKNAME)
    options = [
        Option(_("Type a nickname"), partial(console.dialogs.open, entry)),
        Option(_("Go on without one"), partial(answer, "")),
    ]
    reason = _("A nickname keeps your place and your answers apart from those of others who use this computer.")
    console.dialogs.open(Menu(_("Who is learning?"), reason, options))


def _use_nickname(console: Console, then: Callable[[], object], typed: str) -> None:
    before = console.logbook.nickname
    console.logbook.use_nickname(typed)
    if console.lesson and console.logbook.nickname != before:  # it was another student's
        navigation.end_lesson(console)
    then()
