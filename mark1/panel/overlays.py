"""What lies over the panel: tooltips, dialogs and the table of keys."""

from ..console.controls import CONTROLS, GROUPS, choose, press
from ..console.dialogs import Entry, Menu
from .drawing import metalwork
from .drawing.colours import BLACK, DIM, ENAMEL, ENGRAVED, GLASS, IVORY, NEON, PHOSPHOR, WELL, lighter
from .drawing.painter import LINE_SPACING, Painter
from .geometry import Point, Rect
from .part import Hotspot, Part

MENU_ROWS = 11
KEY_SIGNS = {"Shift+": "⇧", "Right": "→", "Left": "←", "PageUp": "PgUp", "PageDown": "PgDn", "Up": "↑", "Down": "↓"}


def key_caps(keys: str) -> str:
    words = [key.replace("Shift+", "⇧") for key in keys.split()]
    return "  ".join("⇧" * word.startswith("⇧") + KEY_SIGNS.get(word.lstrip("⇧"), word.lstrip("⇧")) for word in words)


class Overlays(Part):
    name = "overlays"
    turns = ()

    @property
    def open(self) -> bool:
        """Whether a dialog or the table of keys covers the panel."""
        return self.console.dialog is not None or "help" in self.console.switches

    def draw(self, painter: Painter) -> None:
        dialog = self.console.dialog
        if self.open:
            painter.canvas.darken(painter.box(self.rect), 150)
            self.spots.append(Hotspot(self.rect, "close", lambda *_: self.operate("close"), has_tooltip=False))
        if isinstance(dialog, Menu):
            self._draw_menu(painter, dialog)
        elif isinstance(dialog, Entry):
            self._draw_entry(painter, dialog)
        elif "help" in self.console.switches:
            self._draw_keys(painter)

    def draw_tooltip(self, painter: Painter, spot: Hotspot, pointer: Point) -> None:
        if not spot.has_tooltip:
            return
        control = CONTROLS[spot.control]
        words = f"{spot.tip or control.tip}  [{key_caps(spot.keys or control.keys)}]"
        size = 16 if "large" in self.console.switches else 13
        lines = painter.wrap(words, size, 34 * size)
        box = Rect(
            pointer[0] + 12,
            pointer[1] + 20,
            max(map(len, lines)) * size * 0.62 + 18,
            len(lines) * size * LINE_SPACING + 10,
        )
        if box.bottom > self.rect.bottom:
            box = box.row(pointer[1] - 10 - box.height, box.height)
        box = box.moved_inside(self.rect)
        painter.fill(box.inflate(2, 2), BLACK, 4)
        painter.fill(box, (255, 248, 214), 3)
        painter.paragraph(words, Rect(box.left + 8, box.top + 4, 34 * size, 0), size, ENGRAVED)

    def _draw_box(self, painter: Painter, title: str, text: str, width: float, height: float) -> Rect:
        """A plate with a title and some words. Returns the room that is left, `height` high."""
        words = len(painter.wrap(text, 14, width - 48)) * 14 * 1.3
        box = Rect.at(self.rect.center, width, 84 + words + height)
        painter.fill(box.inflate(4, 4), BLACK, 7)
        painter.fill(box, lighter(ENAMEL, 0.12), 5)
        metalwork.screws(painter, box, 10)
        self.spots.append(Hotspot(box, "close", lambda *_: None, has_tooltip=False))
        painter.text(title, (box.left + 24, box.top + 28), 20, BLACK, "midleft", room=width - 130)
        self.key(painter, Rect(box.right - 92, box.top + 16, 68, 25), "close")
        bottom = painter.paragraph(text, Rect(box.left + 24, box.top + 48, width - 48, 0), 14, ENGRAVED)
        return Rect(box.left + 24, bottom + 12, width - 48, height)

    def _draw_menu(self, painter: Painter, menu: Menu) -> None:
        first = max(0, min(menu.cursor - MENU_ROWS // 2, len(menu.options) - MENU_ROWS))
        options = menu.options[first : first + MENU_ROWS]
        detailed = any(option.detail for option in options)
        more = " Scroll for more." * (len(menu.options) > MENU_ROWS)
        area = self._draw_box(painter, menu.title, menu.text + more, 980 if detailed else 560, 36 * len(options))
        metalwork.recess(painter, area)
        for place, option in enumerate(options):
            row, chosen = Rect(area.left, area.top + 36 * place, area.width, 36), first + place == menu.cursor
            painter.fill(row.inflate(-4, -4), NEON if chosen else lighter(WELL, -0.25), 3)
            room = 190 if detailed else row.width - 28
            painter.text(
                option.label, (row.left + 14, row.center_y), 16, BLACK if chosen else IVORY, "midleft", room=room
            )
            ink = ENGRAVED if chosen else DIM
            painter.text(
                option.detail, (row.left + 214, row.center_y), 13, ink, "midleft", room=max(1, row.width - 224)
            )
            self.spots.append(self._option(row, first + place))

    def _option(self, row: Rect, number: int) -> Hotspot:
        def scroll(_: Point, by: int) -> None:
            press(self.console, "Up" if by > 0 else "Down")

        return Hotspot(row, "close", lambda *_: choose(self.console, number), wheel=scroll, has_tooltip=False)

    def _draw_entry(self, painter: Painter, entry: Entry) -> None:
        area = self._draw_box(painter, entry.title, entry.text, 560, 42)
        field, done = area.left_part(area.width - 84), area.right_part(74)
        metalwork.recess(painter, field, GLASS)
        painter.text(
            entry.typed + "_", (field.left + 12, field.center_y), 20, PHOSPHOR, "midleft", room=field.width - 20
        )
        self.key(painter, done, "new-class", label="ENTER", size=13)
        self.spots[-1] = Hotspot(done, "close", lambda *_: press(self.console, "Return"), has_tooltip=False)

    def _draw_keys(self, painter: Painter) -> None:
        area = self._draw_box(
            painter, "Keys", "With two keys, the first goes up or on, and the second back. ⇧ is Shift.", 1240, 560
        )
        metalwork.recess(painter, area, GLASS)
        x, y = area.left + 14, area.top + 8
        for title, controls in GROUPS.items():
            if y + 22 * (len(controls) + 1) > area.bottom:
                x, y = x + area.width / 3, area.top + 8
            painter.text(title.upper(), (x, y + 11), 14, NEON, "midleft", "engraved")
            for control in controls:
                y += 22
                painter.text(key_caps(control.keys), (x, y + 11), 13, IVORY, "midleft", room=84)
                painter.text(control.tip, (x + 88, y + 11), 13, PHOSPHOR, "midleft", room=area.width / 3 - 108)
            y += 32
