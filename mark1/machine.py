"""`Machine`: the Mark I as a script sees it."""

import io
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from .answering import inference
from .answering.evaluation import Evaluation
from .answering.many_pictures import answers_to
from .answering.reading import Page, read_pages
from .answering.weight_images import weight_sheet
from .camera.colour import in_grey
from .camera.paper.page_or_figure import marks_if_a_page
from .camera.resampling import shrink
from .config.experiment import flatten, load_settings
from .config.idle_keys import warn_of_idle_keys
from .config.settings import Settings
from .config.wirelist import write_wires
from .data.images.pictures import Picture, as_array
from .data.readers.in_memory import MOST_CHANNELS, class_name
from .data.readers.opening import DataSource, paths_and_pictures
from .data.slides import Slides, warn_of_blanks
from .errors import Mark1Error
from .files.resources import needing_extra
from .files.storage import PathLike
from .hardware.association import AssociationUnits
from .hardware.circuit import Circuit
from .hardware.memory import Memory
from .hardware.motors import Motors
from .hardware.plugboard import Plugboard
from .hardware.response import ResponseUnits
from .hardware.retina import CELLS, SIDE, Retina
from .hardware.trial import Trial
from .hosts.notebook import display
from .hosts.notebook.live_training import LiveView
from .hosts.widget.kernel import cells
from .training import runs, snapshot
from .training.examples import make_example
from .training.routine import Epoch
from .training.trainer import Trainer

if TYPE_CHECKING:
    from .hosts.widget.widget import PanelWidget

WHITE = 255  # the retina's highest light level
GLANCE_SIDE = 1000  # pixels that are enough to tell a page from one figure

display.register()


class Machine:
    """A Mark I, built to an experiment's settings, with that experiment's pictures in its tray.

    `experiment` is a built-in name or a YAML file; by default `demo`, or `images` if there is `data`.
    `data` is a path, a pair (pictures, labels), or a data set of Keras or Hugging Face. So is `test`, which replaces
    the data's test part. `settings` changes dotted keys.

    >>> machine = Machine("letters", settings={"association.units": 120})
    >>> machine.train()["train_accuracy"]
    1.0
    """

    trainer: Trainer  # for the other parts of mark1. Unlike Machine, it may change between releases

    def __init__(
        self,
        experiment: PathLike | None = None,
        *,
        data: DataSource | None = None,
        test: DataSource | None = None,
        seed: int | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        self.trainer = Trainer.new(*settings_for(experiment, data, seed, settings, test))

    @classmethod
    def load(cls, path: PathLike, *, data: DataSource | None = None, test: DataSource | None = None) -> "Machine":
        """Opens a saved machine. To train it further, give `data` and `test` if they have moved or were arrays."""
        trainer = Trainer.load(path)
        paths, trainer.source = paths_and_pictures(data, test)
        if paths:
            trainer.relocate(paths)
        return cls.from_trainer(trainer)

    @classmethod
    def from_trainer(cls, trainer: Trainer) -> "Machine":
        """For the other parts of mark1, which build a trainer themselves."""
        machine = cls.__new__(cls)
        machine.trainer = trainer
        return machine

    def save(self, path: PathLike) -> None:
        snapshot.write(path, self.trainer.snapshot())

    def save_wires(self, path: PathLike) -> None:
        """Writes the plugboard as CSV, which the key `plugboard.file` reads back."""
        self.trainer.notice_edits()
        write_wires(path, self.plugboard)

    def train(
        self,
        *,
        on_trial: Callable[[Trial], object] | None = None,
        on_epoch: Callable[[Epoch], object] | None = None,
        live: bool = False,
    ) -> dict[str, Any]:
        """Trains until a stopping rule is met, and returns the fields of `metrics.json`.

        With `live`, a notebook's cell shows the learning curve and the weights as they change.
        """
        for name, callback in (("on_trial", on_trial), ("on_epoch", on_epoch)):
            if not (callback is None or callable(callback)):
                raise Mark1Error(f"{name} must be a function, such as print, not {callback!r:.40}.")
        if self.trainer.pictures_are_gone:  # a panel has put made-up slides in their place
            raise Mark1Error("This machine's own pictures were not found. Give them to Machine.load as data.")
        view = LiveView(self.trainer) if live else None

        def progress(work: str, done: int, total: int) -> None:
            cells.glimpse(self)
            if view:
                view.progress(work, done, total)

        try:
            seconds = runs.train(self.trainer, on_trial, on_epoch, progress)
        finally:
            if view:
                view.finish()
        return runs.metrics(self.trainer, seconds)

    def step(self) -> Trial:
        """Makes the next trial of the training routine."""
        cells.glimpse(self)
        return self.trainer.step()

    def teach(self, picture: Picture, label: str) -> Trial:
        """Makes one trial on this picture, and keeps it among the training slides. The class may be new."""
        if _is_many(picture):
            raise Mark1Error("These are many pictures. Teach one at a time, or give them to Machine as data.")
        cells.glimpse(self)
        camera = self.trainer.camera
        return self.trainer.teach(make_example(as_array(picture, colour=camera.colour), class_name(label), camera))

    def look(self, picture: Picture) -> Trial:
        """Every stage of the machine's answer to a picture. Changes nothing."""
        if _is_many(picture):
            raise Mark1Error("These are many pictures. Give them to classify_many, or give one at a time.")
        return look_at(self.trainer, as_array(picture, colour=self.trainer.camera.colour), _name_of(picture))

    def classify(self, picture: Picture) -> str | None:
        """The class that the machine names, or None if its lamps spell no class."""
        return self.look(picture).response

    def classify_many(self, pictures: Iterable[Picture]) -> list[str | None]:
        """What `classify` would say of each picture in a list or a stack, but much sooner."""
        trainer = self.trainer
        trainer.notice_edits()
        return answers_to(pictures, trainer.hardware, trainer.camera, trainer.budget)

    def read(self, picture: Picture) -> Page:
        """Finds the marks on a photograph of a page, sorts them into lines, and classifies each. Changes nothing."""
        name = _name_of(picture)
        self.trainer.notice_edits()
        page = read_pages(self.trainer.hardware, self.trainer.camera, picture, name)
        if not page.marks:
            warnings.warn(f"{name} has no marks to read. Is it blank, or is the writing very faint?", stacklevel=2)
        return page

    def evaluate(self, data: DataSource | None = None, *, split: str | None = None) -> Evaluation:
        """Scores the test part of `data`, or of the machine's own pictures; all of it, if there is none."""
        return runs.evaluate(self.trainer, data, None if split is None else str(split))

    def slides(self, split: str = "train") -> tuple[np.ndarray, np.ndarray]:
        """Copies of a part's slides: n×20×20 light levels from 0 to 1, and n class names."""
        slides = self._part(split)
        return slides.light.reshape(-1, SIDE, SIDE) / WHITE, np.array(self.classes)[slides.targets]

    def activity(self, slides: str | ArrayLike = "train") -> np.ndarray:
        """Which A-units fire, with a row for each slide of a part, or for each of n×20×20 light levels."""
        light = self._part(slides).light if isinstance(slides, str) else _as_light(slides)
        self.trainer.notice_edits()
        return np.array(inference.activity(self.trainer.hardware, light, self.trainer.budget), bool, order="C")

    def _part(self, split: str) -> Slides:
        if str(split).lower() == "all":
            raise Mark1Error("Ask for one part at a time: 'train', 'validation' or 'test'.")
        _, slides = runs.slides_to_score(self.trainer, None, str(split), None)
        return slides

    def panel(self, view: str = "machine", *, rule: str | None = None, points: str | None = None) -> "PanelWidget":
        """The live panel of this very machine, for a notebook to show. `rule` and `points` are for the view `plane`."""
        if not find_spec("anywidget"):
            raise Mark1Error(needing_extra("Live panels", "notebook"))
        from .hosts.widget.widget import PanelWidget  # late, as it brings the whole panel with it

        return PanelWidget(self, view, rule, points)

    def adjust(self, settings: Mapping[str, Any]) -> None:
        """Changes dotted keys in place. The wipers stay, unless A-units, layout or classes change.

        A trained machine refuses new wiring, such as another seed's, under which its wipers would mean nothing.
        After this, as after any edit of a part, `train` goes on from the present wipers.
        """
        self.trainer.adjust(settings)

    @property
    def settings(self) -> Settings:
        return self.trainer.settings

    @property
    def classes(self) -> list[str]:
        return list(self.trainer.classes)

    @property
    def history(self) -> list[Epoch]:
        return list(self.trainer.bookmark.history)

    @property
    def retina(self) -> Retina:
        return self.trainer.hardware.retina

    @property
    def plugboard(self) -> Plugboard:
        return self.trainer.hardware.plugboard

    @property
    def association(self) -> AssociationUnits:
        return self.trainer.hardware.association

    @property
    def memory(self) -> Memory:
        return self.trainer.hardware.memory

    @property
    def motors(self) -> Motors:
        return self.trainer.hardware.motors

    @property
    def circuit(self) -> Circuit:
        return self.trainer.hardware.circuit

    @property
    def response(self) -> ResponseUnits:
        return self.trainer.hardware.response

    def __repr__(self) -> str:
        return (
            f"<Machine: {self.association.units:,} A-units, {self.response.layout}, "
            f"{len(self.classes)} classes, {self.trainer.hardware.trials:,} trials>"
        )

    def _repr_png_(self) -> bytes:
        """In a notebook, a machine shows each class's weights on the retina."""
        content = io.BytesIO()
        weight_sheet(self.trainer.hardware, repr(self).strip("<>")).save(content, "PNG")
        return content.getvalue()


def settings_for(
    experiment: PathLike | None,
    data: DataSource | None,
    seed: int | None,
    settings: Mapping[str, Any] | None,
    test: DataSource | None = None,
) -> tuple[Settings, DataSource | None]:
    """The settings that Machine's arguments describe, and the pictures if they were given in memory."""
    changes = flatten({} if settings is None else settings) | ({} if seed is None else {"seed": seed})
    paths, pictures = paths_and_pictures(data, test)
    changes |= paths | ({} if pictures is None else {"data.path": None, "data.source": "none"})
    if experiment is None:
        experiment = "demo" if data is None and not changes.get("data.path") else "images"
    chosen = load_settings(experiment, changes)
    warn_of_idle_keys(chosen, changes)
    return chosen, pictures


def look_at(trainer: Trainer, picture: np.ndarray, name: str) -> Trial:
    """The answer to a picture, with a warning if it is blank or a whole page."""
    light = trainer.light(picture)
    warn_of_blanks(light[None], [name])
    small, _ = shrink(in_grey(picture), GLANCE_SIDE)
    if not trainer.settings.camera.for_things and (marks := marks_if_a_page(small)):
        warnings.warn(
            f"{name} looks like a page of {len(marks):,} marks, but gets one answer. "
            "To have each mark answered, use 'mark1 read' or Machine.read.",
            stacklevel=3,
        )
    return trainer.look(light)


def _as_light(levels: ArrayLike) -> np.ndarray:
    """Light levels as the retina takes them, a row of bytes for each slide. They do not pass through the camera."""
    try:
        given = np.asarray(levels, float)
    except (TypeError, ValueError):
        raise Mark1Error("Give the name of a part, such as 'train', or an array of light levels.") from None
    if given.shape[-2:] != (SIDE, SIDE) and given.shape[-1:] != (CELLS,):
        raise Mark1Error(f"Light levels must be n×20×20 or n×400, not {given.shape}. For a picture, use look.")
    if not np.all((given >= 0) & (given <= 1)):
        raise Mark1Error("Light levels must be from 0 to 1. Divide bytes by 255, or clip what has had noise added.")
    return np.rint(given * WHITE).astype(np.uint8).reshape(-1, CELLS)


def _is_many(picture: object) -> bool:
    """A stack, or a list of pictures. A list of rows of pixels is one picture."""
    if isinstance(picture, list | tuple) and picture:
        first = picture[0]
        if not (isinstance(first, list | tuple) or (isinstance(first, np.ndarray) and first.ndim)):
            return True
        row = first[0] if len(first) else ()
        return hasattr(row, "__len__") and len(row) > MOST_CHANNELS
    if not isinstance(picture, np.ndarray):
        return False
    return picture.ndim == 4 or (picture.ndim == 3 and picture.shape[2] > MOST_CHANNELS)


def _name_of(picture: Picture) -> str:
    return str(picture) if isinstance(picture, str | os.PathLike) else "The picture"
