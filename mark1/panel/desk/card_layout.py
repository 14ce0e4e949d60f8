"""Fits a lesson's card into the room that it has: text shrinks a little, and then goes on to further pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...console.lesson import Card, Mention, Paragraph, Tone
from ..kit.geometry import Rect, equal_columns
from ..kit.painter import LINE_SPACING, Painter
from ..kit.text import cut

GAP = 0.45  # between paragraphs, times the size of the text
QUIET_SHARE = 0.85  # a question that has been answered is written smaller
CHOICE_MARGIN = 2.0  # beside a choice's words, for its number; times the size of the text
MOST_FOR_CHOICES = 0.7  # of the card's height
MOST_FOR_PICTURES = 0.34  # of its width
SMALL_PICTURES = (150, 62)  # the most room that they take on a card for a finger


class Line(NamedTuple):
    text: str
    top: float
    size: float
    tone: Tone
    mentions: tuple[Mention, ...]  # counted from the start of this line


class ChoiceKey(NamedTuple):
    rect: Rect
    lines: tuple[str, ...]


@dataclass(frozen=True)
class CardLayout:
    size: float
    pages: list[list[Line]]
    choices: list[ChoiceKey]
    choices_are_cut: bool
    pictures: list[Rect]  # each with room for its caption below


def lay_out(painter: Painter, card: Card, area: Rect, sizes: range, finger: float = 0) -> CardLayout:
    """In the largest of these sizes at which it takes the fewest pages.

    A card for a `finger` has choices of at least that height, and small pictures, round which the text flows.
    """
    tried = []
    for size in reversed(sizes):
        layout = _in_size(painter, card, area, painter.legible(size), sizes[0], finger)
        if len(layout.pages) == 1 and not layout.choices_are_cut:
            return layout
        tried.append(layout)
    return min(tried, key=lambda layout: (layout.choices_are_cut, len(layout.pages)))


def _in_size(painter: Painter, card: Card, area: Rect, size: float, smallest: float, finger: float) -> CardLayout:
    choices = _choice_keys(painter, card.choices, area, size, finger)
    are_cut = bool(choices) and area.bottom - choices[0].rect.top > MOST_FOR_CHOICES * area.height
    if are_cut:
        choices = _cut_choice_keys(painter, card.choices, area, size)
    if choices:
        area = area.row(area.top, choices[0].rect.top - area.top - GAP * size)
    pictures = _small_picture_frames(card, area) if finger else _picture_frames(card, area, painter.legible(smallest))
    beside = area  # the room beside the pictures
    if pictures:
        beside = Rect(area.left, area.top, pictures[0].left - area.left - size, pictures[0].height)
    pages = _pages(painter, card.paragraphs, area, beside, size, smallest)
    if finger and len(pages) > 1 and len(card.paragraphs) > 1:  # what follows the question starts a page
        question, *news = card.paragraphs
        pages = [page for part in ([question], news) for page in _pages(painter, part, area, beside, size, smallest)]
    return CardLayout(size, pages, choices, are_cut, pictures)


def _pages(
    painter: Painter, paragraphs: Sequence[Paragraph], area: Rect, beside: Rect, size: float, smallest: float
) -> list[list[Line]]:
    pages: list[list[Line]] = [[]]
    top = area.top
    for text, tone, mentions in paragraphs:
        written = 0  # how much of the text
        own_size = painter.legible(max(smallest, QUIET_SHARE * size)) if tone is Tone.QUIET else size
        width = beside.width
        lines = list(painter.wrap(text, own_size, width))
        while lines:
            if pages[-1] and top + own_size * LINE_SPACING > area.bottom:
                pages.append([])
                top = area.top
            room = beside.width if top < beside.bottom else area.width
            if room != width:
                width = room
                lines = list(painter.wrap(text[written:].lstrip(), own_size, width))
            line = lines.pop(0)
            start = max(written, text.find(line, written))
            written = start + len(line)
            pages[-1].append(Line(line, top, own_size, tone, _within(mentions, start, written)))
            top += own_size * LINE_SPACING
        top += GAP * size
    return pages


def _within(mentions: Sequence[Mention], start: int, stop: int) -> tuple[Mention, ...]:
    """What lies on one line of each. A term of two words may go on to the next."""
    return tuple(
        Mention(max(mention.start, start) - start, min(mention.stop, stop) - start, mention.term)
        for mention in mentions
        if mention.start < stop and mention.stop > start
    )


def _choice_keys(painter: Painter, choices: tuple[str, ...], area: Rect, size: float, lowest: float) -> list[ChoiceKey]:
    """Side by side at the foot of the area, or one above another if that takes less height."""
    if not choices:
        return []
    beside = _side_by_side(painter, choices, area, size, lowest)
    stacked: list[ChoiceKey] = []
    bottom = area.bottom
    for choice in reversed(choices):
        lines = painter.wrap(choice, size, area.width - CHOICE_MARGIN * size)
        height = max(lowest, _key_height(len(lines), size))
        stacked.insert(0, ChoiceKey(area.row(bottom - height, height), lines))
        bottom -= height + 2
    if lowest and any(" ".join(key.lines).split() != choice.split() for key, choice in zip(beside, choices)):
        return stacked  # side by side, a word would be broken
    return max(beside, stacked, key=lambda keys: keys[0].rect.top)


def _side_by_side(
    painter: Painter, choices: tuple[str, ...], area: Rect, size: float, lowest: float = 0
) -> list[ChoiceKey]:
    columns = equal_columns(area, len(choices), GAP * size)
    wrapped = [painter.wrap(choice, size, columns[0].width - CHOICE_MARGIN * size) for choice in choices]
    height = max(lowest, _key_height(max(map(len, wrapped)), size))
    return [ChoiceKey(column.bottom_part(height), lines) for column, lines in zip(columns, wrapped)]


def _cut_choice_keys(painter: Painter, choices: tuple[str, ...], area: Rect, size: float) -> list[ChoiceKey]:
    most = max(1, int(MOST_FOR_CHOICES * area.height / (size * LINE_SPACING)) - 1)
    keys = _side_by_side(painter, choices, area, size)
    return [ChoiceKey(rect.bottom_part(_key_height(most, size)), cut(lines, most)) for rect, lines in keys]


def _key_height(lines: int, size: float) -> float:
    return (lines * LINE_SPACING + 0.8) * size


def _small_picture_frames(card: Card, area: Rect) -> list[Rect]:
    """In a row in the top right corner."""
    if not card.pictures:
        return []
    width = min(SMALL_PICTURES[0], SMALL_PICTURES[0] * 0.6 * len(card.pictures))
    return equal_columns(area.right_part(width).row(area.top, SMALL_PICTURES[1]), len(card.pictures), 6)


def _picture_frames(card: Card, area: Rect, caption_size: float) -> list[Rect]:
    """In a row at the right of the area."""
    if not card.pictures:
        return []
    count = len(card.pictures)
    caption_height = caption_size * LINE_SPACING if any(picture.caption for picture in card.pictures) else 0
    widest = max(picture.pixels.shape[1] / picture.pixels.shape[0] for picture in card.pictures)
    wanted = max((area.height - caption_height) * widest, 9 * caption_size if caption_height else 0)
    width = min(MOST_FOR_PICTURES * area.width, count * wanted)
    return equal_columns(area.right_part(width), count, 8)
