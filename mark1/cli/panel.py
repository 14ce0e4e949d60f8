"""mark1 panel"""

import re
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from ..console import navigation
from ..console.actions import files, run
from ..console.console import Console
from ..console.host_requests import Switch
from ..console.messages import Kind
from ..console.scenes.plane import PRESETS
from ..console.simple.learning import MOST_AT_ONCE
from ..console.views import ViewName
from ..errors import Mark1Error
from ..lessons.exhibit_file import is_saved_machine
from ..lessons.menu import choose_lesson
from ..training.trainer import Trainer
from . import curators_file, destinations, options, own_parts
from .options import Fullscreen, Kiosk, Size, View
from .output import errors, progress_bars

PICTURE_SIZE = (1280, 720)
SHORTEST_FILM = 1  # in seconds
LONGEST_FILM = 120


def panel(
    experiment: options.Experiment = None,
    data: options.Data = None,
    load: Annotated[Path | None, Option(metavar="MACHINE", help="Open a saved machine.")] = None,
    assignments: options.Set = None,
    seed: options.Seed = None,
    size: Size = None,
    trials: Annotated[int | None, Option(metavar="N", min=0, help="Make up to this many trials or steps.")] = None,
    screenshot: Annotated[Path | None, Option(metavar="F.png", help="Save a picture; open no window.")] = None,
    record: Annotated[Path | None, Option(metavar="F.gif|F.mp4", help="Film the trials; open no window.")] = None,
    seconds: Annotated[float | None, Option(metavar="S", help="How long the film is to be.")] = None,
    view: View = None,
    rule: Annotated[str | None, Option(metavar="NAME", help="The plane's rule, such as adaline.")] = None,
    points: Annotated[str | None, Option(metavar="NAME", help=f"The plane's points: {', '.join(PRESETS)}.")] = None,
    kiosk: Kiosk = False,
    exhibit: options.ExhibitFile = None,
    fullscreen: Fullscreen = False,
    lang: options.Lang = None,
    parts: own_parts.Parts = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Open the front panel."""
    from ..hosts.desktop.offscreen import OffscreenPanel
    from ..hosts.desktop.subjects import subject_of
    from ..hosts.desktop.window import open_window

    curators = curators_file.read(exhibit)
    options.use_language(lang or next(iter(curators.exhibit.languages), None))
    usual_view = curators.exhibit.view if kiosk or exhibit else ViewName.CABINETS
    sets_up_plane = rule is not None or points is not None
    opening_view = view or (ViewName.PLANE if sets_up_plane else usual_view)
    if sets_up_plane and opening_view is not ViewName.PLANE:
        raise Mark1Error("--rule and --points are for --view plane. A machine's rule is --set reinforcement.rule=NAME.")
    pixels = parse_size(size)
    changes = options.changes_from(assignments, data, seed)
    screenshot = destinations.file(screenshot, overwrite, ".png", inputs=[data])
    record = destinations.file(record, overwrite, ".gif", ".mp4", inputs=[data])
    _check_film(record, seconds)
    if load and experiment:
        raise Mark1Error("Give either an experiment or --load, not both.")
    uses_exhibits_machine = not (load or experiment)
    if uses_exhibits_machine and is_saved_machine(curators.exhibit.machine):
        load = Path(curators.exhibit.machine)
    elif uses_exhibits_machine:
        experiment = curators.exhibit.machine
    name = str(load or options.experiment_name(experiment, changes, _usual_experiment(opening_view, changes)))
    with curators.opening_its_machine() if uses_exhibits_machine else nullcontext():
        trainer, message = files.loaded_trainer(load, changes) if load else (_new_trainer(name, changes), "")
        if exhibit:
            curators_file.keep_pictures_in_memory(trainer)
    console = Console(trainer, Path(name).stem, lesson_menu=choose_lesson, kiosk=kiosk, exhibit=curators.exhibit)
    if message and not exhibit:  # a visitor has no use for a file's name
        console.say(message)
    own_parts.warn_if_unused(parts, trainer.settings)
    is_to_learn = trials is None and not (load or screenshot or record) and len(console.slides) > 0
    if is_to_learn:
        run.start(console)  # before the room can put this machine aside
    navigation.open_view(console, opening_view)
    navigation.set_up_plane(console, rule, points)
    if fullscreen or kiosk:
        console.switches.turn_on(Switch.FULLSCREEN)

    if screenshot or record:
        if trials is None and opening_view is ViewName.SIMPLE:  # a visitor sees it learn to the end
            trials = 0 if load else min(MOST_AT_ONCE, len(console.slides) * trainer.settings.training.epochs)
        offscreen = OffscreenPanel(console, pixels or PICTURE_SIZE)
        if record:
            with progress_bars() as progress:
                offscreen.film(record, trials, seconds, progress)
        else:
            subject_of(console).skip(trials or 0)
        if screenshot:
            offscreen.photograph(screenshot)
        return
    if trials is not None:
        subject_of(console).skip(trials)
        console.playback.pause()
    elif is_to_learn and not experiment and not changes and opening_view is ViewName.CABINETS:
        console.playback.start_tour()
    open_window(console, pixels)
    if console.messages.kind is Kind.SAVED:
        errors.print(console.messages.text)


def _check_film(record: Path | None, seconds: float | None) -> None:
    from ..hosts.desktop.video import find_ffmpeg, is_video

    if seconds is not None and not (record and SHORTEST_FILM <= seconds <= LONGEST_FILM):
        raise Mark1Error(f"--seconds goes with --record, and should be from {SHORTEST_FILM} to {LONGEST_FILM}.")
    if record and is_video(record):
        find_ffmpeg()


def _usual_experiment(view: ViewName, changes: dict[str, Any]) -> str:
    """The room brings its own machine, and keeps `welcome` for the simple view, unless --set is to change it."""
    if view is ViewName.ROOM and changes:
        return navigation.ROOM_TASK
    return "welcome" if view in (ViewName.SIMPLE, ViewName.ROOM) else "demo"


def _new_trainer(experiment: str, changes: dict[str, Any]) -> Trainer:
    with progress_bars() as progress:
        return Trainer.new(options.settings_from(experiment, changes), progress=progress)


def parse_size(size: str | None) -> tuple[int, int] | None:
    if size is None:
        return None
    match = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", size.lower())
    if match:
        shorter, longer = sorted(map(int, match.groups()))
        if 360 <= shorter <= 4320 and 640 <= longer <= 7680:
            return int(match[1]), int(match[2])
    raise Mark1Error(f"--size is '{size}', but should be from 640x360 to 7680x4320, either way up.")
