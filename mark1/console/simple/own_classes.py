"""The classes that a visitor adds: whether there is room for another, and what they are called."""

import unicodedata

from ...errors import TranslatedError
from ...i18n.language import _, class_name, ngettext, number
from ...training.practice import with_class_renamed
from ...training.reconfigure import keeps_memory
from ...training.trainer import Trainer
from ..console import Console

MOST_OWN_CLASSES = 6


def name_for_another(trainer: Trainer, added: int) -> str:
    """`added` is how many classes the visitor has added already."""
    place = added + 1
    # Translators: the name of something that a visitor has taught and not named. Keep it short.
    while (name := _("thing {number}").format(number=place)) in trainer.classes:
        place += 1
    return name


def check_room(trainer: Trainer, added: int) -> None:
    if not keeps_memory(trainer.hardware, trainer.settings, name_for_another(trainer, added)):
        raise TranslatedError(_("This machine has no lamp left for anything new. LOOK INSIDE can rebuild it."))
    if added >= MOST_OWN_CLASSES:
        message = ngettext(
            "It has learned {count} thing of yours, and has no room for more. START AGAIN makes room.",
            "It has learned {count} things of yours, and has no room for more. START AGAIN makes room.",
            added,
        )
        raise TranslatedError(message.format(count=number(added)))


def rename(console: Console, class_number: int, typed: str) -> None:
    trainer = console.trainer
    name = unicodedata.normalize("NFC", typed.strip())
    others = trainer.classes[:class_number] + trainer.classes[class_number + 1 :]
    if name.casefold() in {shown.casefold() for other in others for shown in (other, class_name(other))}:
        raise TranslatedError(_("It already knows something called '{name}'.").format(name=name))
    if name:
        console.restore(with_class_renamed(trainer, trainer.classes[class_number], name))
