"""The sensory cabinet: the monitor that shows the S-units, the scene, and the slide tray."""

import numpy as np

from ...answering import inference
from ...answering.weight_images import heat_map
from ...console import dial_readings
from ...console.actions import show
from ...console.host_requests import Switch
from ...console.hues import painted_slide
from ...console.monitor import Monitor, Stage, Tool
from ...console.offers import offered
from ...console.selection import TRAY_PAGE, Pointed
from ...console.signal_path import SignalPath
from ...errors import Mark1Error
from ...hardware.retina import SIDE
from ...hardware.wiring import blocks_across
from ...i18n.language import _, class_name, number
from ..kit import metalwork, sprites
from ..kit.canvas import Colour
from ..kit.colours import BLACK, DIM, ENGRAVED, GLASS, IVORY, NEON, RED, WHITE, mix, sign_colour
from ..kit.geometry import Point, Rect, table
from ..kit.hotspot import Hotspot
from ..kit.painter import Painter
from ..kit.part import Cabinet
from ..kit.retina_grid import RetinaGrid

KEY_ROWS = (("draw", "erase", "flip"), ("clear", "webcam"))
TRAY_HEIGHT = 170  # with the scene and the keys above it
TRAY_WIDTH = 212
WEBCAM_KEYS = ("webcam", "camera")
FAINT_GLOW = (96, 140, 132)
SCENE_PIXELS = 400  # a larger picture is thinned out before it is shrunk to the scene's window


def nothing_on_show(monitor: Monitor) -> bool:
    return not monitor.shown.light.any() and monitor.shown.target is None and monitor.slide is None


class SensoryCabinet(Cabinet):
    name = "sensory"
    _scene_of: object = None  # the trial that `_scene_picture` belongs to
    _last_flipped: list[int] | None = None

    def background_state(self) -> object:
        return self._lesson_needs_the_tray()

    @property
    def switches_across(self) -> int:
        """Where each A-unit has a square of several cells to itself, that square is worked as one switch. Else 0."""
        across = blocks_across(self.hardware.plugboard)
        return across if across < SIDE else 0

    def _lesson_needs_the_tray(self) -> bool:
        return bool(self.console.lesson and "slide" in self.console.lesson.offer)

    def draw_background(self, painter: Painter) -> None:
        self.draw_cabinet(painter)
        inside = self.inside
        if inside.width > inside.height + TRAY_WIDTH:  # zoomed: the rest stands beside the monitor
            bezel = inside.left_part(inside.height)
            rest = inside.right_part(inside.width - bezel.width - 12)
        else:
            smallest_monitor = 140 if self._lesson_needs_the_tray() else 215
            has_room_for_the_tray = inside.height >= TRAY_HEIGHT + smallest_monitor and not painter.smallest
            keys_height = 92 if self._lesson_needs_the_tray() else 56  # with a row that turns the slides
            side = min(inside.width, inside.height - (TRAY_HEIGHT if has_room_for_the_tray else keys_height))
            bezel = Rect.at((inside.center_x, inside.top), side, side, "midtop")
            rest = inside.bottom_part(inside.height - side - 7)
        metalwork.recess(painter, bezel, BLACK, 9)
        self.grid = RetinaGrid(painter, bezel.inflate(-8, -8))
        self.rest = rest
        self.has_tray = rest.height >= TRAY_HEIGHT - 8 and rest.width >= 200
        self.keys = rest.row(rest.top, min(28, rest.height / 2 - 1))
        if self.has_tray:
            self._lay_out_scene_and_tray(painter, rest)

    def _lay_out_scene_and_tray(self, painter: Painter, room: Rect) -> None:
        self.scene = Rect(room.left + 1, room.top + 2, 54, 54)
        self.keys = self.keys.right_part(room.width - 62)
        self.tray = room.inflate(-2, 0).row(room.top + 84, min(room.height - 85, room.width))
        metalwork.recess(painter, self.scene, BLACK, 2)
        metalwork.recess(painter, self.tray)
        metalwork.engrave(painter, _("SCENE"), (self.scene.center_x, self.scene.bottom + 13), room=60)

    def state(self) -> object:
        shows_weights = self.console.selection.r_unit is not None
        return self.console.monitor.shown, shows_weights and self.console.motion, self.console.wiring_version

    def draw(self, painter: Painter) -> None:
        self.add_plate_spot()
        self._draw_monitor(painter)
        with_rims = self.rest.inflate(4, 4)  # a key may be rounded to a pixel beyond its place
        self.draw_cached(painter, with_rims, self._keys_and_tray_state(), self._draw_keys_and_tray)
        if self.has_tray:
            self._draw_scene(painter)
            self._mark_slide_on_show(painter)

    # The monitor

    def _draw_monitor(self, painter: Painter) -> None:
        monitor = self.console.monitor
        selection = self.console.selection
        dead = self.hardware.retina.dead
        if selection.r_unit is not None:
            self._draw_weights(painter, selection.r_unit)
        else:
            self._draw_cells(painter)
            if monitor.sketch:
                self._draw_ink(painter, monitor.sketch.picture)
        if self.switches_across:
            for switch in table(self.grid.rect, self.switches_across, self.switches_across, 0):
                painter.outline(switch, FAINT_GLOW, 1.5)
        cross = sprites.cross(painter.pixels(self.grid.pitch * 0.55))
        for centre in self.grid.centres[dead]:
            painter.sprite(cross, centre)
        if self.path:
            self._draw_path(painter, self.path)
        elif selection.a_unit is not None:
            self._draw_plugs(painter, selection.a_unit)
        if nothing_on_show(monitor) and not selection.inspecting and not self.path and offered(self.console, "draw"):
            self._draw_invitation(painter)
        label = _("The monitor: touch a switch") if self.switches_across else _("The monitor: draw here")
        pad = Hotspot(self.grid.rect, self._tool, self._press, self._drag, label=label)
        pad.tip = ""  # a tooltip would cover the drawing
        pad.takes_pen = True
        pad.unit_at = lambda place: Pointed("S", self.grid.cell_at(place))
        self.spots.append(pad)

    @property
    def _tool(self) -> Tool:
        return Tool.FLIP if self.switches_across else self.console.monitor.tool

    def _draw_invitation(self, painter: Painter) -> None:
        plate = Rect.at(self.grid.rect.center, self.grid.rect.width - 8, 30)
        if self.hardware.retina.dead.any() or self.switches_across:  # their marks would cross the words
            painter.fill(plate, GLASS, 4)
        painter.label(_("TOUCH A SWITCH") if self.switches_across else _("DRAW HERE"), plate, 17, FAINT_GLOW, "plate")

    def _draw_path(self, painter: Painter, path: SignalPath) -> None:
        """While the pointer is on the monitor itself nothing is dimmed, so that a drawing stays in view."""
        pitch = self.grid.pitch
        if path.start.layer == "S":
            painter.outline(Rect.at(self.grid.centres[path.start.number], pitch + 2, pitch + 2), WHITE, 1.2, 2)
            return
        self.dim(painter, self.grid.rect)
        if path.start.layer == "A":
            self._draw_plugs(painter, path.start.number)
            return
        corners = [self.grid.corners[cell] for cell in np.flatnonzero(path.cells)]
        painter.canvas.sprites([sprites.cell(painter.pixels(pitch), sprites.CELL_LEVELS)] * len(corners), corners)

    def _draw_cells(self, painter: Painter) -> None:
        """A cell glows faintly with the light on it, and fully when its S-unit is on."""
        monitor = self.console.monitor
        brightness = monitor.shown.light / 255 * 0.45
        if monitor.stage >= Stage.S_UNITS:
            brightness[self.hardware.retina.dead] = 0
            brightness[monitor.shown.s_units] = 1
        if monitor.sketch or self.console.selection.a_unit is not None:
            brightness *= 0.45  # so that the ink, or the A-unit's plugs, stand out
        self.grid.draw(painter, self.ease("phosphor", brightness, 0.02), self.console.sees_colour)

    def _draw_weights(self, painter: Painter, r_unit: int) -> None:
        """The bank's weights carried back to the retina, with the lit cells marked + or − by how they count."""
        weights = inference.projection(self.hardware, dial_readings.wipers(self.console, r_unit))
        painter.picture(heat_map(weights), self.grid.rect)
        for cell in np.flatnonzero(self.console.monitor.shown.s_units):
            painter.sign(self.grid.centres[cell], np.sign(weights[cell]), 0.7 * self.grid.pitch, WHITE)

    def _draw_ink(self, painter: Painter, picture: np.ndarray) -> None:
        ink = np.full((*picture.shape, 4), (*(self.console.pen_colour or NEON), 0), np.uint8)
        ink[:, :, 3] = 255 - picture  # white paper is clear
        painter.picture(ink, self.grid.rect, smooth=True)

    def _draw_plugs(self, painter: Painter, a_unit: int) -> None:
        plugboard = self.hardware.plugboard
        for wire in plugboard.wires_to(a_unit):
            s_unit, _, sign = plugboard[wire]
            lit = self.console.monitor.shown.s_units[s_unit]
            colour = mix(sign_colour(sign), GLASS, 0 if lit else 0.45)
            painter.sprite(sprites.plug(painter.pixels(self.grid.pitch), colour, sign), self.grid.centres[s_unit])

    def _press(self, place: Point, right_button: bool) -> None:
        self._last_flipped = None
        self.console.selection.stop_inspecting()
        self._drag(place, place, right_button)

    def _drag(self, start: Point, end: Point, right_button: bool) -> None:
        if self._tool is not Tool.FLIP:
            self.operate("draw", self.grid.share(start), self.grid.share(end), right_button, act=show.stroke)
        elif (cells := self._cells_of_switch_at(end)) != self._last_flipped:
            self._last_flipped = cells
            self.operate("flip", *cells, act=show.flip)

    def _cells_of_switch_at(self, place: Point) -> list[int]:
        cell = self.grid.cell_at(place)
        if not self.switches_across:
            return [cell]
        board = self.hardware.plugboard
        (a_unit,) = board.a_unit[board.s_unit == cell]
        return board.s_unit[board.wires_to(a_unit)].tolist()

    # The scene in front of the camera

    def _draw_scene(self, painter: Painter) -> None:
        shown = self.console.monitor.shown
        if self._scene_of is not shown:
            self._scene_of = shown
            picture = self._original_picture()
            if picture is None:
                picture = self._picture_of(shown.light)
            step = max(1, max(picture.shape) // SCENE_PIXELS)
            self._scene_picture = picture[::step, ::step]
        painter.picture(self._scene_picture, self.scene, smooth=len(self._scene_picture) > SIDE)

    def _picture_of(self, light: np.ndarray) -> np.ndarray:
        return painted_slide(light) if self.console.sees_colour else light.reshape(SIDE, SIDE)

    def _original_picture(self) -> np.ndarray | None:
        console = self.console
        if console.monitor.picture is not None or console.monitor.slide is None:
            return console.monitor.picture
        if console.playback.running and console.trainer.settings.data.path and console.speed > 4:
            return None  # a photograph takes longer to fetch than it would stay on show
        try:
            return console.slides.picture(console.monitor.slide)
        except Mark1Error:
            return None

    # The keys and the tray

    def _slides_on_page(self) -> range:
        first = self.console.selection.tray_page * TRAY_PAGE
        return range(first, min(first + TRAY_PAGE, len(self.console.slides)))

    def _keys_and_tray_state(self) -> object:
        console = self.console
        page = self._slides_on_page()
        webcam = Switch.WEBCAM in console.switches
        offer = console.lesson and console.lesson.offer
        return console.slides, page, console.monitor.tool, webcam, offer, self.switches_across

    def _draw_keys_and_tray(self, painter: Painter) -> None:
        rows: list[tuple[str, ...]] = list(KEY_ROWS)
        if Switch.WEBCAM in self.console.switches:
            rows[1] = WEBCAM_KEYS
        elif self.console.sees_colour:
            rows[1] += ("pen",)
        if self.switches_across:  # a touch always flips, so there is no tool to choose
            del rows[0]
        pitch = self.keys.height + 2
        for row, names in enumerate(rows):
            self.key_row(painter, self.keys.move(0, pitch * row), names)
        if self.has_tray:
            self._draw_tray(painter)
        elif self.rest.height >= 2 * pitch + 24:
            self.pager(painter, self.keys.row(self.keys.top + 2 * pitch + 2, 22), "slide", _("SLIDE"), ENGRAVED)

    def _draw_tray(self, painter: Painter) -> None:
        count = len(self.console.slides)
        page = self._slides_on_page()
        words = _("{first}-{last} of {count}").format(first=page.start + 1, last=page.stop, count=number(count))
        self._draw_tray_heading(painter, self.keys.row(self.tray.top - 22, 18), words)
        if not count:
            painter.text(_("What you teach collects here"), self.tray.center, 11, DIM, room=self.tray.width - 4)
        rows = 3 if self.tray.height > self.tray.width / 2 else 2
        self._draw_slides(painter, TRAY_PAGE // rows, rows)

    def _draw_tray_heading(self, painter: Painter, heading: Rect, words_for_the_page: str) -> None:
        if len(self.console.slides) > TRAY_PAGE:
            self.pager(painter, heading, "tray", words_for_the_page, ENGRAVED)
        else:
            metalwork.engrave(painter, _("SLIDE TRAY"), heading.center)

    def _draw_slides(self, painter: Painter, across: int, rows: int) -> None:
        self._slide_places = dict(zip(self._slides_on_page(), table(self.tray.inflate(-4, -4), across, rows, 2)))
        for slide in self._slide_places:
            self._draw_slide(painter, slide, IVORY)
            self._add_slide_spot(slide)

    def _label_of(self, slide: int) -> str:
        return class_name(self.console.trainer.classes[self.console.slides.targets[slide]])

    def _draw_slide(self, painter: Painter, slide: int, colour: Colour) -> None:
        rect = self._slide_places[slide]
        painter.fill(rect, colour, 2)
        caption = painter.legible(9) * 1.3
        side = min(rect.width - 4, rect.height - caption - 2)
        window = Rect.at((rect.center_x, rect.top + 2), side, side, "midtop")
        painter.picture(self._picture_of(self.console.slides.light[slide]), window, smooth=True)
        if self.switches_across:  # their patterns reach the edge, and would run into the slide's pale mount
            painter.outline(window, BLACK, 2)
        painter.text(self._label_of(slide), rect.bottom_part(caption).center, 9, ENGRAVED, room=rect.width - 1)

    def _add_slide_spot(self, slide: int) -> None:
        def press(place: Point, right_button: bool) -> None:
            self.operate("slide", slide, act=show.show_slide)

        def scroll(place: Point, by: int) -> None:
            self.operate("tray", -by)

        label = self._label_of(slide)
        tip = _("Show this slide: '{label}'").format(label=label)
        self.spots.append(Hotspot(self._slide_places[slide], "slide", press, wheel=scroll, tip=tip, label=tip))

    def _mark_slide_on_show(self, painter: Painter) -> None:
        """One that was taught by hand gets a key that takes it out of the tray."""
        console = self.console
        slide = console.monitor.slide
        if slide is None or slide not in self._slide_places:
            return
        self._draw_slide(painter, slide, NEON)
        if slide >= len(console.trainer.data.train) and not console.playback.running:
            rect = self._slide_places[slide]
            size = max(15, 0.6 * self.style.finger)
            corner = Rect.at((rect.right + 2, rect.top - 2), size, size, "topright")
            self.key(painter, corner, "remove", slide, label="×", colour=RED, face="fallback").label = _("REMOVE")
