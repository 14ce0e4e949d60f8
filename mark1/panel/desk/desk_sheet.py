"""The sheet of steel on which the desk's instruments stand."""

from ..kit import metalwork
from ..kit.colours import DESK
from ..kit.painter import Painter
from ..kit.part import StillPart


class DeskSheet(StillPart):
    name = "sheet"

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, DESK)


class DeskSheetWithScrews(DeskSheet):
    def draw_background(self, painter: Painter) -> None:
        super().draw_background(painter)
        metalwork.screws(painter, self.rect)
