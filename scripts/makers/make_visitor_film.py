"""Films a scripted visitor for the README: python -m scripts.makers.make_visitor_film

Everything in it is done by pointer events, and the answers are the machine's own. Only the arrow is painted on.
"""

from pathlib import Path

import numpy as np
import pygame

from mark1.hosts.desktop.film import Film
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.panel.kit.events import PointerDown, PointerMove, PointerUp
from scripts.simulations.scripted_visitor import Visitor, opening_console

PATH = Path(__file__).resolve().parents[2] / "docs" / "img" / "visitor.gif"
SIZE = (960, 540)
FRAME_SECONDS = 0.1
ARROW = np.array([(0, 0), (0, 26), (6, 20), (11, 30), (15, 28), (11, 19), (19, 19)])
MOVES_IN_A_FRAME = 4
NEW = "TEACH IT SOMETHING NEW"


class FilmedVisitor(Visitor):
    def __init__(self):
        self.film = Film(SIZE, FRAME_SECONDS)
        self.pointer = np.array([330.0, 400.0])
        self.pressed = False
        super().__init__(opening_console(), PygameCanvas.off_screen(SIZE), FRAME_SECONDS, seed=3)

    def frame(self, events=()):
        super().frame(events)
        picture = self.canvas.surface.copy()
        if self.pressed:
            pygame.draw.aacircle(picture, (255, 128, 44), self.pointer, 15, 3)
        pygame.draw.polygon(picture, "white", ARROW + self.pointer)
        pygame.draw.lines(picture, "black", True, ARROW + self.pointer, 2)
        self.film.add(picture)

    def stroke(self, places):
        start = self.pointer
        frames = 2 + int(np.hypot(*(places[0] - start)) / 110)
        for share in np.linspace(0, 1, frames + 1)[1:]:
            self.pointer = start + (places[0] - start) * share * share * (3 - 2 * share)
            self.frame([PointerMove(tuple(self.pointer))])
        self.pressed = True
        self.frame([PointerDown(tuple(self.pointer))])
        for first in range(1, len(places), MOVES_IN_A_FRAME):
            moves = places[first : first + MOVES_IN_A_FRAME]
            self.pointer = moves[-1]
            self.frame([PointerMove(tuple(place)) for place in moves])
        self.frame([PointerUp(tuple(self.pointer))])
        self.pressed = False

    def draw_and_expect(self, figure, answer, seconds=1.5):
        self.draw(figure, 0.6)
        said = self.console.monitor.shown.response
        assert answer(said), f"The story no longer holds: a {figure} was called {said}."
        self.wait(seconds)


def main():
    visitor = FilmedVisitor()
    visitor.wait(2)
    visitor.draw_and_expect("triangle", lambda said: said == "triangle")
    visitor.tap("CLEAR")
    visitor.draw_and_expect("diamond", lambda said: said != "square", 2)
    visitor.tap("square")
    visitor.wait(3.5)
    for figure in ("heart", "star"):
        visitor.draw(figure, 0.6)
        visitor.wait(1)
        visitor.tap(NEW)
        visitor.wait(3)
    visitor.draw_and_expect("heart", lambda said: said == "thing 1")
    visitor.tap("WHY?")
    visitor.wait(4)
    visitor.tap("CLOSE")
    visitor.tap("LOOK INSIDE")
    visitor.wait(1)
    visitor.film.save(PATH)
    print(f"{PATH.name}: {visitor.film.seconds:.0f} s, {PATH.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
