"""`Table`: the results of many runs, for pandas, the terminal and a notebook."""

import html
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import InitVar, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from ..errors import Mark1Error
from ..files.storage import PathLike
from ..statistics.paired_test import Difference, in_points, p_in_words
from ..statistics.run_scores import RunScore, difference
from .plots import style

Row = dict[str, Any]
MOST_ROWS = 30  # that are shown
PLOT_KINDS = ("png", "svg", "pdf")


class Section(NamedTuple):
    """Some of a table as people read it, with a note below."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str


@dataclass(eq=False, repr=False)
class Table(list[Row]):
    """A list of rows, each a dictionary, so `pandas.DataFrame(table)` takes it as it is."""

    rows: InitVar[Iterable[Row]]
    runs: list[Row]  #: a row for each single run
    covers: str  #: what the intervals allow for, and what they do not
    sections: list[Section]  # for the terminal and a notebook
    _draw: Callable[[], Figure]
    _scores: Sequence[tuple[Row, Sequence[RunScore]]]  # for each row, the values that name it, and its runs' scores

    def __post_init__(self, rows: Iterable[Row]) -> None:
        self.extend(rows)

    def plot(self, path: PathLike | None = None) -> Figure:
        """A matplotlib figure of the means and their intervals. It is also saved, if a path is given."""
        if path and Path(path).suffix[1:].lower() not in PLOT_KINDS:
            raise Mark1Error(f"{path}: give the plot a name that ends in .png, .svg or .pdf.")
        with style.house_style():
            figure = self._draw()
        if path:
            style.save_as(figure, Path(path))
        return figure

    def paired(self, first: object, second: object) -> Difference:
        """Compares two rows on the same pictures. Name each by its varied value, or by a dictionary of them."""
        return difference(self._scores_of(first), self._scores_of(second))

    def _scores_of(self, wanted: object) -> Sequence[RunScore]:
        for point, scores in self._scores:
            named = [wanted.get(key) for key in point] if isinstance(wanted, Mapping) else [wanted]
            if named == list(point.values()):
                if not scores:
                    raise Mark1Error(f"{wanted!r} has no scores on held-out pictures to compare.")
                return scores
        raise Mark1Error(f"This table has no row {wanted!r}. Name one as in {self._scores[0][0]}.")

    def __repr__(self) -> str:
        blocks = []
        for section in self.sections:
            lines = [[str(cell) for cell in line] for line in (section.header, *section.rows)]
            widths = [max(map(len, column)) for column in zip(*lines)]
            grid = "\n".join("   ".join(map(str.rjust, line, widths)) for line in lines)
            note = "\n".join(textwrap.fill(line, 100) for line in section.note.splitlines())
            blocks.append(f"{grid}\n{note}")
        return "\n\n".join(blocks)

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Sequence[object]) -> str:
            return "<tr>" + "".join(f"<{tag}>{html.escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

        blocks = []
        for section in self.sections:
            body = "".join(line("td", row) for row in section.rows)
            blocks.append(f"<table><thead>{line('th', section.header)}</thead><tbody>{body}</tbody></table>")
            blocks.append(f"<p>{html.escape(section.note)}</p>")
        # The classes tell Jupyter that a $ in a name starts no formula.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(blocks)}</div>'


def with_note(section: Section, note: str | None) -> Section:
    return section._replace(note=f"{section.note}\n{note}") if note else section


def differences_section(rows: Sequence[Row], keys: Sequence[str], part: str) -> list[Section]:
    """The columns of `against_the_best`, if there is anything to compare."""
    compared = [row for row in rows if row["difference"] is not None]
    if not compared:
        return []
    header = [*keys, "Against the best", "p", "p, adjusted"]
    lines = []
    for row in compared[:MOST_ROWS]:
        gap = in_points(row["difference"], row["difference_low"], row["difference_high"])
        chances = p_in_words(row["p_value"]), p_in_words(row["p_adjusted"])
        lines.append([*(row[key] for key in keys), gap if row["paired"] else f"{gap}*", *chances])
    note = f"Points of {part} accuracy, paired on the same pictures."
    if not all(row["paired"] for row in compared):
        note += " * Not paired, as the pictures differ or single answers are missing."
    if len(compared) == 1:
        return [Section(header[:-1], [line[:-1] for line in lines], f"{note} If p is above 0.05, it may be chance.")]
    note += " The adjusted p allows for having picked the best of many. If it is above 0.05, the gap may be chance."
    return [Section(header, lines, note)]
