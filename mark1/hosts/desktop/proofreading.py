"""Finds what a lesson's cards cannot show, by drawing them off the screen."""

import unicodedata
from collections.abc import Iterator

from ...console.console import Console
from ...console.host_requests import Switch
from ...console.views import ViewName
from ...errors import Mark1Error
from ...i18n.language import _
from ...lessons.script import Lesson, texts_of
from ...panel.cabinets.cabinet_screen import CabinetScreen
from ...panel.desk.lesson_card import LessonCard
from ...panel.room.room_screen import RoomScreen
from .pygame_canvas import PygameCanvas
from .typefaces import missing_letters

LAPTOP = (1280, 720)
PROJECTOR = (1024, 768)  # in large text
RIGHT_TO_LEFT = ("R", "AL")  # Unicode's classes for Hebrew, Arabic and the like
MOST_PAGES = 3


def check_letters(lesson: Lesson) -> None:
    """Raises at the first text that would come out backwards or as boxes, in the language in use."""
    for place, text in _shown_texts(lesson):
        if any(unicodedata.bidirectional(letter) in RIGHT_TO_LEFT for letter in text):
            raise Mark1Error(f"{place}: it is written from right to left, and a card cannot show that in order.")
        line = " ".join(text.split())
        unprintable = "".join(letter for letter in line if not letter.isprintable())
        if missing := unprintable or missing_letters(line):
            letters = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in missing[:5])
            raise Mark1Error(f"{place}: no font on this computer has {letters}. Install one, or use other letters.")


class Proofreader:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.notes: list[str] = []  # on what can be shown, but not well
        self._canvases = {size: PygameCanvas.off_screen(size) for size in (LAPTOP, PROJECTOR)}
        self._screens = {
            (kind, size): kind(console) for kind in (CabinetScreen, RoomScreen) for size in (LAPTOP, PROJECTOR)
        }

    def check_card(self, place: str) -> None:
        """Raises if something on the present card is cut off."""
        self._check(place, LAPTOP)
        self.console.switches.flip(Switch.LARGE)
        self._check(f"{place}, in large text", PROJECTOR)
        self.console.switches.flip(Switch.LARGE)

    def _check(self, place: str, size: tuple[int, int]) -> None:
        screen = self._screens[RoomScreen if self.console.view is ViewName.ROOM else CabinetScreen, size]
        screen.draw(self._canvases[size])
        card = screen.part(LessonCard.name)
        assert isinstance(card, LessonCard) and card.layout
        pages = len(card.layout.pages)
        if card.title_is_cut:
            raise Mark1Error(f"{place}: the title is too long for the card, and is cut off. Shorten it.")
        if card.layout.choices_are_cut:
            raise Mark1Error(f"{place}: choices: they are too long for the card, and are cut off. Shorten them.")
        if pages > MOST_PAGES and size == LAPTOP:
            raise Mark1Error(f"{place}: the text is too long, and fills {pages} pages. Split it into several steps.")
        if pages > 1:
            self.notes.append(f"{place}: the text is too long for one page, so the student must press MORE.")


def _shown_texts(lesson: Lesson) -> Iterator[tuple[str, str]]:
    yield "title", _(lesson.title)
    for number, step in enumerate(lesson.steps, 1):
        for key, text in texts_of(step):
            yield f"step {number}: {key}", _(text)
    for point in lesson.recap:
        yield "recap", _(point)
