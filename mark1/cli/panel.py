"""mark1 panel"""

import re
from pathlib import Path
from typing import Annotated

from typer import Option

from ..console.actions import files, run
from ..console.console import Console
from ..console.messages import Kind
from ..errors import Mark1Error
from ..lessons.menu import choose_lesson
from ..training.trainer import Trainer
from . import options
from .output import errors, progress_bars

TRIALS_IN_A_FILM = 200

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

    pixels = parse_size(size)
    changes = options.changes_from(assignments, data, seed)
    screenshot = options.output_file(screenshot, ".png", data)
    record = options.output_file(record, ".gif", data)
    if load and experiment:
        raise Mark1Error("Give either an experiment or --load, not both.")
    if load:
        trainer, message = files.loaded_trainer(load, changes)
        console = Console(trainer, load.stem, lesson_menu=choose_lesson)
        console.say(message)
    else:
        with progress_bars() as progress:
            trainer = Trainer.new(options.settings_from(experiment, changes), progress=progress)
        console = Console(trainer, Path(options.experiment_name(experiment, changes)).stem, lesson_menu=choose_lesson)

    if screenshot or record:
        if trials is None:
            trials = TRIALS_IN_A_FILM if record else 0
        take_pictures(console, pixels or (1280, 720), trials, screenshot, record)
        return
    if trials is not None:
        run.run_for(console, trials)
        console.playback.pause()
    elif len(console.slides) and not load:
        run.start(console)
        if not experiment and not changes:
            console.playback.start_tour()
    open_window(console, pixels)
    if console.messages.kind is Kind.SAVED:
        errors.print(console.messages.text)


def parse_size(size: str | None) -> tuple[int, int] | None:
    if size is None:
        return None
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", size.lower())
    if not match or not (640 <= int(match[1]) <= 7680 and 360 <= int(match[2]) <= 4320):
        raise Mark1Error(f"--size is '{size}', but should be from 640x360 to 7680x4320.")
    return int(match[1]), int(match[2])
