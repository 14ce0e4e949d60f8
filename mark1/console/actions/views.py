"""The keys that lead to another view, or out of a lesson."""

from functools import partial

from ...i18n.language import _
from .. import navigation
from ..console import Console
from ..dialogs import Menu, Option
from ..views import ViewName


def leave_lesson(console: Console) -> None:
    """It asks first, if drawings would go with the lesson's machine."""
    leave = partial(navigation.end_lesson, console)
    machine_stays = console.views.before_lesson not in (ViewName.SIMPLE, ViewName.ROOM)
    if machine_stays or not console.has_lesson_drawings:
        leave()
        return
    options = [Option(_("Leave the lesson"), leave), Option(_("Stay"), lambda: None)]
    text = _("Your answers are kept, but not the drawings that you taught in it.")
    console.dialogs.open(Menu(_("Leave the lesson?"), text, options, cursor=1))


def open_simple_view(console: Console) -> None:
    navigation.open_view(console, ViewName.SIMPLE)


def open_room(console: Console) -> None:
    navigation.open_view(console, ViewName.ROOM)


def open_story(console: Console) -> None:
    console.dialogs.open_story()
