"""Draws pages that were read: a box around each mark, and the machine's answer on a tag above it."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from ...answering.reading import Page
from ...answering.weight_images import lettering
from ...data.images.decoding import decode_pages, flatten
from ...errors import Mark1Error
from ...files.storage import atomic
from ...i18n.formatting import counted

MOST_DRAWN = 12  # pages in one picture
SIDE = 1600  # every page is drawn with a longer side of this many pixels, or less if it is very small
MOST_ENLARGED = 8
NARROWEST = 720  # leaves room for the caption
SMALLEST_TEXT = 12
LARGEST_TEXT = 44
CAPTION_TEXT = 20
CAPTION_ROW = 32
MARGIN = 24
SURE = (30, 72, 150)
DOUBTFUL = (190, 74, 0)
UNREAD = (200, 0, 120)
WHITE = (255, 255, 255)
CARD = (244, 241, 232)
WRITING = (32, 36, 38)

Box = tuple[float, float, float, float]


def draw_pages(pages: Sequence[tuple[str, Page]], path: Path) -> None:
    """Takes each page with the name of its file. Several stand one below another."""
    drawn = list(islice((one for file, page in pages for one in page_pictures(file, page)), MOST_DRAWN + 1))
    if len(drawn) > MOST_DRAWN:
        raise Mark1Error(f"--out can draw up to {MOST_DRAWN} pages in one picture. Give fewer.")
    sheet = Image.new("RGB", (max(one.width for one in drawn), sum(one.height for one in drawn)), CARD)
    top = 0
    for one in drawn:
        sheet.paste(one, (0, top))
        top += one.height
    with atomic(path) as file:
        sheet.save(file, "PNG")


def page_pictures(file: str, read: Page) -> Iterator[Image.Image]:
    """One for each page of the file."""
    for number, (image, enlargement) in enumerate(decode_pages(file)):
        marks = [mark for mark in read.marks if mark.page == number]
        unread = [ink for ink in read.unread if ink.page == number]
        name = Path(file).name + (f", page {number + 1}" if number else "")
        yield _drawn(name, Page("", marks, unread), *_photograph(image, enlargement))


def _drawn(name: str, page: Page, photograph: Image.Image, scale: float) -> Image.Image:
    boxes = np.array([mark.box for mark in page.marks]).reshape(-1, 4) * scale
    size, tags, key = _tags(page, boxes)
    top = max(MARGIN, math.ceil(2 * size - boxes[:, 1].min(initial=SIDE)))  # room for the first line's tags
    width = max(photograph.width, NARROWEST)
    caption = _wrapped([name, *_summary(page), *key], width)

    bottom = top + photograph.height
    sheet = Image.new("RGB", (width + 2 * MARGIN, bottom + CAPTION_ROW * len(caption) + MARGIN), CARD)
    left = (sheet.width - photograph.width) // 2
    sheet.paste(photograph, (left, top))
    draw = ImageDraw.Draw(sheet)
    gap = size / 5
    placed = (boxes + np.array([left - gap, top - gap, left + gap, top + gap])).round().tolist()
    for ink in page.unread:
        oval = np.array(ink.box) * scale + (left, top, left, top) + np.array([-2, -2, 2, 2]) * gap
        draw.ellipse(oval.tolist(), outline=UNREAD, width=3)
    for mark, box in zip(page.marks, placed):
        _draw_box(draw, box, max(1, round(size / 11)), mark.doubtful)
    for mark, box, tag in zip(page.marks, placed, tags):  # last, so that no box crosses a tag
        _draw_tag(draw, box, tag, size, mark.doubtful)
    for row, line in enumerate(caption):
        draw.text((MARGIN, bottom + 14 + row * CAPTION_ROW), line, WRITING, lettering(CAPTION_TEXT))
    return sheet


def _photograph(image: Image.Image, enlargement: float) -> tuple[Image.Image, float]:
    """The picture as it will be drawn, and how many of its pixels go to one of the file's."""
    if "A" in image.mode:
        image = Image.fromarray(flatten(image))
    zoom = min(SIDE / max(image.size), MOST_ENLARGED)
    size = max(1, round(image.width * zoom)), max(1, round(image.height * zoom))
    return image.convert("RGB").resize(size, Image.Resampling.LANCZOS), zoom / enlargement


def _tags(page: Page, boxes: np.ndarray) -> tuple[int, list[str], list[str]]:
    """The size of the tags' text, and each mark's tag. Names that are too long get numbers, and a key to those."""
    if not page.marks:
        return SMALLEST_TEXT, [], []
    usual = np.median((boxes[:, 2:] - boxes[:, :2]).max(axis=1))
    largest = int(np.clip(min(0.36 * usual, max(0.2 * usual, _headroom(boxes) / 1.6)), SMALLEST_TEXT, LARGEST_TEXT))
    names = {mark.label: " ".join(mark.label.split()) for mark in page.marks if mark.label is not None}
    size, tags = _spelled(page, boxes, names, largest)
    if size or all(len(name) <= 2 for name in names.values()):
        return size or SMALLEST_TEXT, tags, []
    numbers = {label: str(number) for number, label in enumerate(sorted(names), 1)}
    size, tags = _spelled(page, boxes, numbers, largest)
    return size or SMALLEST_TEXT, tags, [f"{number} = {names[label]}" for label, number in numbers.items()]


def _headroom(boxes: np.ndarray) -> float:
    """The least gap between a mark and one that stands above it."""
    left, top, right, bottom = boxes.T
    gaps = np.subtract.outer(top, bottom)
    above = (gaps > 0) & np.less.outer(left, right) & np.greater.outer(right, left)
    return float(gaps[above].min(initial=SIDE))


def _spelled(page: Page, boxes: np.ndarray, names: dict[Any, str], largest: int) -> tuple[int | None, list[str]]:
    """The largest size at which tags with these names fit, if there is one, and the tags."""
    tags = [names.get(mark.label, "") + ("?" if mark.doubtful else "") for mark in page.marks]
    return next((size for size in range(largest, SMALLEST_TEXT - 1, -1) if _fit(page, boxes, tags, size)), None), tags


def _fit(page: Page, boxes: np.ndarray, tags: list[str], size: int) -> bool:
    """Whether each tag is clear of the next on its line, and not far wider than a mark."""
    font = lettering(size)
    widths = np.array([font.getlength(tag) + size / 2 for tag in tags])
    middles = (boxes[:, :2] + boxes[:, 2:]) / 2
    same_line = np.diff([mark.line for mark in page.marks]) == 0
    touching = (widths[:-1] + widths[1:]) / 2 > np.hypot(*np.diff(middles, axis=0).T)
    return not (touching & same_line).any() and widths.max() < 2 * (boxes[:, 2:] - boxes[:, :2]).max()


def _draw_box(draw: ImageDraw.ImageDraw, box: Box, pen: int, doubtful: bool) -> None:
    left, top, right, bottom = box
    # A white edge shows the box on a blackboard too.
    draw.rounded_rectangle((left - 1, top - 1, right + 1, bottom + 1), 2 * pen, outline=WHITE, width=pen + 2)
    if not doubtful:
        draw.rounded_rectangle(box, 2 * pen, outline=SURE, width=pen)
        return
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], float)
    corners -= np.sign(corners - corners[:4].mean(axis=0)) * (pen - 1) / 2  # a line is drawn about its middle
    for start, end in pairwise(corners):
        dashes = max(2, round(math.dist(start, end) / (4 * pen + 4)))
        for dash in np.linspace(start, end, 2 * dashes).reshape(dashes, 4):
            draw.line(dash.tolist(), DOUBTFUL, pen)


def _draw_tag(draw: ImageDraw.ImageDraw, box: Box, tag: str, size: int, doubtful: bool) -> None:
    """A sure answer is light on dark, and a doubtful one dark on light."""
    left, top, right, _ = box
    font = lettering(size)
    half = font.getlength(tag) / 2 + size / 4
    middle = float(np.clip((left + right) / 2, half, draw.im.size[0] - half))
    plate = middle - half, top - 1.25 * size, middle + half, top
    colour = DOUBTFUL if doubtful else SURE
    draw.rounded_rectangle(plate, size // 5, WHITE if doubtful else colour, colour, max(1, size // 14))
    draw.text((middle, top - 0.62 * size), tag, colour if doubtful else WHITE, font, anchor="mm")


def _summary(page: Page) -> list[str]:
    unread = [f"{counted(len(page.unread), 'piece')} of ink unread (in ovals)"] if page.unread else []
    if not page.marks:
        return ["no marks found", *unread]
    found = f"{counted(len(page.marks), 'mark')} on {counted(page.marks[-1].line + 1, 'line')}"
    doubtful = sum(mark.doubtful for mark in page.marks)
    return [found, f"{doubtful:,} doubtful (dashed, with a ?)" if doubtful else "none doubtful", *unread]


def _wrapped(phrases: list[str], width: int) -> list[str]:
    """Lines of whole phrases. A phrase that is too long for a line loses its end."""
    font = lettering(CAPTION_TEXT)
    lines: list[str] = []
    for phrase in phrases:
        phrase = " ".join(phrase.split())
        while font.getlength(phrase) > width:
            phrase = phrase[: len(phrase) * 9 // 10] + "…"
        if lines and font.getlength(joined := f"{lines[-1]}   ·   {phrase}") <= width:
            lines[-1] = joined
        else:
            lines.append(phrase)
    return lines
