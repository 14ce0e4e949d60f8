"""The cabinets that need another arrangement on a phone. The plane's three sections have a bay each."""

from ...i18n.language import _
from ..cabinets.response_cabinet import ResponseCabinet
from ..cabinets.sensory_cabinet import KEY_ROWS, TRAY_HEIGHT, SensoryCabinet
from ..kit import metalwork
from ..kit.colours import BLACK, DIM, ENAMEL, GLASS
from ..kit.geometry import Rect, equal_rows, side_by_side
from ..kit.painter import Painter
from ..kit.retina_grid import RetinaGrid
from ..scenes.plane_cabinet import PLANE_KEYS, PlaneCabinet
from ..scenes.word_cabinet import WordCabinet
from .phone_style import TOUCH

TRAY_WIDTH = 130
DRAWING_KEYS = ("draw", "erase", "clear")


class PhoneSensory(SensoryCabinet):
    def draw_background(self, painter: Painter) -> None:
        """The keys stand below the monitor. The tray stands beside both, or below both, if there is room."""
        self.draw_cabinet(painter)
        room = self.inside
        self.alone = room.width > 2 * TRAY_WIDTH  # it has the bay to itself
        room_below = room.height - room.width - TOUCH - 8
        self.has_tray = self.alone or room_below >= TRAY_HEIGHT
        if self.has_tray:
            corner = room.right_part(TRAY_WIDTH) if self.alone else room.bottom_part(room_below)
            self.tray = corner.row(corner.top, corner.height - TOUCH - 2)
            metalwork.recess(painter, self.tray)
            if self.alone:
                room = room.left_part(room.width - corner.width - 8)
            else:
                room = room.row(room.top, room.height - corner.height - 8)
        self.keys = room.bottom_part(TOUCH).inflate(6, 0).move(0, 3)
        side = min(room.width, room.height - TOUCH - 2)
        bezel = Rect.at((room.center_x, self.keys.top - 5), side, side, "midbottom")
        bezel = bezel.move(0, (room.top - bezel.top) / 2)
        metalwork.recess(painter, bezel, BLACK, 9)
        self.grid = RetinaGrid(painter, bezel.inflate(-4, -4))

    def draw(self, painter: Painter) -> None:
        """The keys and the tray lie round the monitor, so they are drawn first."""
        self.draw_cached(painter, self.rect, self._keys_and_tray_state(), self._draw_keys_and_tray)
        self._draw_monitor(painter)
        if self.has_tray:
            self._mark_slide_on_show(painter)

    def _draw_keys_and_tray(self, painter: Painter) -> None:
        """There is room for one row, so the two bays that have the monitor share its keys out between them."""
        names = ["flip", "clear", "webcam"] if self.alone else list(DRAWING_KEYS)
        if self.switches_across:  # a touch always flips, so there is no tool to choose
            names = ["clear"]
        if self.console.sees_colour:
            names.append("pen")
        if lesson := self.console.lesson:
            names = [name for row in KEY_ROWS for name in row if name in lesson.offer]
        if names:
            self.key_row(painter, self.keys, names)
        if self.has_tray:
            self._draw_tray(painter)

    def _draw_tray(self, painter: Painter) -> None:
        count = len(self.console.slides)
        page = self._slides_on_page()
        heading = self.tray.inflate(6, 0).row(self.tray.bottom + 5, TOUCH)
        self._draw_tray_heading(painter, heading, f"{page.start + 1}-{page.stop}")
        if not count:
            painter.paragraph(_("What you teach collects here"), self.tray.inflate(-12, -12), 11, DIM)
        across = 2 if count <= 6 and self.alone else 3  # a few slides have room for long names
        self._draw_slides(painter, across, across + 1)


class PhoneResponse(ResponseCabinet):
    def _room_for_keys(self, painter: Painter, title: str) -> tuple[Rect, int]:
        area = self.keys.inflate(-6, -4)
        return area, max(1, round(area.height / TOUCH))


class PhoneWord(WordCabinet):
    def _lay_out(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, ENAMEL)
        area = self.rect.inflate(-12, -12)
        self.controls = area.bottom_part(62)
        self.screen, self.readout = side_by_side(area.row(area.top, area.height - 69), [2, 1], 7)
        self.word_selector, self.stem_selector = side_by_side(self.controls.inflate(-6, 0).move(0, 19), [3, 5], 4)
        self.writing = self.readout.inflate(-12, -16)


class PlaneScope(PlaneCabinet):
    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, ENAMEL)
        area = self.rect.inflate(-10, -12)
        side = min(area.height, area.width - 76)
        bezel = Rect.at((area.right - 2, area.center_y), side, side, "midright")
        self.controls = Rect(area.left, bezel.top - 2, area.width - side - 8, min(side + 4, 240))
        self.screen = bezel.inflate(-8, -8)
        metalwork.recess(painter, bezel, BLACK, 8)

    def draw(self, painter: Painter) -> None:
        names = (*PLANE_KEYS, *self._keys_of_the_rule)
        self.keys_at(painter, equal_rows(self.controls, len(names), 2), names, 13)
        self._show_screen(painter)


class PlaneReadout(PlaneCabinet):
    name = "readout"

    def draw_background(self, painter: Painter) -> None:
        self.readout = self.rect.inflate(-4, -4)
        metalwork.recess(painter, self.readout, GLASS, 6)

    def draw(self, painter: Painter) -> None:
        self._draw_readout(painter)


class PlaneDetails(PlaneReadout):
    """With a bay to itself it has keys too, so that its picture can be watched as the rule runs."""

    def draw_background(self, painter: Painter) -> None:
        self.controls = self.rect.bottom_part(TOUCH)
        self.readout = self.rect.row(self.rect.top, self.rect.height - TOUCH).inflate(-4, -4)
        metalwork.recess(painter, self.readout, GLASS, 6)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        self.key_row(painter, self.controls, ("run", "step", "zero", *self._keys_of_the_rule), 13)


class PlaneChoices(PlaneCabinet):
    name = "choices"

    def draw_background(self, painter: Painter) -> None:
        metalwork.recess(painter, self.rect.inflate(-4, -4))

    def draw(self, painter: Painter) -> None:
        area = self.rect.inflate(-20, 0)
        pitch = min(74, (area.height - 68) / 2.7)
        self._draw_choices(painter, area.row(area.top + 24 - pitch, TOUCH), pitch)
