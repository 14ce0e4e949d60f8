"""Tasks and files: opening, dropping and saving. Taught work is saved before anything replaces it."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import numpy as np

from ...answering.reading import writing_on
from ...camera.paper.page_or_figure import marks_if_a_page
from ...config.experiment import built_ins, load_settings
from ...data.class_folders import name_folders, safe_name
from ...data.readers.file_trees import ARCHIVES, PACKERS
from ...errors import Mark1Error, TranslatedError
from ...files.storage import atomic, unused
from ...i18n.language import _, in_english, ngettext, number
from ...training import snapshot
from ...training.examples import make_example
from ...training.trainer import Trainer
from .. import navigation
from ..class_drawings import untaught_machine
from ..console import Console, Work
from ..dialogs import Menu, Option
from ..host_requests import Request, Switch
from ..messages import Kind
from ..page import OpenPage
from ..scenes.current import Scene
from ..views import ViewName
from ..wording import explained, paragraph
from . import page, show, teach

HAND_SIZED = 200  # a dropped set of up to this many pictures goes into the tray, where it can be edited
TASKS_FOR_OWN_PICTURES = ("images", "images-large")  # they come with none
COLLECTION_SUFFIXES = (*ARCHIVES, *PACKERS, ".npz", ".csv", ".tsv", ".parquet")


def open_task(console: Console, name: str) -> None:
    _replace_machine(console, Trainer.new(load_settings(name)), Path(name).stem)


def open_drawings(console: Console) -> None:
    def open_and_ask() -> None:
        open_task(console, "drawings")
        teach.ask_for_class(console)

    _unless_work_is_lost(console, open_and_ask)


def ask_before_forgetting(console: Console, forget: Work) -> None:
    options = [Option(_("Forget it all"), forget), Option(_("Keep it"), lambda: None)]
    console.dialogs.open(Menu(_("Start again?"), _("It will forget all that you have taught it."), options, cursor=1))


def choose_task(console: Console) -> None:
    def open_slowly(name: str) -> None:
        _unless_work_is_lost(console, partial(_open_later, console, name, partial(open_task, console, name)))

    options = [
        Option(name, partial(open_slowly, name), _(summary))
        for name, summary in built_ins().items()
        if _is_on_offer(console, name)
    ]
    takes_drops = not console.kiosk and "load" not in console.absent
    text = _("Or drop a folder of your own pictures on the window.") if takes_drops else ""
    console.dialogs.open(Menu(_("Tasks"), text, options))


def loaded_trainer(path: Path, changes: Mapping[str, object] | None = None) -> tuple[Trainer, str]:
    """A saved machine, and what to tell the operator. It still answers if its pictures are gone."""
    trainer = Trainer.load(path)
    trainer.adjust(changes or {})
    if trainer.open_pictures():
        return trainer, _("Loaded {file}.").format(file=path.name)
    message = _("Loaded {file}. Its training pictures were not found, but it answers as it did.")
    return trainer, paragraph(message.format(file=path.name), _("Made-up slides stand in for them."))


def load(console: Console, path: Path, task: str = "") -> None:
    """The task is named after the file, unless it is given."""
    trainer, message = loaded_trainer(path)
    _replace_machine(console, trainer, task or path.stem, message, from_a_file=True)


def load_later(console: Console, path: Path, task: str = "") -> None:
    _open_later(console, path.name, partial(load, console, path, task))


def choose_machine(console: Console) -> None:
    paths = {*console.folder.glob("*.mark1"), *Path("runs").glob("*/*.mark1"), *Path().glob("*.mark1")}
    if not paths:
        message = _("No machine is saved in {folder}. Drop a .mark1 file on the window to load it.")
        raise TranslatedError(message.format(folder=console.folder))
    options = []
    for path in sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True):
        name = path.parent.name if path.stem == "machine" else path.stem  # every run calls its file machine.mark1
        options.append(Option(name, partial(load, console, path), str(path)))
    console.dialogs.open(Menu(_("Load a machine"), _("Or drop a .mark1 file on the window."), options))


def drop(console: Console, name: str) -> None:
    from ...data.images.pictures import SUFFIXES, as_array

    path = Path(name)
    suffix = path.suffix.lower()
    if suffix == ".mark1":
        load_later(console, path)
    elif suffix in (".yaml", ".yml"):
        _open_later(console, path.name, partial(open_task, console, name))
    elif path.is_dir() or suffix in COLLECTION_SUFFIXES:
        _open_later(console, path.name, partial(_open_collection, console, path))
    elif suffix in SUFFIXES:
        show_opened_picture(console, as_array(path, colour=console.sees_colour), path.name)
    else:
        message = _("{file} is not a picture, a set of pictures, an experiment or a saved machine.")
        raise TranslatedError(message.format(file=path.name))


def save(console: Console) -> Path:
    """Taught work that has been put aside comes before the machine on show, which is then only lent."""
    if aside := console.views.unsaved_aside:
        path = new_file(console, ".mark1", aside.task)
        snapshot.write(path, aside.snapshot)
        console.views.mark_aside_saved()
    else:
        path = new_file(console, ".mark1")
        snapshot.write(path, console.trainer.snapshot())
        console.mark_saved()
    console.say(_("Saved the machine as {path}.").format(path=where(console, path)), Kind.SAVED)
    return path


def save_taught_work(console: Console) -> Path | None:
    """Saves the machine if it holds work that is in no file. A kiosk keeps nothing."""
    is_unsaved = console.unsaved or console.views.unsaved_aside
    return save(console) if is_unsaved and not console.kiosk else None


def save_tray(console: Console) -> None:
    from PIL import Image

    examples = console.trainer.examples
    if not examples:
        raise TranslatedError(_("The tray holds no taught pictures yet."))
    folder = new_file(console, "")
    subfolders = name_folders(folder, (example.label for example in examples))
    for place, example in enumerate(examples, 1):
        with atomic(folder / subfolders[example.label] / f"{place:03}.png") as file:
            Image.fromarray(example.picture).save(file, "PNG")
    count = len(examples)
    message = ngettext(
        "Saved {count} picture in {folder}. Drop that folder here to load it.",
        "Saved {count} pictures in {folder}. Drop that folder here to load them.",
        count,
    )
    console.say(message.format(count=number(count), folder=folder), Kind.SAVED)


def where(console: Console, path: Path) -> str:
    """A saved file as the operator knows it. A host that cannot load from its folders hands files over by name."""
    return path.name if "load" in console.absent else str(path)


def new_file(console: Console, suffix: str, task: str = "") -> Path:
    """A path named after the task, at which nothing is stored yet."""
    if console.kiosk:
        raise TranslatedError(_("This kiosk saves nothing."))
    unnumbered = re.sub(r"-\d+$", "", task or console.task)
    stem = safe_name(unnumbered.replace(".", "-")) or "machine"
    return unused(console.folder / f"{stem}{suffix}")


def save_and_quit(console: Console) -> None:
    quit_now = partial(console.requests.make, Request.QUIT)
    try:
        with in_english():  # the window is closing, so the message goes to the terminal
            save_taught_work(console)
    except Mark1Error as error:
        options = [Option(_("Stay"), lambda: None), Option(_("Quit and lose it"), quit_now)]
        console.dialogs.open(Menu(_("Your work could not be saved"), explained(error), options))
    else:
        quit_now()


def _is_on_offer(console: Console, task: str) -> bool:
    if console.kiosk and load_settings(task).needs_compiler:  # a visitor would think that it had hung
        return False
    return task not in TASKS_FOR_OWN_PICTURES


def show_opened_picture(console: Console, picture: np.ndarray, name: str) -> None:
    _show_the_machine(console)
    reads_pages = not (console.lesson or console.sees_colour or console.trainer.settings.camera.for_things)
    if reads_pages and (marks := marks_if_a_page(picture)):
        upright = writing_on(picture, console.trainer.hardware, console.trainer.camera).figures
        page.open_page(console, OpenPage(picture, upright or marks, console.trainer))
        return
    console.set_page(None)
    show.show_picture(console, picture)
    console.switches.turn_off(Switch.WEBCAM)
    message = _("Showing {file}.") if console.monitor.shown.light.any() else _("{file} is blank.")
    console.say(message.format(file=name))


def _open_collection(console: Console, path: Path) -> None:
    from ...data.readers.opening import open_collection
    from ...training.search.suiting import suit_camera

    data = console.trainer.settings.data
    keys = {}
    if not data.path:  # otherwise they describe the task's own pictures
        keys = {"data.label_column": data.label_column, "data.class_level": data.class_level}
    settings = load_settings("images", {"data.path": path, **keys})
    found = open_collection(path, settings.data)
    count = len(found.names)
    if count > HAND_SIZED:
        trainer = Trainer.new(settings)
    else:
        choice = suit_camera(settings, found, list(found.classes), np.arange(count))
        trainer = untaught_machine(found.classes, None if choice.is_usual else choice.changes)
        camera = trainer.camera
        fetch = found.in_colour(camera.colour).fetch
        examples = [make_example(fetch(place), label, camera) for place, label in enumerate(found.labels)]
        trainer.set_examples(tuple(examples))
    message = ngettext("Learning from {count} picture in {file}.", "Learning from {count} pictures in {file}.", count)
    _replace_machine(console, trainer, path.stem, message.format(count=number(count), file=path.name))


def _replace_machine(
    console: Console, trainer: Trainer, task: str, message: str = "", from_a_file: bool = False
) -> None:
    if not from_a_file and len(trainer.routine.slides):
        trainer.ready_routine()  # whatever it refuses is refused before anything is replaced
        console.switches.turn_off(Switch.WEBCAM)
    if path := save_taught_work(console):
        message = paragraph(message, _("Your earlier work is saved as {path}.").format(path=where(console, path)))
    if not console.lesson:
        _show_the_machine(console)
        if console.view is ViewName.ROOM or console.views.machine_outside_room:  # the new one may not fit the room
            navigation.open_view(console, ViewName.CABINETS)
    console.install(trainer, task, start=not from_a_file, own_work=from_a_file)
    console.say(message)


def _show_the_machine(console: Console) -> None:
    """Whatever is opened would not be seen in another scene."""
    if console.scenes.current is Scene.MACHINE:
        return
    if console.lesson:
        raise TranslatedError(_("This step has no use for a picture."))
    navigation.open_scene(console, Scene.MACHINE)


def _unless_work_is_lost(console: Console, replace_machine: Work) -> None:
    """A kiosk cannot save taught work first, so it asks."""
    if console.kiosk and console.unsaved:
        ask_before_forgetting(console, replace_machine)
    else:
        replace_machine()


def _open_later(console: Console, name: str, work: Work) -> None:
    console.say(_("Opening {name}...").format(name=name))
    console.defer(work)
