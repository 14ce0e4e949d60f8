"""The *focus* is the key that Return presses, and Tab moves it. In a browser, `assets/web/mirror.js` keeps it."""

import math
from collections.abc import Sequence

from ...console.console import Console
from ...console.offers import offered
from .geometry import Point
from .hotspot import Hotspot, Role
from .part import Part

LESSON_KEYS = ("next", "hint", "previous", "results", "leave")  # the most needed first


def in_tab_order(console: Console, parts: Sequence[Part]) -> list[Hotspot]:
    """The keys that can be pressed now. A lesson's card comes first."""

    def is_a_key(spot: Hotspot) -> bool:
        is_switched_on = spot.control is None or offered(console, spot.control)
        needs_a_pointer = spot.drag and not spot.takes_pen
        return (
            spot.role in (Role.CONTROL, Role.WORD, Role.PAD)
            and bool(spot.label)
            and not needs_a_pointer
            and is_switched_on
        )

    card = [spot for part in parts if part.name == "card" for spot in part.spots]
    others = [spot for part in parts if part.name != "card" for spot in part.spots]
    return list(filter(is_a_key, sorted(card, key=_turn_on_a_card) + others))


def tab(focus: Hotspot | None, keys: list[Hotspot], by: int) -> Hotspot | None:
    """The next key, or with `by` -1 the one before."""
    if not keys:
        return None
    if focus is None or focus not in keys:
        return keys[0] if by > 0 else keys[-1]
    return keys[(keys.index(focus) + by) % len(keys)]


def follow(focus: Hotspot, before: list[Hotspot], keys: list[Hotspot]) -> Hotspot | None:
    """Where it is once the keys have changed: on a newly suggested key, or the nearest that is the same, new or any."""
    suggested_before = [key.label for key in before if key.suggested]
    newly_suggested = [key for key in keys if key.suggested and key.label not in suggested_before]
    same = [key for key in keys if key.label == focus.label]
    labels_before = {key.label for key in before}
    new = [key for key in keys if key.label not in labels_before]
    candidates = newly_suggested or same or new or keys
    return min(candidates, key=lambda key: math.dist(key.rect.center, focus.rect.center), default=None)


def place_to_press(key: Hotspot) -> Point:
    """Right of the middle, since that side turns a knob up."""
    return key.rect.left + 0.6 * key.rect.width, key.rect.center_y


def _turn_on_a_card(spot: Hotspot) -> int:
    """The step's own choices and keys, then the lesson's keys, and last the words that can be explained."""
    if spot.role is Role.WORD:
        return len(LESSON_KEYS)
    return LESSON_KEYS.index(spot.control) if spot.control in LESSON_KEYS else -1
