"""Text that must fit its place in any language."""

from ..kit.canvas import Colour, Face
from ..kit.geometry import Rect
from ..kit.painter import LINE_SPACING, Painter

SMALLEST = 11  # units


def write_block(painter: Painter, text: str, rect: Rect, size: float, colour: Colour, centred: bool = False) -> None:
    """Writes wrapped lines from the top of `rect`, as large as fits, up to `size`."""
    while size > SMALLEST and painter.paragraph_height(text, size, rect.width) > rect.height:
        size -= 0.5
    lines = painter.wrap(text, size, rect.width)
    most = max(1, int(rect.height / (size * LINE_SPACING) + 0.2))
    if len(lines) > most:
        lines = (*lines[: most - 1], lines[most - 1][:-1] + "…")
    for place, line in enumerate(lines):
        top = rect.top + place * size * LINE_SPACING
        if centred:
            painter.text(line, (rect.center_x, top), size, colour, "midtop")
        else:
            painter.text(line, (rect.left, top), size, colour, "topleft")


def write_label(painter: Painter, text: str, rect: Rect, size: float, colour: Colour, face: Face = "engraved") -> None:
    """Writes a few words in the middle of `rect`, on two lines if one would have to shrink much."""
    lines = [text]
    words = text.split()
    if len(words) > 1 and painter.text_width(text, size * 0.9, face) > rect.width:
        halves = [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]
        lines = min(halves, key=lambda pair: max(map(len, pair)))
        size = min(size, rect.height / 2.5)
    widest = max(painter.text_width(line, size, face) for line in lines)
    if widest > rect.width:
        size = max(SMALLEST, size * rect.width / widest - 0.5)
    for place, line in enumerate(lines):
        y = rect.center_y + (place - (len(lines) - 1) / 2) * size * 1.15
        painter.text(line, (rect.center_x, y), size, colour, face=face, room=rect.width)
