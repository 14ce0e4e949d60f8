"""mark1 panel"""

import re
from pathlib import Path
from typing import Annotated

from typer import Option

from ..console import keeping, running
from ..console.console import Console
from ..errors import Mark1Error
from ..training.trainer import Trainer
from . import options
from .output import errors, progress_bars

Size = Annotated[str | None, Option("--size", metavar="WxH", help="Size in pixels, such as 1920x1080.")]


def panel(
    experiment: options.Experiment = None,
    data: options.Data = None,
    load: Annotated[Path | None, Option(metavar="MACHINE", help="Open a saved machine.")] = None,
    assignments: options.Set = None,
    seed: options.Seed = None,
    size: Size = None,
    trials: Annotated[int | None, Option(metavar="N", min=0, help="Make up to this many trials first.")] = None,
    screenshot: Annotated[Path | None, Option(metavar="F.png", help="Save a picture; open no window.")] = None,
    record: Annotated[Path | None, Option(metavar="F.gif", help="Film the trials; open no window.")] = None,
) -> None:
    """Open the front panel."""
    from ..desktop.pictures import take_pictures
    from ..desktop.window import open_window

    pixels, changes = parse_size(size), options.changes_from(assignments, data, seed)
    screenshot, record = options.output_file(screenshot, ".png", data), options.output_file(record, ".gif", data)
    if load and experiment:
        raise Mark1Error("Give either an experiment or --load, not both.")
    if load:
        trainer, message = keeping.loaded_trainer(load, changes)
        console = Console(trainer, load.stem)
        console.say(message)
    else:
        with progress_bars() as progress:
            trainer = Trainer.new(options.settings_from(experiment, changes), progress=progress)
        console = Console(trainer, Path(options.experiment_name(experiment, changes)).stem)

    if screenshot or record:
        count = trials if trials is not None else 200 if record else 0
        take_pictures(console, pixels or (1280, 720), count, screenshot, record)
        return
    if trials is not None:
        running.run_for(console, trials)
        console.running = False
    elif len(console.slides) and not load:
        running.start(console)
        console.touring = not (experiment or changes)
    open_window(console, pixels)
    if console.message.startswith("Saved"):
        errors.print(console.message)


def parse_size(size: str | None) -> tuple[int, int] | None:
    if size is None:
        return None
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", size.lower())
    if not match or not (640 <= int(match[1]) <= 7680 and 360 <= int(match[2]) <= 4320):
        raise Mark1Error(f"--size is '{size}', but should be from 640x360 to 7680x4320.")
    return int(match[1]), int(match[2])
