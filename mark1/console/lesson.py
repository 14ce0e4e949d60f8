"""What the console and the panel need of a lesson in progress. `lessons.session.Session` provides it."""

from typing import NamedTuple, Protocol

import numpy as np


class Picture(NamedTuple):
    pixels: np.ndarray  # grey, RGB or RGBA
    caption: str


class LessonInProgress(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def number(self) -> int:
        """The present step, counted from 0."""

    @property
    def step_count(self) -> int: ...

    @property
    def words(self) -> str:
        """The text on the card."""

    @property
    def prompt(self) -> str:
        """The text on the hint line."""

    @property
    def highlight(self) -> str:
        """The name of the part of the panel to outline, or an empty string."""

    @property
    def beside(self) -> str:
        """The name of the part of the panel that stands beside the card."""

    @property
    def choices(self) -> list[str]: ...

    @property
    def asking(self) -> bool:
        """Whether the student has yet to pick one of the choices."""

    @property
    def hinted(self) -> bool: ...

    @property
    def passed(self) -> bool: ...

    @property
    def allowed(self) -> frozenset[str]:
        """The names of the controls that the student may use now."""

    def answer(self, number: int) -> None: ...

    def watch(self) -> None:
        """Looks at the console, to see whether the step has been passed."""

    def help(self) -> None: ...

    def next(self) -> None: ...

    def previous(self) -> None: ...

    def save_results(self) -> None: ...

    def leave(self) -> None: ...
