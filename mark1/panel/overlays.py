"""What lies over the panel: tooltips, dialogs and the table of keys."""

from functools import partial

from ..console.controls import CONTROLS, GROUPS
from ..console.dialogs import Entry, Menu
from ..console.host import Switch
from ..console.operating import choose, press
from .drawing import metalwork
from .drawing.colours import BLACK, DIM, ENAMEL, ENGRAVED, GLASS, IVORY, NEON, PHOSPHOR, WELL, lighter
from .drawing.painter import Painter
from .geometry import Point, Rect
from .part import Hotspot, Part, draw_key

MENU_ROWS = 11
MENU_ROW_HEIGHT = 36
KEY_ROW_HEIGHT = 22
KEY_SIGNS = {"Right": "→", "Left": "←", "Up": "↑", "Down": "↓", "PageUp": "PgUp", "PageDown": "PgDn"}


def key_caps(keys: str) -> str:
    """Writes a control's keys briefly: `Shift+Right` becomes ⇧→."""
    caps = []
    for key in keys.split():
        plain = key.removeprefix("Shift+")
        cap = KEY_SIGNS.get(plain, plain)
        caps.append(cap if plain == key else f"⇧{cap}")
    return "  ".join(caps)


class Overlays(Part):
    name = "overlays"
    turns = ()

    @property
    def open(self) -> bool:
        """Whether a dialog or the table of keys covers the panel."""
        return self.console.dialogs.current is not None or Switch.HELP in self.console.switches

    def draw(self, painter: Painter) -> None:
        if not self.open:
            return
        painter.canvas.darken(painter.box(self.rect), 150)
        self.add_plain_spot(self.rect, partial(self.operate, "close"))
        match self.console.dialogs.current:
            case Menu() as menu:
                self._draw_menu(painter, menu)
            case Entry() as entry:
                self._draw_entry(painter, entry)
            case None:
                self._draw_table_of_keys(painter)

    def draw_tooltip(self, painter: Painter, spot: Hotspot, pointer: Point) -> None:
        if spot.control is None:
            return
        control = CONTROLS[spot.control]
        words = f"{spot.tip or control.tip}  [{key_caps(spot.keys or control.keys)}]"
        size = 16 if Switch.LARGE in self.console.switches else 13
        room = 34 * size
        width = max(len(line) for line in painter.wrap(words, size, room)) * size * 0.62 + 18
        height = painter.paragraph_height(words, size, room) + 10
        x, y = pointer
        box = Rect(x + 12, y + 20, width, height)
        if box.bottom > self.rect.bottom:
            box = box.row(y - 10 - height, height)
        box = box.moved_inside(self.rect)
        painter.fill(box.inflate(2, 2), BLACK, 4)
        painter.fill(box, (255, 248, 214), 3)
        painter.paragraph(words, Rect(box.left + 8, box.top + 4, room, 0), size, ENGRAVED)

    def _draw_plate(self, painter: Painter, title: str, text: str, width: float, height: float) -> Rect:
        """A plate with a title and some words. Returns the room that is left on it, which is `height` high."""
        plate = Rect.at(self.rect.center, width, 84 + painter.paragraph_height(text, 14, width - 48) + height)
        painter.fill(plate.inflate(4, 4), BLACK, 7)
        painter.fill(plate, lighter(ENAMEL, 0.12), 5)
        metalwork.screws(painter, plate, 10)
        self.add_plain_spot(plate, lambda: None)  # only a click beside the plate closes it
        inside = plate.inflate(-48, 0)
        painter.text(title, (inside.left, plate.top + 28), 20, BLACK, "midleft", room=width - 130)
        self.key(painter, inside.right_part(68).row(plate.top + 16, 25), "close")
        bottom = painter.paragraph(text, inside.move(0, 48), 14, ENGRAVED)
        return inside.row(bottom + 12, height)

    def _draw_menu(self, painter: Painter, menu: Menu) -> None:
        def scroll(place: Point, by: int) -> None:
            press(self.console, "Up" if by > 0 else "Down")

        first = max(0, min(menu.cursor - MENU_ROWS // 2, len(menu.options) - MENU_ROWS))
        options = menu.options[first : first + MENU_ROWS]
        detailed = any(option.detail for option in options)
        text = menu.text
        if len(menu.options) > MENU_ROWS:
            text += " Scroll for more."
        area = self._draw_plate(painter, menu.title, text, 980 if detailed else 560, MENU_ROW_HEIGHT * len(options))
        metalwork.recess(painter, area)
        label_room = 190 if detailed else area.width - 28
        for place, option in enumerate(options):
            row = area.row(area.top + MENU_ROW_HEIGHT * place, MENU_ROW_HEIGHT)
            chosen = first + place == menu.cursor
            painter.fill(row.inflate(-4, -4), NEON if chosen else lighter(WELL, -0.25), 3)
            ink = BLACK if chosen else IVORY
            painter.text(option.label, (row.left + 14, row.center_y), 16, ink, "midleft", room=label_room)
            ink = ENGRAVED if chosen else DIM
            painter.text(option.detail, (row.left + 214, row.center_y), 13, ink, "midleft", room=row.width - 224)
            spot = self.add_plain_spot(row, partial(choose, self.console, first + place))
            spot.wheel = scroll

    def _draw_entry(self, painter: Painter, entry: Entry) -> None:
        area = self._draw_plate(painter, entry.title, entry.text, 560, 42)
        field = area.left_part(area.width - 84)
        metalwork.recess(painter, field, GLASS)
        with_cursor = entry.typed + "_"
        painter.text(with_cursor, (field.left + 12, field.center_y), 20, PHOSPHOR, "midleft", room=field.width - 20)
        enter = area.right_part(74)
        draw_key(painter, enter, "ENTER", IVORY, 13)
        self.add_plain_spot(enter, partial(press, self.console, "Return"))

    def _draw_table_of_keys(self, painter: Painter) -> None:
        text = "With two keys, the first goes up or on, and the second back. ⇧ is Shift."
        area = self._draw_plate(painter, "Keys", text, 1240, 560)
        metalwork.recess(painter, area, GLASS)
        column_width = area.width / 3
        x = area.left + 14
        y = area.top + 8
        for title, controls in GROUPS.items():
            if y + KEY_ROW_HEIGHT * (len(controls) + 1) > area.bottom:
                x += column_width
                y = area.top + 8
            painter.text(title.upper(), (x, y + 11), 14, NEON, "midleft", "engraved")
            for control in controls:
                y += KEY_ROW_HEIGHT
                painter.text(key_caps(control.keys), (x, y + 11), 13, IVORY, "midleft", room=84)
                painter.text(control.tip, (x + 88, y + 11), 13, PHOSPHOR, "midleft", room=column_width - 108)
            y += KEY_ROW_HEIGHT + 10
