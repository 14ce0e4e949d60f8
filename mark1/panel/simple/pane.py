"""What every area of the simple view is: a background painted once, and live things drawn when they change."""

from collections.abc import Callable, Hashable

import numpy as np

from ...console.operating import attempt
from ...console.simple.visit import Visit
from ..kit import metalwork, sprites
from ..kit.canvas import Colour, Face
from ..kit.colours import ENAMEL, ENGRAVED, IVORY, WELL
from ..kit.easing import approach
from ..kit.geometry import Rect
from ..kit.painter import Painter
from ..kit.part import Hotspot
from .layout import Layout
from .lettering import write_label


class Pane:
    def __init__(self, visit: Visit, layout: Layout, rect: Rect) -> None:
        self.visit = visit
        self.console = visit.console
        self.layout = layout
        self.rect = rect
        self.spots: list[Hotspot] = []
        self.moving = False  # a dial or a bar has yet to come to rest
        self.seconds = 0.0  # since the last frame
        self._eased: dict[str, np.ndarray] = {}

    def draw_background(self, painter: Painter) -> None:
        """Paints what never changes."""

    def state(self) -> Hashable:
        """The pane is drawn again whenever this changes."""
        return self.console.version

    def start_frame(self, seconds: float) -> None:
        self.spots = []
        self.moving = False
        self.seconds = seconds

    def draw(self, painter: Painter) -> None:
        """Draws the live things, and adds their hotspots to `spots`."""

    def draw_cabinet(self, painter: Painter, title: str, colour: Colour = WELL) -> Rect:
        """Enamel with a name plate, if there is room for one, and a recess. Returns the recess."""
        if self.layout.upright:
            metalwork.sheet(painter, self.rect, ENAMEL)
            inside = self.rect.inflate(-14, -14)
        else:
            metalwork.cabinet(painter, self.rect, title)
            inside = Rect(self.rect.left + 14, self.rect.top + 42, self.rect.width - 28, self.rect.height - 56)
        metalwork.recess(painter, inside, colour)
        return inside

    def ease(self, name: str, target: np.ndarray, seconds: float = 0.09) -> np.ndarray:
        """Follows `target`, whose values are about 1 at most, with this time constant."""
        value, moving = approach(self._eased.get(name), target, self.seconds / seconds, near_enough=0.01)
        self.moving |= moving
        self._eased[name] = value
        return value

    def add_spot(self, rect: Rect, label: str, act: Callable[[], object]) -> None:
        self.spots.append(Hotspot(rect, None, lambda *_: attempt(self.console, act), label=label))

    def key(
        self,
        painter: Painter,
        rect: Rect,
        label: str,
        act: Callable[[], object],
        colour: Colour = IVORY,
        size: float = 17,
        face: Face = "engraved",
        spoken: str = "",
    ) -> None:
        """A push key. `spoken` is its name for a screen reader, if the label is a mere sign."""
        draw_blank_key(painter, rect, colour)
        ink = ENGRAVED if sum(colour) > 400 else IVORY
        write_label(painter, label, rect.inflate(-12, -6).move(0, -0.7), size, ink, face)
        self.add_spot(rect, spoken or label, act)


def draw_blank_key(painter: Painter, rect: Rect, colour: Colour) -> None:
    box = painter.box(rect)
    painter.sprite(sprites.key(box.width, box.height, colour, 1.2 * painter.scale, False), rect.top_left, "topleft")
