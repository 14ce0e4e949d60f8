"""What lies over the panel: dialogs, and the table of keys."""

import math
from collections.abc import Callable
from functools import partial

from ...console.controls import GROUPS
from ...console.dialogs import LETTER_KEYS, LONGEST_ENTRY, Entry, Menu, Option
from ...console.host_requests import Switch
from ...console.offers import is_listed, keys_of
from ...console.operating import choose, press, type_text
from ...i18n.language import N_, _
from . import metalwork
from .canvas import Colour
from .colours import BLACK, ENAMEL, ENGRAVED, GLASS, GREEN, IVORY, NEON, PHOSPHOR, RED, SLATE, lighter
from .geometry import Point, Rect, equal_columns, side_by_side
from .hotspot import Hotspot, Role
from .key_names import key_caps
from .painter import LINE_SPACING, Painter
from .part import StillPart

KEY_ROW_HEIGHT = 20.5
KEY_COLUMN_WIDTH = 390
PAGER_HEIGHT = 36
COUNTER_WIDTH = 70
DARK_RED = lighter(RED, -0.35)
VEIL = 155  # how much all else is darkened, out of 255
# Translators: the rows of the keyboard on the screen, parted by spaces. Add your alphabet's letters.
LETTER_ROWS = N_("qwertyuiop asdfghjkl' zxcvbnm,.-")


class Overlays(StillPart):
    name = "overlays"
    _page_of_keys = 0

    @property
    def covering(self) -> bool:
        return self.console.dialogs.current is not None or Switch.HELP in self.console.switches

    def draw(self, painter: Painter) -> None:
        if self.covering:
            painter.canvas.darken(painter.box(self.rect), VEIL)
            self.add_plain_spot(self.rect, self._click_outside, _("CLOSE"), Role.BACKDROP)
            self._draw_what_is_open(painter)

    def close(self) -> None:
        self.operate("close")

    def _click_outside(self) -> None:
        """Writing stays open: on a phone, this is how the keyboard is put away."""
        dialog = self.console.dialogs.current
        if not (isinstance(dialog, Entry) and dialog.typed):
            self.close()

    def _draw_what_is_open(self, painter: Painter) -> None:
        match self.console.dialogs.current:
            case Menu() as menu:
                self._draw_menu(painter, menu)
            case Entry() as entry:
                self._draw_entry(painter, entry)
            case None:
                self.draw_card(painter)

    @property
    def _pager_height(self) -> float:
        return max(PAGER_HEIGHT, self.style.finger + 8)

    def room_on_plate(self, wanted: float) -> float:
        return min(wanted, self.rect.width - 12) - 2 * self.style.margin

    def _heading_height(self, painter: Painter, text: str, width: float) -> float:
        return 56 + (painter.paragraph_height(text, self.style.dialog_text, width) + 8 if text else 0)

    def draw_plate(
        self, painter: Painter, title: str, text: str, width: float, height: float, close_key: bool = True
    ) -> Rect:
        """A plate with a title and some words. Returns the room that is left on it: this size, if that fits."""
        around = self._heading_height(painter, text, width) + 16
        plate = Rect.at(self.rect.center, width + 2 * self.style.margin, min(around + height, self.rect.height - 4))
        if isinstance(self.console.dialogs.current, Entry) and self._host_has_a_text_box:
            plate = plate.row(self.rect.top + 2, plate.height)  # a phone's keyboard will cover the lower half
        painter.fill(plate.inflate(5, 5), BLACK, 3)
        metalwork.sheet(painter, plate, lighter(ENAMEL, 0.2))
        if self.style.margin > metalwork.SCREW_INSET + 4:
            metalwork.screws(painter, plate)
        self.add_plain_spot(plate, lambda: None, f"{title}. {text}", Role.BACKDROP)  # only a click beside it closes it
        inside = plate.inflate(-2 * self.style.margin, 0)
        heading = Rect.at((inside.left, plate.top + 30), width, max(30, self.style.finger), "midleft")
        if close_key:
            self.key(painter, heading.right_part(84), "close", size=self.style.dialog_text - 2)
            heading = heading.left_part(width - 92)
        painter.block(title, heading, 1.45 * self.style.dialog_text, BLACK, "midleft")
        painter.paragraph(text, inside.move(0, 54), self.style.dialog_text, ENGRAVED)
        return inside.row(plate.top + around - 16, plate.height - around)

    def _small_key(
        self, painter: Painter, rect: Rect, label: str, act: Callable[[], object], colour: Colour = IVORY
    ) -> Hotspot:
        return self.plain_key(painter, rect, label, act, colour, 14, "mono")

    def _draw_pager(self, painter: Painter, row: Rect, page: int, pages: int, turn_to: Callable[[int], None]) -> None:
        back, middle, forth = equal_columns(row, 3, 4)
        self._small_key(painter, back, "◀", partial(turn_to, (page - 1) % pages)).label = _("Previous")
        self._small_key(painter, forth, _("MORE"), partial(turn_to, (page + 1) % pages), GREEN)
        painter.text(f"{page + 1}/{pages}", middle.center, 14, ENGRAVED)

    # Menus

    def _draw_menu(self, painter: Painter, menu: Menu) -> None:
        def scroll(place: Point, by: int) -> None:
            press(self.console, "Up" if by > 0 else "Down")

        width = self.room_on_plate(980 if any(len(option.detail) > 30 for option in menu.options) else 560)
        room = self.rect.height - 36 - self._heading_height(painter, menu.text, width)
        columns = _option_columns(menu, width)
        heights = [max(self.style.finger, _option_height(painter, option, columns)) for option in menu.options]
        pager = self._pager_height
        pages = _pages(heights, room if sum(heights) <= room else room - pager)
        page = next(number for number, places in enumerate(pages) if menu.cursor in places)
        height = max(sum(heights[place] for place in places) for places in pages)
        area = self.draw_plate(painter, menu.title, menu.text, width, height + (pager if len(pages) > 1 else 0))
        y = area.top
        for place in pages[page]:
            option = menu.options[place]
            row = area.row(y, heights[place])
            self.draw_key(painter, row.inflate(0, -2), NEON if self.marks(menu, place) else IVORY)
            _write_option(painter, row, option, columns)
            label = f"{option.label} {option.detail}".strip()
            spot = self.add_plain_spot(row, partial(choose, self.console, place), label)
            spot.wheel = scroll
            spot.suggested = place == menu.cursor
            y = row.bottom
        if len(pages) > 1:

            def turn_to(number: int) -> None:
                menu.move_cursor(pages[number].start - menu.cursor)

            self._draw_pager(painter, area.bottom_part(pager - 8), page, len(pages), turn_to)

    def marks(self, menu: Menu, place: int) -> bool:
        return place == menu.cursor

    # Text entries

    @property
    def _host_has_a_text_box(self) -> bool:
        """If so, it lays that over the field, and the device brings its own keyboard."""
        return LETTER_KEYS in self.console.absent

    def _draw_entry(self, painter: Painter, entry: Entry) -> None:
        width = self.room_on_plate(620)
        size = 20 if entry.longest <= LONGEST_ENTRY else 14
        lines = len(painter.wrap("m" * entry.longest, size, width - 24))
        if lines > 1:
            lines += 1  # words that wrap leave gaps
        box_height = lines * size * LINE_SPACING + 14
        note_height = max(38, painter.paragraph_height(entry.complaint, 13, width - COUNTER_WIDTH) + 4)
        rows = self.letter_rows()
        spare = self.rect.height - self._heading_height(painter, entry.text, width) - box_height - note_height - 32
        pitch = max(20, min(max(42, self.style.finger + 3), spare / (len(rows) + 1)))
        height = box_height + note_height + pitch * (len(rows) + 1)
        area = self.draw_plate(painter, entry.title, entry.text, width, height)
        field = area.row(area.top, box_height)
        self._draw_field(painter, entry, field, size, lines)
        self._draw_complaint_and_counter(painter, entry, area.row(field.bottom + 4, 0))
        self.draw_keyboard(painter, entry, area.row(field.bottom + note_height + 2, pitch - 3))

    def _draw_field(self, painter: Painter, entry: Entry, field: Rect, size: float, lines: int) -> None:
        metalwork.recess(painter, field, GLASS)
        self.add_plain_spot(field, lambda: None, entry.title, Role.FIELD)
        if not self._host_has_a_text_box:
            written = painter.wrap(entry.typed + "_", size, field.width - 24)[-lines:]
            painter.paragraph("\n".join(written), field.inflate(-24, -14), size, PHOSPHOR)

    def _draw_complaint_and_counter(self, painter: Painter, entry: Entry, row: Rect) -> None:
        count = f"{len(entry.typed)}/{entry.longest}"
        painter.text(count, (row.right, row.top), 13, DARK_RED if entry.is_too_long else ENGRAVED, "topright")
        painter.paragraph(entry.complaint, row.left_part(row.width - COUNTER_WIDTH), 13, DARK_RED)

    def letter_rows(self) -> list[str]:
        return [] if self._host_has_a_text_box else ["1234567890", *_(LETTER_ROWS).split()]

    def draw_keyboard(self, painter: Painter, entry: Entry, row: Rect) -> None:
        """For those who have only a pointer. `row` is the place of the top row."""
        console = self.console
        for letters in self.letter_rows():
            for letter, rect in zip(letters, equal_columns(row, len(letters), 3)):
                cap = letter.upper() if entry.capitals else letter
                self._small_key(painter, rect, cap, partial(type_text, console, cap))
            row = row.move(0, row.height + 3)
        shift, space, backspace, enter = side_by_side(row, [1.5, 4, 1.5, 3], 3)
        self._small_key(painter, enter, _("ENTER"), partial(press, console, "Return"), GREEN)
        if self._host_has_a_text_box:
            return
        self._small_key(painter, shift, "⇧", entry.swap_case, NEON if entry.capitals else SLATE).label = _("Capitals")
        self._small_key(painter, space, "", partial(type_text, console, " ")).label = _("Space bar")
        self._small_key(painter, backspace, "←", partial(press, console, "Backspace"), SLATE).label = _("Rub out")

    # The table of keys

    def draw_card(self, painter: Painter) -> None:
        """What is open, if no dialog is."""
        rows: list[tuple[str, str]] = []  # a group's title has no keys
        for title, controls in GROUPS.items():
            if listed := [control for control in controls if is_listed(self.console, control.name)]:
                rows.append(("", _(title)))
                rows += [(key_caps(keys_of(self.console, control.name)), _(control.tip)) for control in listed]
        text = _("With two keys, the first goes up or on, and the second back. ⇧ is Shift.")
        width = self.room_on_plate(1268)
        across = max(1, int(width // KEY_COLUMN_WIDTH))
        stacked = width < KEY_COLUMN_WIDTH  # the words stand below their keys
        pitch = 36 if stacked else KEY_ROW_HEIGHT
        pager = self._pager_height
        room = self.rect.height - 44 - pager - self._heading_height(painter, text, width)
        down = min(math.ceil(len(rows) / across), max(1, int(room // pitch)))
        pages = math.ceil(len(rows) / (across * down))
        page = self._page_of_keys % pages
        height = down * pitch + 12
        area = self.draw_plate(painter, _("Keys"), text, width, height + (pager if pages > 1 else 0))
        metalwork.recess(painter, area.row(area.top, height), GLASS)
        columns = equal_columns(area.inflate(-20, 0), across, 12)
        for place, (keys, words) in enumerate(rows[page * across * down :][: across * down]):
            column = columns[place // down]
            y = area.top + 6 + (place % down + 0.5) * pitch
            if keys and stacked:
                painter.text(keys, (column.left, y - 7), 12, IVORY, "midleft")
                painter.text(words, (column.left, y + 8), 12, PHOSPHOR, "midleft", room=column.width)
            elif keys:
                painter.text(keys, (column.left, y), 13, IVORY, "midleft", room=108)
                painter.text(words, (column.left + 112, y), 13, PHOSPHOR, "midleft", room=column.width - 112)
            else:
                painter.text(words.upper(), (column.left, y), 14, NEON, "midleft", "engraved")
        if pages > 1:
            self._draw_pager(painter, area.bottom_part(pager - 8), page, pages, self._turn_keys_to)

    def _turn_keys_to(self, page: int) -> None:
        self._page_of_keys = page


def _option_columns(menu: Menu, width: float) -> tuple[float, float]:
    """The widths for an option's label and for its detail. On a narrow plate both are whole, one above the other."""
    room = width - 28
    if not any(option.detail for option in menu.options) or room < 480:
        return room, room
    label = min(room * 0.45, 10 * max(len(option.label) for option in menu.options) + 8)
    return label, room - label - 12


def _option_height(painter: Painter, option: Option, columns: tuple[float, float]) -> float:
    label = painter.paragraph_height(option.label, 16, columns[0])
    detail = painter.paragraph_height(option.detail, 13, columns[1]) if option.detail else 0
    stacked = columns[0] == columns[1]
    return 15 + (label + detail if stacked else max(label, detail))


def _write_option(painter: Painter, row: Rect, option: Option, columns: tuple[float, float]) -> None:
    inside = Rect.at(row.center, row.width - 28, _option_height(painter, option, columns) - 15).move(0, -1)
    bottom = painter.paragraph(option.label, inside.left_part(columns[0]), 16, BLACK)
    top = bottom if columns[0] == columns[1] else inside.top + 2
    painter.paragraph(option.detail, inside.right_part(columns[1]).row(top, 0), 13, ENGRAVED)


def _pages(heights: list[float], room: float) -> list[range]:
    """Fills each page with as many rows as fit, and with one at least."""
    starts = [0]
    used = 0.0
    for place, height in enumerate(heights):
        if used and used + height > room:
            starts.append(place)
            used = 0
        used += height
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(heights)])]
