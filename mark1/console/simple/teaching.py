"""What a visitor teaches: corrections, and classes of their own. It can take back the last, or all of it."""

import unicodedata

from ...config.build import build
from ...errors import TranslatedError
from ...hardware.retina import SIDE
from ...i18n.language import N_, _, class_name, ngettext, number
from ...training.examples import Example, make_example
from ...training.practice import with_class_renamed
from ...training.reconfigure import keeps_memory
from ...training.trainer import Trainer
from ..console import Console
from ..monitor import Monitor
from ..playback import Playback
from ..room import Room
from ..selection import Selection
from ..undo import MachineCopy
from .learning import Learning

MOST_OWN_CLASSES = 6
MOST_EXAMPLES_IN_A_KIOSK = 100


class Teaching:
    def __init__(self, console: Console, learning: Learning) -> None:
        self._console = console
        self._learning = learning
        self._beginning = _before_any_teaching(console)  # what START AGAIN goes back to
        self._classes_given = len(console.trainer.classes)
        self._has_taught_this_drawing = False

    @property
    def own_classes(self) -> list[str]:
        """Those that the visitor has added."""
        return self._console.trainer.classes[self._classes_given :]

    @property
    def has_anything_to_forget(self) -> bool:
        return self._console.unsaved or self._console.trainer.examples != self._beginning.snapshot.examples

    def teach(self, class_number: int) -> None:
        """Teaches the picture on the monitor as this class."""
        self._get_ready()
        self._practise(class_number)

    def teach_new_class(self) -> int:
        """Returns its number."""
        self._check_room()
        self._get_ready()
        trainer = self._console.trainer
        with self._console.editing():
            trainer.add_class(self._name_for_another())
        self._practise(len(trainer.classes) - 1)
        return len(trainer.classes) - 1

    def rename(self, class_number: int, typed: str) -> None:
        trainer = self._console.trainer
        name = unicodedata.normalize("NFC", typed.strip())
        others = trainer.classes[:class_number] + trainer.classes[class_number + 1 :]
        if name.casefold() in {shown.casefold() for other in others for shown in (other, class_name(other))}:
            raise TranslatedError(_("It already knows something called '{name}'.").format(name=name))
        if name:
            self._console.restore(with_class_renamed(trainer, trainer.classes[class_number], name))
            self._console.history.note_edit()

    def next_drawing(self) -> None:
        self._has_taught_this_drawing = False

    def start_again(self) -> None:
        self._console.bring_back(self._beginning)
        self._classes_given = len(self._console.trainer.classes)

    def _get_ready(self) -> None:
        """A second tap on the same drawing is a change of mind, so the first is undone."""
        console = self._console
        if self._has_taught_this_drawing and (undone := console.history.undo()):
            console.restore(undone.trainer)
        console.history.before_change(console.trainer, N_("It has forgotten the last drawing that it was taught."))
        self._has_taught_this_drawing = True

    def _practise(self, class_number: int) -> None:
        console = self._console
        trainer = console.trainer
        name = trainer.classes[class_number]
        light = console.monitor.shown.light
        if console.viewfinder.gave(light):  # what the webcam saw turns the dials, and is not kept
            self._learning.practise(Example(light.reshape(SIDE, SIDE), name, light), keep=False)
            console.follow(name)
            return
        picture = console.monitor.picture
        assert picture is not None
        taught = len(trainer.examples) - len(self._beginning.snapshot.examples)
        if console.kiosk and taught >= MOST_EXAMPLES_IN_A_KIOSK:  # a queue of visitors may never pause
            trainer.set_examples(trainer.examples[:-1])
        self._learning.practise(make_example(picture, name, trainer.camera))
        console.follow(name)

    def _name_for_another(self) -> str:
        place = len(self.own_classes) + 1
        # Translators: the name of something that a visitor has taught and not named. Keep it short.
        while (name := _("thing {number}").format(number=place)) in self._console.trainer.classes:
            place += 1
        return name

    def _check_room(self) -> None:
        trainer = self._console.trainer
        added = len(self.own_classes)
        if not keeps_memory(trainer.hardware, trainer.settings, self._name_for_another()):
            raise TranslatedError(_("This machine has no lamp left for anything new. LOOK INSIDE can rebuild it."))
        if added >= MOST_OWN_CLASSES:
            message = ngettext(
                "It has learned {count} thing of yours, and has no room for more. START AGAIN makes room.",
                "It has learned {count} things of yours, and has no room for more. START AGAIN makes room.",
                added,
            )
            raise TranslatedError(message.format(count=number(added)))


def _before_any_teaching(console: Console) -> MachineCopy:
    """A machine that was taught in the cabinets, or before it was saved, is built anew, and learns its own slides."""
    trainer = console.trainer
    was_taught = console.has_own_work and (console.unsaved or trainer.examples)
    if not was_taught or trainer.pictures_are_gone:  # without them, it could not learn them again
        return console.copy_machine()
    untaught = Trainer(trainer.settings, build(trainer.settings, trainer.data.classes), trainer.data)
    playback = Playback()
    if len(untaught.data.train):
        playback.start()
    monitor = Monitor(untaught.look(0 * console.monitor.shown.light))
    return MachineCopy(
        untaught.snapshot(), untaught.data, console.task, False, False, playback, monitor, Selection(), Room()
    )
