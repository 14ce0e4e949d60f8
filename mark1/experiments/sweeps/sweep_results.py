"""A finished sweep as a table, a plot and files."""

import itertools
import warnings
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from matplotlib.figure import Figure

from ...config.experiment import to_yaml
from ...files.storage import write_text
from ...files.text_files import write_rows
from ...i18n.formatting import counted, percent, with_interval
from ...statistics.run_scores import RunScore, against_the_best, mean_interval, what_it_covers
from ..plots import style
from ..stale_files import PLOT_SIGNATURE, remove_stale
from ..tables import MOST_ROWS, Row, Section, Table, differences_section, with_note
from .grid import Run

PARTS = {"validation": "Validation", "test": "Test", "train": "Training"}
SETTINGS_SIGNATURE = b"\ndata:\n  path: "  # near the start of every file that `to_yaml` writes
EFFORT = ("epochs", "trials", "corrections", "stop_reason", "machine_seconds", "train_seconds")
COLUMNS = [*(f"{part}_accuracy" for part in PARTS), *EFFORT, "error"]


def tabulate(planned: list[Run]) -> Table:
    """A row for each point, the best on validation first. The test score plays no part in the order."""
    points = [list(runs) for _, runs in itertools.groupby(planned, lambda run: run.point)]
    scores = [{part: [score for run in runs if (score := run.score(part))] for part in PARTS} for runs in points]
    held_out = [parts["validation"] for parts in scores]
    rows = [_row(runs, parts) | gap for runs, parts, gap in zip(points, scores, against_the_best(held_out))]
    by = "validation" if any(held_out) else "train"
    if by == "train" and any(row["runs"] for row in rows):
        warnings.warn("There are no validation pictures, so the ranking is by training accuracy.", stacklevel=2)
    ranked = sorted(rows, key=lambda row: (not row["runs"], -(row[f"{by}_accuracy_mean"] or 0)))
    keys = list(planned[0].point)
    covers = _covers(scores)
    together = next(filter(None, (run.result.get("kept_together") for run in planned)), None)
    sections = [
        with_note(_scores_section(ranked, keys, covers), together),
        *differences_section(ranked, keys, "validation"),
    ]
    named_scores = [(runs[0].point, scored) for runs, scored in zip(points, held_out)]
    draw = partial(_plot, rows, keys, covers)
    return Table(ranked, [_run_row(run) for run in planned], covers, sections, draw, named_scores)


def write_results(planned: list[Run], table: Table, folder: Path) -> None:
    for name, rows in (("runs.csv", table.runs), ("summary.csv", table)):
        write_rows(folder / name, list(rows[0]), [list(row.values()) for row in rows])
    if table[0]["runs"]:
        best = next(run for run in planned if run.point.items() <= table[0].items())
        write_text(folder / "best.yaml", to_yaml(best.settings))
        style.save(table.plot(), folder / "sweep")
    else:  # there is no winner and nothing to plot, so those of an earlier sweep would mislead
        remove_stale([folder / "best.yaml"], SETTINGS_SIGNATURE)
        remove_stale([folder / "sweep.png", folder / "sweep.svg"], PLOT_SIGNATURE)


def warn_of_failures(table: Table, see: str) -> int:
    """Returns how many runs failed."""
    if errors := [run["error"] for run in table.runs if run["error"]]:
        warnings.warn(f"{counted(len(errors), 'run')} failed (see {see}). The first: {errors[0]}", stacklevel=3)
    return len(errors)


def _run_row(run: Run) -> Row:
    measured = {column: run.result.get(column) for column in COLUMNS}
    return run.point | {"seed": run.settings.seed} | measured | ({} if run.fold is None else {"fold": run.fold + 1})


def _row(runs: list[Run], scores: dict[str, list[RunScore]]) -> Row:
    finished = len(scores["train"])
    row = runs[0].point | {"runs": finished, "failed": len(runs) - finished}
    for part, scored in scores.items():
        values = [score.accuracy for score in scored]
        row[f"{part}_accuracy_mean"] = fmean(values) if values else None
        row[f"{part}_accuracy_std"] = stdev(values) if len(values) > 1 else None
    for part, scored in scores.items():
        row[f"{part}_accuracy_low"], row[f"{part}_accuracy_high"] = mean_interval(scored) if scored else (None, None)
        row[f"{part}_commonest"] = scored[0].pictures.commonest if scored else None
    return row


def _covers(scores: list[dict[str, list[RunScore]]]) -> str:
    """A sentence for each part that is plotted."""
    sentences = []
    for part, title in PARTS.items():
        if scored := [parts[part] for parts in scores if parts[part]]:
            sentence = f"{title}: the 95% interval covers {what_it_covers(scored[0], title.lower())}."
            if len({runs[0].pictures.count for runs in scored}) > 1:
                sentence += " The number of pictures differs between settings."
            sentences.append(sentence)
    return " ".join(sentences[:2])


def _scores_section(ranked: list[Row], keys: list[str], covers: str) -> Section:
    parts = [part for part in PARTS if any(row[f"{part}_commonest"] for row in ranked)]
    lines = [
        [*([row[key] for key in keys] or ["mean"]), *(with_interval(*_estimate(row, part)) for part in parts)]
        for row in ranked[:MOST_ROWS]
    ]
    lines.append(["commonest class", *[""] * (len(keys) - 1), *(_commonest(ranked, part) for part in parts)])
    if len(ranked) > MOST_ROWS:
        covers = f"These are the best {MOST_ROWS} of {len(ranked):,}. {covers}"
    return Section([*(keys or [""]), *(PARTS[part] for part in parts)], lines, covers)


def _estimate(row: Row, part: str) -> tuple[Any, Any, Any]:
    return row[f"{part}_accuracy_mean"], row[f"{part}_accuracy_low"], row[f"{part}_accuracy_high"]


def _commonest(rows: list[Row], part: str) -> str:
    shares = [row[f"{part}_commonest"] for row in rows if row[f"{part}_commonest"]]
    return " to ".join(dict.fromkeys((percent(min(shares)), percent(max(shares)))))


def _plot(rows: list[Row], keys: list[str], covers: str) -> Figure:
    """The first varied key runs along the bottom, and the others make the lines."""
    shown = [part for part in PARTS if any(row[f"{part}_commonest"] for row in rows)][:2]
    width = max(6.4, 1 + 4.4 * len(shown))
    figure = style.Plot((width, 4.4))
    for axes, part in zip(figure.subplots(1, len(shown), sharey=True, squeeze=False)[0], shown):
        series: dict[str, dict] = {}
        for row in rows:
            if row[f"{part}_accuracy_mean"] is not None:
                line = style.line_name(row, keys[1:])
                series.setdefault(line, {})[row[keys[0]] if keys else ""] = _estimate(row, part)
        style.mean_and_interval(axes, series, keys[0] if keys else "")
        axes.set_title(f"{PARTS[part]} accuracy")
        style.aside(axes, f"commonest class: {_commonest(rows, part)}")
    style.as_percent(axes)
    style.caption(figure, covers)
    return figure
