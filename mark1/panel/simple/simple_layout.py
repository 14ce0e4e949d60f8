"""Where everything stands in the simple view: on an upright phone, a squarish screen or a wide one.

wide                     squarish             upright
┌────────────────────┐   ┌──────────────┐     ┌──────────┐
│ header             │   │ header       │     │ header   │
│ pad  memory classes│   │ pad  memory  │     │ pad  mem.│
│      answer        │   │      classes │     │      keys│
│ keys               │   │ answer       │     │ answer   │
└────────────────────┘   │ keys         │     │ classes  │
                         └──────────────┘     │ keys     │
"""

from dataclasses import dataclass

from ..kit.geometry import Rect, centred_outline, equal_columns, side_by_side, stacked

TOUCH = 44  # the least width and height of anything that is tapped, in units
SEAM = 2
HEADER_HEIGHT = 58
DESK_HEIGHT = 66


@dataclass(frozen=True)
class Places:
    scale: float  # pixels to a unit
    outline: Rect
    upright: bool  # there is no room for name plates and captions
    header: Rect
    pad: Rect
    memory: Rect
    classes: Rect
    answer: Rect
    desk: Rect
    keys: dict[str, Rect]


def places_for(size: tuple[int, int]) -> Places:
    width, height = size
    if width < height:
        scale = min(width / 360, height / 640)
        return _upright(scale, centred_outline(size, scale, 560, 860))
    if width < 1.5 * height:
        scale = min(width / 880, height / 660)
        return _squarish(scale, centred_outline(size, scale, 990, 760))
    scale = min(width / 920, height / 540)
    return _wide(scale, centred_outline(size, scale, 1280, 620))


def _desk_keys(desk: Rect, pad: Rect) -> dict[str, Rect]:
    """The keys for the drawing stand under the pad, and those that lead elsewhere stand apart."""
    row = desk.inflate(-36, -16)
    clear, why = equal_columns(row.left_part(pad.width - 36), 2, 8)
    return {"clear": clear, "why": why, "others": row.right_part(row.width - pad.width)}


def _wide(scale: float, outline: Rect) -> Places:
    header, body, desk = stacked(outline, [HEADER_HEIGHT, None, DESK_HEIGHT], SEAM)
    pad = body.left_part(min(body.height - 28, 0.41 * body.width))
    upper, answer = stacked(body.right_part(body.width - pad.width - SEAM), [None, 98], SEAM)
    memory, classes = side_by_side(upper, [45, 55], SEAM)
    return Places(scale, outline, False, header, pad, memory, classes, answer, desk, _desk_keys(desk, pad))


def _squarish(scale: float, outline: Rect) -> Places:
    header, body, answer, desk = stacked(outline, [HEADER_HEIGHT, None, 88, DESK_HEIGHT], SEAM)
    pad = body.left_part(min(body.height - 28, 0.5 * body.width))
    memory, classes = stacked(body.right_part(body.width - pad.width - SEAM), [0.47 * body.height, None], SEAM)
    return Places(scale, outline, False, header, pad, memory, classes, answer, desk, _desk_keys(desk, pad))


def _upright(scale: float, outline: Rect) -> Places:
    side = min(outline.width - 102, outline.height - 382)
    header, upper, answer, classes, desk = stacked(outline, [HEADER_HEIGHT, side, 94, None, 56], SEAM)
    pad = upper.left_part(side)
    beside = upper.right_part(upper.width - side)
    memory, key_room = stacked(beside, [None, 2 * TOUCH + 12], SEAM)
    two_keys = Rect(beside.left, key_room.top, beside.width - 6, key_room.height - 6)
    clear, why = stacked(two_keys, [TOUCH + 2, None], SEAM)
    keys = {"clear": clear, "why": why, "others": desk.inflate(-10, -10)}
    return Places(scale, outline, True, header, pad, memory, classes, answer, desk, keys)
