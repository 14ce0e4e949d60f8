"""Changing the scene, and the controls of the plane and the word scene."""

from collections.abc import Iterable

from ..console import Console
from ..scenes.current import Scene
from ..scenes.plane import PRESETS, RULES


def toggle_plane(console: Console) -> None:
    other = Scene.PLANE if console.scenes.current is Scene.MACHINE else Scene.MACHINE
    console.open_scene(other)


def next_rule(console: Console, by: int = 1) -> None:
    plane = console.scenes.plane
    plane.choose(_after(plane.rule, RULES, by))


def next_points(console: Console, by: int = 1) -> None:
    plane = console.scenes.plane
    plane.lay_out(_after(plane.preset, PRESETS, by))


def swap_pen(console: Console) -> None:
    console.scenes.plane.swap_pen()


def place_point(console: Console, x: float, y: float, other_colour: bool = False) -> None:
    plane = console.scenes.plane
    plane.place(x, y, -plane.pen if other_colour else plane.pen)


def move_point(console: Console, number: int, x: float, y: float) -> None:
    console.scenes.plane.move(number, x, y)


def remove_point(console: Console, number: int) -> None:
    console.scenes.plane.take_away(number)


def has_own_line(console: Console) -> bool:
    return console.scenes.has_plane and console.scenes.plane.handles is not None


def toggle_own_line(console: Console) -> None:
    console.scenes.plane.toggle_own_line()


def move_handle(console: Console, number: int, x: float, y: float) -> None:
    console.scenes.plane.move_handle(number, x, y)


def grow_stem(console: Console, by: int = 1) -> None:
    console.scenes.word_scene.grow(by)


def next_word(console: Console, by: int = 1) -> None:
    console.scenes.word_scene.next_word(by)


def _after(name: str, names: Iterable[str], by: int) -> str:
    ring = list(names)
    return ring[(ring.index(name) + by) % len(ring)]
