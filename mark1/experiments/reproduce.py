"""Runs studies over many seeds, and sets the results beside the record."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..formatting import mean_and_spread
from ..stimuli.slides import Progress
from ..storage import write_text
from ..text_files import write_rows
from .studies import Results, Study, judge, run_seed
from .workers import in_parallel

FILES = ["results.md", "runs.csv"]


def reproduce(
    studies: dict[str, Study], seeds: int, folder: Path, progress: Progress, workers: int | None, scheduler: str | None
) -> list[dict[str, Any]]:
    names = [name for name in studies for _ in range(seeds)]
    jobs = [(study, seed) for study in studies.values() for seed in range(seeds)]
    finished: dict[int, dict] = {}
    progress("Studies × seeds", 0, len(jobs))
    for number, values in in_parallel(run_seed, jobs, workers, scheduler):
        finished[number] = values
        progress("Studies × seeds", len(finished), len(jobs))
    results: dict[str, Results] = {name: {} for name in studies}
    rows = []
    for number, (name, (_, seed)) in enumerate(zip(names, jobs)):
        for (case, x), value in finished[number].items():
            results[name].setdefault((case, x), []).append(value)
            rows.append((name, case, x, seed, value))
    write_rows(folder / "runs.csv", ["study", "case", "x", "seed", "value"], rows)

    reports = [
        {"name": name, "seeds": seeds, **study.model_dump(include={"title", "standing", "assumed", "remark"})}
        | {"findings": [asdict(finding) for finding in judge(study, results[name])]}
        for name, study in studies.items()
    ]
    for name, study in studies.items():
        if study.vary:
            _plot(study, results[name], folder / name)
    write_text(folder / "results.md", _page(reports, {name for name in studies if studies[name].vary}))
    return reports


def _page(reports: list[dict[str, Any]], plotted: set[str]) -> str:
    lines = [
        "# Rosenblatt's results, rerun\n",
        f"Written by `mark1 reproduce`. Each simulated figure is a mean ± one standard deviation over "
        f"{reports[0]['seeds']} seeds, which change both the wiring and the pictures.",
    ]
    for report in reports:
        lines += [f"\n## {report['title']} (`{report['name']}`)\n"]
        lines += [f"**Source:** {report['standing']}\n", f"**Assumed:** {report['assumed']}\n"]
        lines += ["| Published | Case | Simulated | Criterion | Verdict |", "|---|---|---|---|---|"]
        for f in report["findings"]:
            simulated = mean_and_spread(f["mean"], f["std"])
            lines.append(f"| {f['published']} | {f['case']} | {simulated} | {f['criterion']} | **{f['verdict']}** |")
        lines += [f"\n{report['remark']}"] * bool(report["remark"])
        lines += [f"\n![{report['title']}]({report['name']}.png)"] * (report["name"] in plotted)
    return "\n".join(lines) + "\n"


def _plot(study: Study, results: Results, stem: Path) -> None:
    from matplotlib.figure import Figure

    from . import plots

    assert study.vary
    series = {case.name: {x: results[case.name, x] for x in study.xs} for case in study.cases}
    meaning = {"test": "right, on new pictures", "train": "right, on its own slides", "sorting": "sorted alike"}
    with plots.house_style():
        figure = Figure((6.2, 3.6))
        axes = figure.subplots()
        plots.mean_and_spread(axes, series, study.vary.label)
        axes.set(title=study.title, ylabel=meaning.get(study.measure, "chance"))
        plots.as_percent(axes)
        plots.save(figure, stem)
