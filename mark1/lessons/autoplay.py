"""Checks a lesson by playing it through."""

from collections.abc import Callable

from ..console.console import Console
from .facts import FACTS, parse_check, written
from .pictures import is_file, made_by_machine
from .script import Lesson
from .session import Session


def autoplay(console: Console, lesson: Lesson, on_card: Callable[[Session], object]) -> Session:
    """Plays every step by its solution, and raises at the first that cannot be passed or quotes an empty fact."""
    session = Session(console, lesson)
    for number, step in enumerate(lesson.steps):
        if number:
            session.enter(number)
        _require_values(session, "say", "now", "hint")
        if step.number:
            session.target()
        if step.is_question:
            _require_values(session, "if_right", "if_wrong")
        for name in step.picture:
            if not is_file(name) and not made_by_machine(console, name):
                raise session.fault("picture", f"the machine has no {name} at this point.")
        on_card(session)
        session.solve()  # which records nothing
        if not session.passed:
            raise session.fault("check", " ".join(_failure(console, check) for check in session.unmet_checks()))
        _require_values(session, "then", "if_right", "if_wrong")
        on_card(session)
    return session


def _require_values(session: Session, *keys: str) -> None:
    for key in keys:
        if quotes := session.attempt.empty_quotes(getattr(session.step, key)):
            raise session.fault(key, f"{quotes[0]} has no value at this point.")


def _failure(console: Console, check: str) -> str:
    name = parse_check(check).fact
    value = written(name, FACTS[name].read(console))
    return f"after its solution, '{check}' (it is {value}) is not met."
