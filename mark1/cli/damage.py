"""mark1 damage"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..files.text_files import write_rows
from ..training.damage import DRAWS
from ..training.trainer import Trainer
from . import destinations, options, own_parts
from .output import progress_bars, say, say_json, sections


def damage(
    machine: options.MachineFile,
    data: Annotated[Path | None, Argument(metavar="[DATA]", help="Default: the machine's own test part.")] = None,
    vary: Annotated[
        list[str] | None, Option(metavar="KEY=a,b,c", help="A fault's values. Default: retina.dead, from 0 to 0.8.")
    ] = None,
    draws: Annotated[int, Option(metavar="N", min=2, max=10_000, help="How often to draw which parts fail.")] = DRAWS,
    split: options.Split = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
    parts: own_parts.Parts = None,
) -> None:
    """Damage a trained machine more and more, and score it each time. The saved machine is unchanged."""
    from ..experiments.damage_study import study
    from ..experiments.plots import style

    grid = options.grid_from(vary)
    trainer = Trainer.load(machine)
    folder = destinations.folder(out, "damage", ["runs.csv", "summary.csv", "damage.png", "damage.svg"], overwrite)
    with progress_bars() as progress:
        table = study(trainer, grid, draws, data, split, progress)
    for name, rows in (("runs.csv", table.runs), ("summary.csv", table)):
        write_rows(folder / name, list(rows[0]), [list(row.values()) for row in rows])
    style.save(table.plot(), folder / "damage")
    if as_json:
        return say_json({"folder": str(folder), "covers": table.covers, "rows": table})
    sections(table.sections, left=0)
    say(f"The tables and the plot are in {folder}")
