"""Dependency trees as linguists draw them: the words in a row, and a labelled arrow from each head to its child."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import matplotlib
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch
from matplotlib.path import Path as Outline

from ...errors import Mark1Error
from ...structured.parsing.trees import BLANK, Tree
from . import style

MOST_SENTENCES = 8
MOST_WORDS = 60  # in a sentence that is drawn

# All lengths are in points.
WORD_SIZE = 17
SMALL_SIZE = 11
GAP = 22  # between words
STOREY = 25  # from one arc up to the next
CORNER = 11
ASIDE = 7  # from the middle of a word to where its own arcs leave
UNDER = 62  # room for a word and its tag
EDGE = 18
ARROW = "-|>,head_length=6,head_width=2.8"


def draw_arcs(trees: Sequence[Tree], path: Path) -> None:
    shown = [tree for tree in trees if len(tree.words) <= MOST_WORDS][:MOST_SENTENCES]
    if not shown:
        raise Mark1Error(f"There is no sentence to draw: a picture has room for up to {MOST_WORDS} words in each.")
    if len(shown) < len(trees):
        warnings.warn(
            f"The picture shows {len(shown)} of {len(trees):,} sentences. "
            f"It has room for {MOST_SENTENCES}, of up to {MOST_WORDS} words each.",
            stacklevel=2,
        )
    if path.suffix.lower() == ".png" and not _font_has("".join(word for tree in shown for word in tree.words)):
        warnings.warn("The picture's font lacks some of these letters. Draw an .svg file instead.", stacklevel=2)

    # Text stays text in an SVG file, so that its viewer can find a font for any script.
    with style.house_style(), matplotlib.rc_context({"svg.fonttype": "none"}):
        figure = Figure()
        figure.set_layout_engine("none")
        axes = figure.add_axes((0, 0, 1, 1))
        axes.set_axis_off()
        width = 0.0
        floor = -EDGE
        for tree in shown:
            storeys = _storeys(tree.heads)
            middles, length = _middles(tree)
            floor -= STOREY * max(storeys) + SMALL_SIZE
            _draw_tree(axes, tree, middles, storeys, floor)
            floor -= UNDER
            width = max(width, length + EDGE)
        axes.set(xlim=(0, width), ylim=(floor, 0))
        figure.set_size_inches(width / 72, -floor / 72)
        style.save_as(figure, path)


def _font_has(text: str) -> bool:
    font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    return all(font.get_char_index(ord(letter)) for letter in text)


def _width(text: str, size: int) -> float:
    drawn = style.text_width(_short(text), size)
    return drawn if _font_has(text) else max(drawn, size * len(_short(text)))


def _short(text: str) -> str:
    return style.short(text, 24)


def _storeys(heads: Sequence[int]) -> list[int]:
    """How high each word's arc is: one above those that it spans. The root's is above them all."""
    arcs = [(min(head, child), max(head, child), child) for child, head in enumerate(heads, 1) if head]
    storey: dict[int, int] = {}
    for first, last, child in sorted(arcs, key=lambda arc: arc[1] - arc[0]):
        under = [storey.get(other, 0) for start, end, other in arcs if first <= start and end <= last]
        storey[child] = max(under) + 1
    top = max(storey.values(), default=0) + 1
    return [storey.get(child, top) for child in range(1, len(heads) + 1)]


def _middles(tree: Tree) -> tuple[list[float], float]:
    """Where each word stands, far enough from the others for the labels to fit; and where the last one ends."""
    middles: list[float] = []
    end = float(EDGE)
    for word, (text, tag) in enumerate(zip(tree.words, tree.tags), 1):
        half = max(_width(text, WORD_SIZE), _width(tag, SMALL_SIZE)) / 2
        middle = end + half + (GAP if middles else 0)
        for child, (head, label) in enumerate(zip(tree.heads, tree.labels), 1):
            if head and max(head, child) == word:
                room = _width(label, SMALL_SIZE) + 2 * CORNER + ASIDE + 4
                middle = max(middle, middles[min(head, child) - 1] + room)
        middles.append(middle)
        end = middle + half
    return middles, end


def _draw_tree(axes: Axes, tree: Tree, middles: list[float], storeys: list[int], floor: float) -> None:
    for word, tag, head, label, x, storey in zip(tree.words, tree.tags, tree.heads, tree.labels, middles, storeys):
        colour = style.BLUE if head else style.ORANGE
        axes.text(x, floor - 20, _short(word), size=WORD_SIZE, ha="center", color="black" if head else colour)
        if tag != BLANK:
            axes.text(x, floor - 38, _short(tag), size=SMALL_SIZE, ha="center", color=style.GREY)
        top = floor + STOREY * storey
        start = x
        outline = Outline([(x, top), (x, floor)])
        if head:
            way = 1 if x > middles[head - 1] else -1
            start = middles[head - 1] + way * ASIDE
            outline = _arch(start, x, floor, top, way)
        axes.add_patch(FancyArrowPatch(path=outline, arrowstyle=ARROW, color=colour, linewidth=1.4))
        backing = {"facecolor": "white", "edgecolor": "none", "pad": 2}
        middle = (start + x) / 2
        axes.text(middle, top, _short(label), size=SMALL_SIZE, ha="center", va="center", color=colour, bbox=backing)


def _arch(start: float, end: float, floor: float, top: float, way: int) -> Outline:
    """Up, across and down, with rounded corners."""
    up = [(start, floor), (start, top - CORNER), (start, top), (start + way * CORNER, top)]
    down = [(end - way * CORNER, top), (end, top), (end, top - CORNER), (end, floor)]
    line_and_corner = [Outline.LINETO, Outline.CURVE3, Outline.CURVE3]
    return Outline(up + down, [Outline.MOVETO, *line_and_corner, *line_and_corner, Outline.LINETO])
