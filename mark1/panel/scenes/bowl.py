"""Adaline's loss over its two weights, seen from above and to one side, with the weights as a ball in it."""

import numpy as np

from ...console.scenes.descent import Adaline
from ...i18n.language import number
from ..kit.colours import BLACK, DIM, GLASS, NEON, PHOSPHOR, WHITE, mix
from ..kit.geometry import Rect
from ..kit.painter import Painter
from .scope import draw_arrow, draw_tag

RINGS = 9
RIBS = 16
AROUND = 64  # corners of a ring
LEAST_RADIUS = 0.6  # of the weights on show, about the bottom
START_AT = np.radians(150)  # the bowl is turned so that the ball begins on its far wall, to the left
TILT = 0.24  # half the depth of the rim, as a share of the picture's height
MOST_PATH = 200  # a longer path is thinned
TEXT = 12


class Bowl:
    def __init__(self, model: Adaline, rect: Rect) -> None:
        self.model = model
        self.rect = rect
        self.view = Rect.at(rect.center, min(rect.width, 1.7 * rect.height), min(rect.height, rect.width))
        self.radius = max(LEAST_RADIUS, 1.1 * float(np.linalg.norm(model.bottom)))
        across, up = -model.bottom[:2].round(6) + 0.0  # rounding, lest noise turn a bowl whose bottom is the start
        turn = START_AT - np.arctan2(up, across)
        self.turn = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
        self.least = model.least_loss
        self.highest = max(model.losses[0], float(model.bowl(self._ring(1)).max()), self.least + 1e-9)

    def on_screen(self, weights: np.ndarray, losses: np.ndarray | float) -> np.ndarray:
        right, away = np.moveaxis((weights - self.model.bottom[:2]) @ self.turn / self.radius, -1, 0)
        height = (losses - self.least) / (self.highest - self.least)
        down = 0.86 - TILT * away - (0.84 - TILT) * height
        return np.stack([0.5 + 0.48 * right, down], -1) * (self.view.width, self.view.height) + self.view.top_left

    def draw_surface(self, painter: Painter) -> None:
        shares = np.linspace(1, 0, RINGS + 1)
        weights = np.array([self._ring(share) for share in shares])
        mesh = self.on_screen(weights, self.model.bowl(weights))
        for share, outer, inner in zip(shares, mesh, mesh[1:]):
            for half in (slice(0, AROUND // 2 + 1), slice(AROUND // 2, None)):
                band = np.vstack([outer[half], inner[half][::-1]])
                painter.canvas.polygon(band * painter.scale, mix(GLASS, PHOSPHOR, 0.05 + 0.13 * share))
        for rib in range(0, AROUND, AROUND // RIBS):
            painter.line(mesh[:, rib], mix(GLASS, PHOSPHOR, 0.26), 0.8)
        for share, ring in zip(shares[1:-1], mesh[1:-1]):
            painter.line(ring, mix(GLASS, PHOSPHOR, 0.25 + 0.25 * share), 0.8)
        painter.line(mesh[0], mix(GLASS, PHOSPHOR, 0.85), 1.6)
        self._draw_axes(painter)

    def draw_ball(self, painter: Painter, weights: np.ndarray, loss: float) -> None:
        """It may still be on its way to the last weights of the path."""
        model = self.model
        bottom = self.on_screen(model.bottom[:2], self.least)
        painter.circle(bottom, 4, PHOSPHOR, outline=1.5)
        draw_tag(painter, number(self.least, 3), np.add(bottom, (0, 17)), TEXT, PHOSPHOR, self.rect)
        path = self.on_screen(np.array(model.path)[:, :2], np.array(model.losses))
        ball = self.on_screen(weights, loss)
        if len(path) > 1:
            painter.line(np.vstack([path[: -1 : 1 + len(path) // MOST_PATH], ball]), NEON, 2)
            painter.circle(path[0], 2.5, NEON)
        shadow = self.on_screen(weights, model.bowl(weights))
        painter.line([ball, shadow], DIM, 1)
        painter.circle(shadow, 2, DIM)
        size = min(7, self.view.height / 22)
        painter.circle(ball, size + 1, BLACK)
        painter.circle(ball, size, NEON)
        painter.circle(ball - 0.3 * size, 0.3 * size, WHITE)
        if not model.settled:
            draw_tag(painter, number(model.losses[-1], 3), np.add(ball, (34, -10)), TEXT, NEON, self.rect)

    def _ring(self, share: float) -> np.ndarray:
        """Weights on a circle about the bottom: its far half, and then its near half."""
        angles = np.linspace(0, 2 * np.pi, AROUND + 1)
        circle = np.column_stack([np.cos(angles), np.sin(angles)]) @ self.turn.T
        return self.model.bottom[:2] + share * self.radius * circle

    def _draw_axes(self, painter: Painter) -> None:
        """The directions in which the weights grow, if there is a corner to spare."""
        if self.view.height < 150:
            return
        origin = np.array([self.rect.left + 44, self.view.bottom - 28])
        for name, direction in zip(("w1", "w2"), self.turn * (1, -0.6)):
            draw_arrow(painter, origin, origin + 24 * direction, DIM, 1)
            painter.text(name, origin + 34 * direction, 11, DIM)
