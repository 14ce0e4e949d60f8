"""Checks a lesson by playing it through."""

from collections.abc import Callable

from ..console.console import Console
from ..console.wording import paragraph
from ..errors import Mark1Error
from .checks import parse_check
from .facts import FACTS, written
from .script import Lesson
from .session import Session


def autoplay(console: Console, lesson: Lesson, on_card: Callable[[Session], object]) -> None:
    """Plays every step by its solution, and raises at the first that cannot be passed or quotes an empty fact."""
    session = Session(console, lesson)
    for number, step in enumerate(lesson.steps):
        if number:
            session.enter(number)
        _require_values(session, "say", step.say)
        _require_values(session, "hint", step.hint)
        on_card(session)
        session.solve()
        if not session.passed:
            failures = paragraph(*(_failure(console, check) for check in session.unmet_checks()))
            raise Mark1Error(f"step {number + 1}: check: {failures}")
        _require_values(session, "then", step.then)
        on_card(session)


def _require_values(session: Session, key: str, text: str) -> None:
    if quotes := session.empty_quotes(text):
        raise Mark1Error(f"step {session.number + 1}: {key}: {quotes[0]} has no value at this point.")


def _failure(console: Console, check: str) -> str:
    name = parse_check(check).fact
    value = written(name, FACTS[name].read(console))
    return f"after its solution, '{check}' (it is {value}) is not met."
