"""Changing the scene, and the controls of the plane and the word scene."""

from collections.abc import Callable, Iterable
from functools import partial

from ...i18n.language import _
from .. import navigation
from ..console import Console
from ..dialogs import Menu, Option
from ..scenes.current import Scene
from ..scenes.plane import PRESETS, Plane
from ..scenes.plane_rules import RULES


def on_plane(method: Callable[..., None]) -> Callable[..., None]:
    """The action that calls a method of the console's plane."""
    return lambda console, *arguments: method(console.scenes.plane, *arguments)


def erasing_points(act: Callable[..., object]) -> Callable[..., None]:
    """It asks first, if the points were placed by hand. A lesson sets out its own."""

    def ask_or_act(console: Console, *arguments: object) -> None:
        plane = console.scenes.plane
        erase = partial(act, console, *arguments)
        if console.lesson or not (plane.edited and len(plane.points)):
            erase()
            return
        options = [Option(_("Erase them"), erase), Option(_("Keep them"), lambda: None)]
        console.dialogs.open(Menu(_("Erase your points?"), "", options, cursor=1))

    return ask_or_act


move_point = on_plane(Plane.move)
remove_point = on_plane(Plane.take_away)
move_handle = on_plane(Plane.move_handle)
follow_point = on_plane(Plane.follow)
toggle_line = on_plane(Plane.toggle_own_line)


def toggle_plane(console: Console) -> None:
    other = Scene.PLANE if console.scenes.current is Scene.MACHINE else Scene.MACHINE
    navigation.open_scene(console, other)


def next_rule(console: Console, by: int = 1) -> None:
    plane = console.scenes.plane
    plane.choose(_after(plane.rule, RULES, by))


def next_points(console: Console, by: int = 1) -> None:
    plane = console.scenes.plane
    plane.lay_out(_after(plane.preset, PRESETS, by))


def place_point(console: Console, x: float, y: float, other_colour: bool = False) -> None:
    plane = console.scenes.plane
    plane.place(x, y, -plane.pen if other_colour else plane.pen)


def has_line(console: Console) -> bool:
    return Scene.PLANE in console.scenes.opened and console.scenes.plane.handles is not None


def grow_stem(console: Console, by: int = 1) -> None:
    console.scenes.word_scene.grow(by)


def next_word(console: Console, by: int = 1) -> None:
    console.scenes.word_scene.next_word(by)


def _after(name: str, names: Iterable[str], by: int) -> str:
    ring = list(names)
    return ring[(ring.index(name) + by) % len(ring)]
