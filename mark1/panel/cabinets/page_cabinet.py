"""The page cabinet: a dropped page, with a box around each mark and a ring around the one on the monitor."""

import numpy as np

from ...answering.reading import NO_LABEL
from ...console.actions.page import show_mark
from ...console.page import OpenPage
from ...i18n.language import _, class_name
from ..kit import metalwork
from ..kit.colours import BLACK, INK, NEON, WHITE
from ..kit.geometry import Point, Rect, nearest
from ..kit.hotspot import Hotspot
from ..kit.painter import Painter
from ..kit.part import StillPart

MOST_TAGGED = 200  # on a fuller page there is no room for every answer
SMALLEST_TAG = 9
LARGEST_TAG = 15


class PageCabinet(StillPart):
    name = "page"
    _shown: object = None  # the trial that was on show when the page was last drawn

    def draw_background(self, painter: Painter) -> None:
        self.well = self.style.housing(painter, self.rect, _("PAGE"), "").inside
        metalwork.recess(painter, self.well)

    def draw(self, painter: Painter) -> None:
        console = self.console
        # Every change to the machine puts a new trial on show. While it runs, the answers are left out.
        shown = None if console.playback.running else console.monitor.shown
        if shown is not self._shown:
            self._cache.clear()
        self._shown = shown
        self.draw_cached(painter, self.well, (console.page, console.showing_a_mark), self._draw_page)

    def _draw_page(self, painter: Painter) -> None:
        page = self.console.page
        assert page
        inside = self.well.inflate(-12, -12)
        heading = inside.row(inside.top, 20)
        words = _("Mark {number} of {count}").format(number=page.number + 1, count=len(page.marks))
        self.pager(painter, heading.left_part(min(190, heading.width - 62)), "mark", words)
        self.key(painter, heading.right_part(56), "clear", label=_("CLOSE")).tip = _("Put the page away")

        room = inside.row(heading.bottom + 6, inside.bottom - heading.bottom - 6)
        rows, columns = page.picture.shape
        zoom = min(room.width / columns, room.height / rows)
        sheet = Rect.at(room.center, columns * zoom, rows * zoom)
        painter.picture(page.picture, sheet, smooth=True)
        corners = page.boxes * np.tile((sheet.width, sheet.height), 2) + np.tile(sheet.top_left, 2)
        boxes = [Rect(left, top, right - left, bottom - top).inflate(4, 4) for left, top, right, bottom in corners]
        for box in boxes:
            painter.outline(box, INK, 1, 2)
        if self.console.showing_a_mark:
            painter.outline(boxes[page.number].inflate(8, 8), BLACK, 5, 7)
            painter.outline(boxes[page.number].inflate(6, 6), NEON, 3, 6)
        if len(boxes) <= MOST_TAGGED and not self.console.playback.running:
            self._draw_answers(painter, page, boxes, room)
        self._add_spot(sheet, boxes)

    def _draw_answers(self, painter: Painter, page: OpenPage, boxes: list[Rect], room: Rect) -> None:
        usual = float(np.median([max(box.width, box.height) for box in boxes]))
        if usual < 1.5 * SMALLEST_TAG:
            return
        size = painter.legible(float(np.clip(0.35 * usual, SMALLEST_TAG, LARGEST_TAG)))
        for number, (box, light) in enumerate(zip(boxes, page.lights)):
            answer = class_name(self.hardware.look(light).response or NO_LABEL)
            width = min(painter.text_width(answer, size, "mono") + 5, max(box.width, usual))
            tag = Rect.at((box.center_x, box.top), width, size + 2, "midbottom").moved_inside(room)
            ringed = number == page.number and self.console.showing_a_mark
            painter.fill(tag, NEON if ringed else INK, 2)
            painter.text(answer, tag.center, size, BLACK if ringed else WHITE, room=width - 2)

    def _add_spot(self, sheet: Rect, boxes: list[Rect]) -> None:
        middles = np.array([box.center for box in boxes])

        def press(place: Point, right_button: bool) -> None:
            self.operate("mark", nearest(middles, place), act=show_mark)

        def scroll(place: Point, by: int) -> None:
            self.operate("mark", -by)

        self.spots.append(Hotspot(sheet, None, press, wheel=scroll, label=_("PAGE")))  # a tooltip would hide the marks


class PageOnTheDesk(PageCabinet):
    """Where the page goes while an open A-unit needs the plugboard."""

    def draw_background(self, painter: Painter) -> None:
        self.well = self.rect
        metalwork.recess(painter, self.well)
