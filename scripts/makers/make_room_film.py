"""Films the way from the room down to one turning wiper, for the README: python -m scripts.makers.make_room_film

The pictures are the panel's own. The film adds the dissolve into the close-up, and the last move toward the wiper.
"""

from copy import deepcopy
from pathlib import Path

import numpy as np
import pygame

from mark1.console import navigation
from mark1.console.actions import close_up, cords, room
from mark1.console.operating import operate
from mark1.console.probe_points import Node, ProbePoint
from mark1.console.room import Place
from mark1.console.views import ViewName
from mark1.hosts.desktop.film import DISSOLVE_SECONDS, Film, dissolved
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from scripts.simulations.scripted_visitor import Visitor, opening_console

PATH = Path(__file__).resolve().parents[2] / "docs" / "img" / "room.webp"
SIZE = (960, 540)
CLOSEST = 2.4  # the panel is drawn this much larger than the film, so that the crop is still sharp
FRAME_SECONDS = 0.05
ZOOM_SECONDS = 1.0


class Operator(Visitor):
    def __init__(self):
        self.film = Film(SIZE, FRAME_SECONDS)
        self.whole = np.array([0, 0, *np.multiply(SIZE, CLOSEST).round()])
        self.crop = self.whole
        console = opening_console("room")
        navigation.open_view(console, ViewName.ROOM)
        console.playback.pause()
        console.room.set_zoom_seconds(ZOOM_SECONDS)
        room.put_up(console, 0)
        super().__init__(console, PygameCanvas.off_screen(self.whole[2:].astype(int).tolist()), FRAME_SECONDS)

    def frame(self, events=()):
        super().frame(events)
        surface = self.canvas.surface
        self.film.add(surface.subsurface(pygame.Rect(self.crop.round().tolist()).clamp(surface.get_rect())))

    def do(self, control, act, *arguments, seconds):
        operate(self.console, control, *arguments, act=act)
        self.wait(seconds)

    def dissolve_into_close_up(self):
        while not self.console.is_close_up:
            before = self.canvas.surface.copy()
            self.film.add(before)
            super().frame()
        for seconds in np.arange(FRAME_SECONDS, DISSOLVE_SECONDS, FRAME_SECONDS):
            self.film.add(dissolved(before, self.canvas.surface, seconds))

    def close_in(self, middle, seconds):
        start = self.crop
        end = np.array([*np.maximum(0, middle - np.divide(SIZE, 2)), *SIZE])
        for share in np.linspace(0, 1, round(seconds / FRAME_SECONDS)):
            self.crop = start + (end - start) * share * share * (3 - 2 * share)
            self.frame()


def unit_that_will_turn(console):
    """Of those that forcing the right answer would turn up, the one with the most lit cords."""
    trial = deepcopy(console.trainer).correct(console.room.light, console.room.letter)
    board = console.trainer.hardware.plugboard
    lit_cords = np.bincount(board.a_unit, trial.s_units[board.s_unit], board.units)
    turns_up = sum(trial.moved.values())[:-1] > 0
    assert turns_up.any(), "The story no longer holds: no wiper turns up."
    return int((lit_cords * turns_up).argmax())


def main():
    operator = Operator()
    console = operator.console
    operator.wait(1.2)
    operator.do("doors", room.swing_doors, seconds=1.4)
    operator.do("approach", room.go_to, Place.DOORS, seconds=ZOOM_SECONDS + 0.5)
    operator.do("letter", room.put_up, 2, seconds=0.6)
    unit = unit_that_will_turn(console)
    board = console.trainer.hardware.plugboard
    wires = board.wires_to(unit)
    is_live_and_for = console.monitor.shown.s_units[board.s_unit[wires]] & (board.sign[wires] > 0)
    operator.do("follow", cords.follow, int(wires[is_live_and_for][0]), seconds=1.4)
    close_up.place_probe(console, ProbePoint(Node.RESISTOR))
    console.room.set_zoom_seconds(1.6 * ZOOM_SECONDS)
    operator.do("approach", room.go_to_unit, unit, seconds=0)
    operator.dissolve_into_close_up()
    operator.wait(1.2)

    knob = next(spot.rect for spot in operator.panel.screen.controls if spot.control == "dial" and spot.drag)
    operator.close_in(
        np.multiply(knob.move(-0.6 * knob.width, 0.5 * knob.height).center, operator.panel.screen.scale), seconds=1
    )
    room.correct(console)
    operator.wait(console.animation.duration + 1.2)
    operator.film.save(PATH)
    print(f"{PATH.name}: {operator.film.seconds:.0f} s, {PATH.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
