"""What the parts of the simple view have besides the kit's: the visit, and the places of all the others."""

from ...console.simple.visit import Visit
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import WELL
from ..kit.geometry import Rect
from ..kit.painter import Painter
from ..kit.part import Part
from ..kit.style import Style
from .simple_layout import Places

GLIDE_SECONDS = 0.09  # the time constant of its dials and bars


class VisitorPart(Part):
    def __init__(self, visit: Visit, rect: Rect, style: Style, places: Places) -> None:
        super().__init__(visit.console, rect, style)
        self.visit = visit
        self.places = places

    def draw_recessed_cabinet(self, painter: Painter, title: str, colour: Colour = WELL) -> Rect:
        """Returns the recess."""
        inside = self.style.housing(painter, self.rect, title, "").inside
        metalwork.recess(painter, inside, colour)
        return inside
