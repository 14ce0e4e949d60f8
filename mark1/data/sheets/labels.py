"""The labels that a user types, and how they are shared out among pages."""

import csv
import unicodedata

from ...errors import Mark1Error
from .label_code import ROOM_FOR_LABELS, label_bytes
from .sheet_layout import MOST_LABELS, Layout

MOST_IN_ALL = 120


def parse_labels(text: str) -> list[str]:
    """Commas part the labels. A label that holds a comma stands in double quotes."""
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise Mark1Error("--labels: a label cannot hold a line break, a tab or another unprintable character.")
    [cells] = csv.reader([unicodedata.normalize("NFC", text)], skipinitialspace=True)
    labels = [cell.strip() for cell in cells]
    if not labels or not all(labels):
        raise Mark1Error("--labels: a label is empty. Write them like this: --labels sun,moon,star")
    if len(labels) > MOST_IN_ALL:
        raise Mark1Error(f"--labels: more than the limit of {MOST_IN_ALL} labels.")
    for label in labels:
        if len(label.encode()) > ROOM_FOR_LABELS:
            raise Mark1Error(
                f"--labels: '{label[:20]}...' is longer than the limit of {ROOM_FOR_LABELS} bytes, "
                f"which is {ROOM_FOR_LABELS} English letters or {ROOM_FOR_LABELS // 2} Cyrillic ones."
            )
    return labels


def paginate(labels: list[str]) -> list[Layout]:
    """As few pages as will do, about equally full."""
    for label in labels:
        if labels.count(label) > 1:
            raise Mark1Error(f"--labels: '{label}' is given twice.")
    fewest = len(_filled(labels, MOST_LABELS))
    places = next(places for places in range(1, MOST_LABELS + 1) if len(_filled(labels, places)) == fewest)
    return [Layout(page, places) for page in _filled(labels, places)]


def _filled(labels: list[str], places: int) -> list[tuple[str, ...]]:
    pages: list[tuple[str, ...]] = [()]
    for label in labels:
        if len(pages[-1]) == places or len(label_bytes((*pages[-1], label))) > ROOM_FOR_LABELS:
            pages.append(())
        pages[-1] += (label,)
    return pages
