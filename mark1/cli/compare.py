"""mark1 compare"""

from typing import Annotated

from typer import Option

from ..errors import Mark1Error, nearest
from ..formatting import mean_and_spread
from ..stimuli.slides import load_data
from ..text_files import write_rows
from . import options
from .output import progress_bars, say, say_json, table


def compare(
    experiment: options.Experiment = None,
    data: options.Data = None,
    rules: Annotated[
        str | None, Option(metavar="a,b,c", help="Rules to run, or 'all'. Default: the quick ones.")
    ] = None,
    retina: Annotated[bool, Option("--retina", help="Learn from the bare retina, not from the A-units.")] = False,
    passes: Annotated[int, Option(metavar="N", min=1, help="Most passes for the rules that make passes.")] = 10,
    seeds: options.Seeds = 3,
    assignments: options.Set = None,
    seed: options.Seed = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Run the perceptron family on the same inputs (by default those of 'digits')."""
    from ..experiments import compare as comparing

    chosen = [name.strip().lower() for name in rules.split(",")] if rules else comparing.USUAL
    chosen = list(comparing.RULES) if chosen == ["all"] else chosen
    for name in chosen:
        if name not in comparing.RULES:
            raise Mark1Error(f"--rules: there is no rule '{name}'. {nearest(name, comparing.RULES)}")
    settings = options.settings_from(experiment, options.changes_from(assignments, data, seed), "digits")
    folder = options.results_folder(out, "compare", ["runs.csv", "compare.png", "compare.svg"], overwrite)
    with progress_bars() as progress:
        pictures = load_data(settings.data, settings.camera, progress=progress)
        runs = comparing.compare(settings, pictures, chosen, seeds, passes, retina, progress)
    means = comparing.summary(runs)
    part = "test" if len(pictures.test) else "train"
    write_rows(folder / "runs.csv", list(runs[0]), [list(run.values()) for run in runs])
    comparing.plot(means, folder / "compare")
    if as_json:
        return say_json({"folder": str(folder), "split": part, "rules": means})
    forms = {"updates_mean": ",.0f", "margin_mean": "+.3f", "seconds_mean": ".2f"}
    rows = [
        [row["rule"], mean_and_spread(row["accuracy_mean"], row["accuracy_std"])]
        + ["-" if row[key] is None else format(row[key], form) for key, form in forms.items()]
        for row in means
    ]
    table(["Rule", f"Accuracy ({part})", "Updates", "Margin", "Seconds"], rows)
    say(f"\nThe table and the plot are in {folder}")
