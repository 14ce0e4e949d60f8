"""Teaching by hand: classes, their examples, and the taught slides in the tray."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...errors import TranslatedError
from ...i18n.language import N_, _, class_name, ngettext, number
from ...training.examples import make_example
from ...training.reconfigure import keeps_memory
from ..console import Console
from ..dialogs import Entry, Menu, Option
from ..host_requests import Switch
from ..wording import paragraph
from . import run

DIGIT_KEYS = tuple("1234567890")  # as they stand on a keyboard


def teach(console: Console, number: int | None = None) -> None:
    """One trial on what the monitor shows, as the class with this number. A new picture joins the tray."""
    classes = console.trainer.classes
    if not classes:
        ask_for_class(console)
    elif number is None:
        options = [Option(class_name(name), partial(teach, console, place)) for place, name in enumerate(classes)]
        console.dialogs.open(Menu(_("Teach"), _("What does the monitor show?"), options))
    elif number >= len(classes):
        raise TranslatedError(_("There is no class number {number}. NEW CLASS adds one.").format(number=number + 1))
    else:
        _teach_as(console, number)


def digit_keys(classes: Sequence[str]) -> dict[str, int]:
    """The number of the class that each digit teaches: the one of that name, or else the one in that place."""
    by_place = {DIGIT_KEYS[place]: place for place, name in enumerate(classes[:10]) if name not in DIGIT_KEYS}
    by_name = {name: place for place, name in enumerate(classes) if name in DIGIT_KEYS}
    return by_place | by_name


def teach_by_digit(console: Console, digit: str) -> None:
    keys = digit_keys(console.trainer.classes)
    if console.trainer.classes and digit not in keys:
        raise TranslatedError(_("There is no class number {number}. NEW CLASS adds one.").format(number=digit))
    teach(console, keys.get(digit))


def force(console: Console, way: int = 1, r_unit: int | None = None) -> None:
    """One trial on what the monitor shows, with an R-unit held on (+1) or off (−1): by default, the one on show."""
    trainer = console.trainer
    monitor = console.monitor
    if not trainer.classes:
        raise TranslatedError(_("There are no classes yet, so no R-units."))
    if not monitor.shown.light.any() and monitor.slide is None:
        raise TranslatedError(_("Draw something or show a slide first. Then force an R-unit."))
    if r_unit is None:
        r_unit = console.selection.bank
    console.history.before_change(trainer)
    with console.editing(wipers_only=True):
        trial = trainer.force(monitor.shown.light, r_unit, way > 0)
    console.playback.pause()
    if not console.viewfinder.gave(monitor.shown.light):  # a visitor's camera waits for the motors by itself
        console.switches.turn_off(Switch.WEBCAM)
    console.mark_unsaved()
    console.selection.show_bank(r_unit)
    console.present(trial, monitor.slide)


def ask_for_class(console: Console) -> None:
    console.dialogs.open(Entry(_("New class"), _("Give it a name, then press ENTER."), partial(add_class, console)))


def add_class(console: Console, name: str) -> None:
    name = unicodedata.normalize("NFC", name.strip())
    classes = console.trainer.classes
    if not name:
        raise TranslatedError(_("A class needs a name."))
    if name.casefold() in map(str.casefold, classes):
        raise TranslatedError(_("There is already a class called '{name}'.").format(name=name))
    if keeps_memory(console.trainer.hardware, console.trainer.settings, name):
        _add_class(console, name)
        return
    text = _("To make room for '{name}', the R-units must be shared out anew, which zeroes the memory.")
    regroup = Option(_("Regroup and retrain"), partial(_regroup, console, name))
    leave = Option(_("Leave it as it is"), lambda: None)
    console.dialogs.open(Menu(_("Regroup the source sets?"), text.format(name=name), [regroup, leave]))


def remove_slide(console: Console, slide: int | None = None) -> None:
    trainer = console.trainer
    if slide is None:
        slide = console.monitor.slide
    if slide is None:
        raise TranslatedError(_("Click a slide in the tray first."))
    place = slide - len(trainer.data.train)  # taught slides come after the experiment's own
    if place < 0:
        raise TranslatedError(_("That slide belongs to the experiment. Only taught slides can be removed."))
    console.playback.pause()
    console.mark_unsaved()
    with console.undoable(N_("The picture is back in the tray.")):
        trainer.set_examples(trainer.examples[:place] + trainer.examples[place + 1 :])
        console.clear_monitor()
    console.say(_("Removed. The dials still remember it: ZERO and RUN to train without it."))


def _teach_as(console: Console, number: int) -> None:
    trainer = console.trainer
    label = trainer.classes[number]
    light = console.monitor.shown.light
    picture = console.monitor.picture
    slide = console.monitor.slide
    is_held_up = console.viewfinder.gave(light)  # it turns the dials, and is not kept
    if slide is None and not is_held_up and (picture is None or not light.any()):
        raise TranslatedError(_("Draw something on the monitor first, then press its teach key."))

    console.history.before_change(trainer)
    with console.editing():
        if picture is None:
            trial = trainer.correct(light, number)
            if is_held_up:
                console.mark_unsaved()
        else:
            example = make_example(picture, label, trainer.camera)
            trial = trainer.teach(replace(example, light=light))
            slide = len(console.slides) - 1
            console.selection.turn_tray_to(slide)
            console.mark_unsaved()
    console.playback.pause()
    console.monitor.drop_picture()
    console.present(trial, slide)
    console.follow(label)
    if picture is not None:
        _count_examples(console, label)


def _count_examples(console: Console, label: str) -> None:
    count = sum(example.label == label for example in console.trainer.examples)
    tally = ngettext(
        "'{label}' has {count} example of yours.", "'{label}' has {count} examples of yours.", count
    ).format(label=class_name(label), count=number(count))
    advice = "" if console.lesson else _("Draw another, or press RUN to practise on them all.")
    if console.showing_a_mark:
        advice = _("Press → for the next mark, or RUN to practise on them all.")
    console.say(paragraph(tally, advice))


def _add_class(console: Console, name: str) -> None:
    with console.editing():
        console.trainer.add_class(name)
    console.mark_unsaved()
    console.playback.pause()
    console.say(_("New class: '{name}'. Draw one on the monitor, then press its teach key.").format(name=name))


def _regroup(console: Console, name: str) -> None:
    with console.undoable(N_("The dials are back where they stood.")):
        _add_class(console, name)
    if len(console.slides):
        run.start(console)
