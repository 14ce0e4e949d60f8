"""mark1 panel"""

import re
from pathlib import Path
from typing import Annotated

from typer import Option

from ..console import navigation
from ..console.actions import files, run
from ..console.console import Console
from ..console.host_requests import Switch
from ..console.messages import Kind
from ..console.simple.learning import MOST_AT_ONCE
from ..console.views import ViewName
from ..errors import Mark1Error
from ..lessons.menu import choose_lesson
from ..training.trainer import Trainer
from . import destinations, options, own_parts
from .options import Fullscreen, Kiosk, Size, View
from .output import errors, progress_bars

TRIALS_IN_A_FILM = 200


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
    view: View = None,
    kiosk: Kiosk = False,
    fullscreen: Fullscreen = False,
    lang: options.Lang = None,
    parts: own_parts.Parts = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Open the front panel."""
    from ..hosts.desktop.offscreen import take_pictures
    from ..hosts.desktop.window import open_window

    options.use_language(lang)
    simple = view == ViewName.SIMPLE or (kiosk and view is None)
    pixels = parse_size(size)
    changes = options.changes_from(assignments, data, seed)
    screenshot = destinations.file(screenshot, overwrite, ".png", inputs=[data])
    record = destinations.file(record, overwrite, ".gif", inputs=[data])
    if load and experiment:
        raise Mark1Error("Give either an experiment or --load, not both.")
    if load:
        trainer, message = files.loaded_trainer(load, changes)
        console = Console(trainer, load.stem, lesson_menu=choose_lesson, kiosk=kiosk)
        console.say(message)
    else:
        name = options.experiment_name(experiment, changes, "welcome" if simple else "demo")
        with progress_bars() as progress:
            trainer = Trainer.new(options.settings_from(name, changes), progress=progress)
        console = Console(trainer, Path(name).stem, lesson_menu=choose_lesson, kiosk=kiosk)
    own_parts.warn_if_unused(parts, trainer.settings)
    if simple:
        navigation.open_view(console, ViewName.SIMPLE)
    elif view == ViewName.UNIT:
        navigation.open_view(console, ViewName.UNIT)
    if fullscreen or kiosk:
        console.switches.turn_on(Switch.FULLSCREEN)

    if screenshot or record:
        if trials is None and simple:  # a visitor sees it learn to the end
            trials = 0 if load else min(MOST_AT_ONCE, len(console.slides) * trainer.settings.training.epochs)
        elif trials is None:
            trials = TRIALS_IN_A_FILM if record else 0
        take_pictures(console, pixels or (1280, 720), trials, screenshot, record)
        return
    if trials is not None:
        run.run_for(console, trials)
        console.playback.pause()
    elif len(console.slides) and not load:
        run.start(console)
        if not experiment and not changes and console.view is ViewName.CABINETS:
            console.playback.start_tour()
    open_window(console, pixels)
    if console.messages.kind is Kind.SAVED:
        errors.print(console.messages.text)


def parse_size(size: str | None) -> tuple[int, int] | None:
    if size is None:
        return None
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", size.lower())
    if match:
        shorter, longer = sorted(map(int, match.groups()))
        if 360 <= shorter <= 4320 and 640 <= longer <= 7680:
            return int(match[1]), int(match[2])
    raise Mark1Error(f"--size is '{size}', but should be from 640x360 to 7680x4320, either way up.")
