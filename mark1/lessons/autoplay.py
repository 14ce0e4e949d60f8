"""Checks a lesson by playing it through."""

from collections.abc import Callable

from ..console.console import Console
from ..console.wording import paragraph
from ..errors import Mark1Error
from .checks import parse_check
from .facts import FACTS, written
from .pictures import is_file, made_by_machine
from .script import Lesson
from .session import Session


def autoplay(console: Console, lesson: Lesson, on_card: Callable[[Session], object]) -> Session:
    """Plays every step by its solution, and raises at the first that cannot be passed or quotes an empty fact."""
    session = Session(console, lesson)
    for number, step in enumerate(lesson.steps):
        if number:
            session.player.enter(number)
        _require_values(session, "say", "hint")
        if step.answer:
            _require_values(session, "if_right", "if_wrong")
        _require_pictures(session)
        on_card(session)
        session.player.solve()  # which records nothing
        if not session.passed:
            failures = paragraph(*(_failure(console, check) for check in session.player.unmet_checks()))
            raise Mark1Error(f"step {number + 1}: check: {failures}")
        _require_values(session, "then", "if_right", "if_wrong")
        on_card(session)
    return session


def _require_values(session: Session, *keys: str) -> None:
    for key in keys:
        if quotes := session.attempt.empty_quotes(getattr(session.step, key)):
            raise Mark1Error(f"step {session.number + 1}: {key}: {quotes[0]} has no value at this point.")


def _require_pictures(session: Session) -> None:
    for name in session.step.picture:
        if not is_file(name) and not made_by_machine(session.console, name):
            raise Mark1Error(f"step {session.number + 1}: picture: the machine has no {name} at this point.")


def _failure(console: Console, check: str) -> str:
    name = parse_check(check).fact
    value = written(name, FACTS[name].read(console))
    return f"after its solution, '{check}' (it is {value}) is not met."
