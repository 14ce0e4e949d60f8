"""What the console and the panel need of a lesson in progress. `lessons.session.Session` provides it."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

import numpy as np


class Picture(NamedTuple):
    pixels: np.ndarray  # grey, RGB or RGBA
    caption: str


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()  # a question that has been answered
    NOTE = auto()  # a hint, or the student's own words
    RIGHT = auto()
    WRONG = auto()


class Mention(NamedTuple):
    """A term of the glossary, at `text[start:stop]`."""

    start: int
    stop: int
    term: int  # its place in the glossary


class Paragraph(NamedTuple):
    text: str
    tone: Tone
    mentions: tuple[Mention, ...] = ()


class Card(NamedTuple):
    """All that a card says, in the language in use. A host can draw it, or read it aloud."""

    title: str
    place: str  # such as "step 2 of 5"
    paragraphs: tuple[Paragraph, ...]
    choices: tuple[str, ...] = ()  # while the student has yet to pick one
    refused: frozenset[int] = frozenset()  # the choices that were tried, and were wrong
    pictures: tuple[Picture, ...] = ()
    wants_number: bool = False  # its one choice opens an entry, and has Return for its key


class LessonInProgress(Protocol):
    recapping: bool  # the card after the last step is on show
    is_demonstration: bool  # it is for a passer-by: it asks for no nickname, keeps no record, and leaves nothing behind

    @property
    def name(self) -> str: ...  # that of its file
    @property
    def number(self) -> int: ...  # the present step, counted from 0
    @property
    def card(self) -> Card: ...
    @property
    def prompt(self) -> str: ...  # the text on the hint line
    @property
    def highlight(self) -> str: ...  # the name of the part of the panel to outline, or an empty string
    @property
    def beside(self) -> str: ...  # the name of the part of the panel that stands beside the card
    @property
    def asking(self) -> bool: ...  # the student has yet to pick one of the choices
    @property
    def hinted(self) -> bool: ...  # HINT would now show the solution
    @property
    def passed(self) -> bool: ...
    @property
    def may_go_on(self) -> bool: ...  # the step has been passed, now or before the student went back
    @property
    def offer(self) -> list[str]: ...  # the names of the controls that this step needs at some point
    @property
    def allowed(self) -> frozenset[str]: ...  # the names of the controls that the student may use now

    def names(self, label: str) -> bool:
        """Whether the step's words name what bears this label, such as EYE."""

    def answer(self, number: int) -> None: ...

    def ask_for_number(self) -> None: ...

    def explain(self, term: int) -> None: ...

    def watch(self) -> None:
        """Looks at the console, to see whether the step has been passed."""

    def help(self) -> None: ...

    def next(self) -> None: ...

    def previous(self) -> None: ...
