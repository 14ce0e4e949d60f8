"""The whole panel on one surface: a background that is painted once, and the live parts over it."""

from collections.abc import Hashable

import pygame

from ..console.console import Console
from . import layout
from .kit.canvas import Canvas, Point
from .kit.colours import DESK, NEON, SEAM
from .kit.part import Part, Spot
from .overlays import Overlays

TURNS = 6


class View:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.parts: list[Part] = []
        self.scale = 1.0
        self._plan: object = None
        self._version = self._frame = -1
        self._clean: pygame.Surface | None = None  # holds the last frame, with nothing laid over it

    @property
    def stale(self) -> bool:
        """Whether another frame would look any different."""
        return self.console.version != self._version or any(part.moving for part in self.parts)

    def draw(
        self, surface: pygame.Surface, seconds: float = 1, tooltip: Point | None = None, hurry: bool = False
    ) -> None:
        """In a `hurry`, with the last frame still on the surface, each part waits for its turn."""
        self.scale, outline = layout.frame(surface.size)
        plan = layout.plan(self.console, outline)
        if self._plan != (surface.size, plan):
            self._plan = surface.size, plan
            self._build(surface, outline, plan)
        background = Canvas(self.background, self.scale)
        for part in self.parts:
            if part not in self._shapes or self._shapes[part] != part.shape():
                self._shapes[part] = part.shape()
                part.face(background)
                self._clean = None

        covered = bool(tooltip or self.console.dialog or "help" in self.console.switches)
        whole = not hurry or covered or self._clean is not surface
        self._clean, self._frame = None if covered else surface, self._frame + 1
        if whole:
            surface.blit(self.background)
        canvas = Canvas(surface, self.scale)
        for part in self.parts:
            part.seconds += seconds
            if whole or self._frame % TURNS in part.turns:
                if not whole:
                    surface.blit(self.background, canvas.pixels(part.rect), canvas.pixels(part.rect))
                part.spots, part.moving = [], False
                part.draw(canvas)
                part.seconds = 0
                if self.console.lesson and part.name == self.console.lesson.step.highlight:
                    canvas.outline(part.rect, NEON, 4, 3)
        if tooltip and (spot := self.spot_at(tooltip)):
            self.overlays.tooltip(canvas, spot, tooltip)
        self._version = self.console.version

    def spot_at(self, place: Point) -> Spot | None:
        spots = (spot for part in reversed(self.parts) for spot in reversed(part.spots))
        return next((spot for spot in spots if spot.rect.collidepoint(place)), None)

    def part(self, name: str) -> Part:
        return next(part for part in self.parts if part.name == name)

    def _build(self, surface: pygame.Surface, outline: pygame.FRect, plan: layout.Plan) -> None:
        self.background = pygame.Surface(surface.size, 0, surface)
        self.background.fill(SEAM)
        canvas = Canvas(self.background, self.scale)
        canvas.sheet(layout.desk(outline), DESK)
        canvas.screws(layout.desk(outline))
        self.overlays = Overlays(self.console, outline, self.scale)
        self.parts = [*(kind(self.console, rect, self.scale) for kind, rect in plan), self.overlays]
        self._shapes: dict[Part, Hashable] = {}
