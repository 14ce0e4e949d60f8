"""The strip along the top of the cabinets: the machine's sign, between the keys that change the view."""

from ...console.actions import inspect
from ...console.host_requests import Switch
from ...console.offers import offered
from ...i18n.language import _
from ..exhibit_sign import draw_sign
from ..kit import metalwork
from ..kit.colours import ENAMEL, GREEN, SLATE
from ..kit.geometry import Rect, equal_columns
from ..kit.painter import Painter
from ..kit.part import StillPart


class Sign(StillPart):
    name = "sign"

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, ENAMEL)
        row = self.rect.inflate(-12, -6).move(0, -0.5)
        self.left = row.left_part(min(240, row.width * 0.31))
        self.right = row.right_part(self.left.width)
        width = min(520, self.right.left - self.left.right - 16)
        draw_sign(painter, Rect.at(row.center, width, row.height - 2), self.console.exhibit)

    def draw(self, painter: Painter) -> None:
        console = self.console
        way_back = self.left.left_part(self.left.width * 0.58)
        language = self.left.right_part(self.left.width * 0.4)
        if console.selection.zoomed:
            self.key(painter, way_back, "zoom", None, label=_("ALL CABINETS"), colour=GREEN, act=inspect.zoom_to)
        elif offered(console, "simple"):
            self.key(painter, way_back, "simple", colour=GREEN)
        self.key(painter, language, "language", colour=SLATE)
        room, zoom, large = equal_columns(self.right, 3, 4)
        self.key(painter, room, "room", colour=GREEN)
        self.key(painter, zoom, "zoom", colour=SLATE, act=inspect.choose_zoom)
        self.key(painter, large, Switch.LARGE.value, colour=SLATE)
