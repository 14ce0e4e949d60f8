"""mark1 compare"""

from typing import Annotated

from typer import Option

from ..experiments.task import Task
from ..files.text_files import write_rows
from . import destinations, options
from .output import progress_bars, say, say_json, sections


def compare(
    experiment: options.Experiment = None,
    data: options.Data = None,
    rules: Annotated[
        str | None, Option(metavar="a,b,c", help="Rules to run, or 'all'. Default: the quick ones.")
    ] = None,
    retina: Annotated[bool, Option("--retina", help="Learn from the bare retina, not from the A-units.")] = False,
    passes: Annotated[int, Option(metavar="N", min=1, help="Most passes for the rules that make passes.")] = 10,
    seeds: options.Seeds = 3,
    folds: options.Folds = None,
    assignments: options.Set = None,
    seed: options.Seed = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Run the perceptron family on the same inputs (by default those of 'digits')."""
    from ..experiments import rule_comparison
    from ..experiments.plots import style

    chosen = rule_comparison.chosen_rules(rules)
    changes = options.changes_from(assignments, data, seed)
    task = Task(options.experiment_name(experiment, changes, "digits"), changes)
    folder = destinations.folder(out, "compare", ["runs.csv", "compare.png", "compare.svg"], overwrite)
    with progress_bars() as progress:
        table, part = rule_comparison.compare(task, chosen, seeds, passes, retina, folds or 0, progress)
    write_rows(folder / "runs.csv", list(table.runs[0]), [list(run.values()) for run in table.runs])
    style.save(table.plot(), folder / "compare")
    if as_json:
        return say_json({"folder": str(folder), "split": part, "folds": folds, "covers": table.covers, "rules": table})
    sections(table.sections)
    say(f"The table and the plot are in {folder}")
