"""Tasks and files: opening, dropping and saving. Taught work is saved before anything replaces it."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from ..config.experiment import built_ins, load_settings
from ..errors import Mark1Error
from ..formatting import counted
from ..stimuli.pictures import SUFFIXES, grey
from ..stimuli.readers import open_collection
from ..stimuli.slides import DataSet
from ..storage import atomic, unused
from ..training import snapshot
from ..training.examples import make_example
from ..training.trainer import Trainer
from . import running, teaching
from .console import Console
from .dialogs import Menu, Option

HAND_SIZED = 200  # a dropped set of up to this many pictures goes into the tray, where it can be edited


def open_task(console: Console, name: str) -> None:
    _replace(console, Trainer.new(load_settings(name)), Path(name).stem)


def open_drawings(console: Console) -> None:
    open_task(console, "drawings")
    teaching.ask_for_class(console)


def choose_task(console: Console) -> None:
    def option(name: str, summary: str) -> Option:
        return Option(name, lambda: _slowly(console, name, lambda: open_task(console, name)), summary)

    tasks = [option(*task) for task in built_ins().items() if not task[0].startswith("images")]
    console.dialog = Menu("Tasks", "Or drop a folder of your own pictures on the window.", tasks)


def loaded_trainer(path: Path, changes: dict[str, Any] | None = None) -> tuple[Trainer, str]:
    """A saved machine, and what to tell the operator. It still answers if its pictures are gone."""
    trainer = Trainer.load(path)
    trainer.adjust(changes or {})
    try:
        trainer.loaded = trainer.data
    except Mark1Error:
        trainer.loaded = DataSet("missing", [])
        trainer.mark.place = 0
        return trainer, f"Loaded {path.name}. Its training pictures were not found, but it answers as it did."
    return trainer, f"Loaded {path.name}."


def load(console: Console, path: Path) -> None:
    trainer, message = loaded_trainer(path)
    _replace(console, trainer, path.stem, message, run=False)


def choose_machine(console: Console) -> None:
    def option(path: Path) -> Option:
        return Option(path.stem if path.stem != "machine" else path.parent.name, lambda: load(console, path), str(path))

    files = {*console.folder.glob("*.mark1"), *Path("runs").glob("*/*.mark1"), *Path().glob("*.mark1")}
    if not files:
        raise Mark1Error(f"No machine is saved in {console.folder}. Drop a .mark1 file on the window to load it.")
    newest_first = sorted(files, key=lambda file: -file.stat().st_mtime)
    console.dialog = Menu("Load a machine", "Or drop a .mark1 file on the window.", list(map(option, newest_first)))


def drop(console: Console, name: str) -> None:
    path = Path(name)
    if path.suffix.lower() == ".mark1":
        _slowly(console, path.name, lambda: load(console, path))
    elif path.suffix.lower() in (".yaml", ".yml"):
        _slowly(console, path.name, lambda: open_task(console, name))
    elif path.suffix.lower() in SUFFIXES and not path.is_dir():
        teaching.show_picture(console, grey(path))
        console.switches.discard("webcam")
        console.say(f"Showing {path.name}." if console.shown.light.any() else f"{path.name} is blank.")
    elif path.is_dir() or path.suffix.lower() in (".zip", ".npz", ".csv", ".tsv", ".gz"):
        _slowly(console, path.name, lambda: _open_pictures(console, path))
    else:
        raise Mark1Error(f"{path.name} is not a picture, a set of pictures, an experiment or a saved machine.")


def save(console: Console) -> Path:
    path = new_file(console, ".mark1")
    snapshot.write(path, console.trainer.snapshot())
    console.unsaved = False
    console.say(f"Saved the machine as {path}.")
    return path


def save_tray(console: Console) -> None:
    examples, folder = console.trainer.examples, new_file(console, "")
    if not examples:
        raise Mark1Error("The tray holds no taught pictures yet.")
    for number, example in enumerate(examples, 1):
        with atomic(folder / _file_name(example.label) / f"{number:03}.png") as file:
            Image.fromarray(example.picture).save(file, "PNG")
    console.say(f"Saved {counted(len(examples), 'picture')} in {folder}. Drop that folder here to load them.")


def new_file(console: Console, suffix: str) -> Path:
    stem = re.sub(r"-\d+$", "", console.task).replace(".", "-")
    return unused(console.folder / f"{_file_name(stem)}{suffix}")


def leave(console: Console) -> None:
    try:
        if console.unsaved:
            save(console)
    except Mark1Error as error:
        options = [Option("Stay", lambda: None), Option("Quit and lose it", lambda: console.switches.add("quit"))]
        console.dialog = Menu("Your work could not be saved", str(error), options)
    else:
        console.switches.add("quit")


def _open_pictures(console: Console, path: Path) -> None:
    found = open_collection(path)
    if len(found.names) > HAND_SIZED:
        trainer = Trainer.new(load_settings("images", {"data.path": path}))
    else:
        trainer = Trainer.new(load_settings("drawings"))
        for name in found.classes:
            trainer.add_class(name)
        camera = trainer.settings.camera
        trainer.set_examples(tuple(make_example(found.fetch(i), label, camera) for i, label in enumerate(found.labels)))
    _replace(console, trainer, path.stem, f"Learning from {counted(len(found.names), 'picture')} in {path.name}.")


def _replace(console: Console, trainer: Trainer, task: str, message: str = "", run: bool = True) -> None:
    kept = f" Your earlier work is saved as {save(console)}." if console.unsaved else ""
    console.install(trainer, task)
    if run and len(console.slides):
        running.start(console)
    console.say((message + kept).strip())


def _slowly(console: Console, name: str, work: Callable[[], object]) -> None:
    console.say(f"Opening {name}...")
    console.errand = work


def _file_name(name: str) -> str:
    """Characters that some file system forbids are written as %XX, so that no two names collide."""
    return re.sub(r'[<>:"/\\|?*%\x00-\x1f]|^\.|[. ]$', lambda match: f"%{ord(match[0]):02X}", name) or "machine"
