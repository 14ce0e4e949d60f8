"""What lies over the panel: tooltips, dialogs and the table of keys."""

from pygame import FRect

from ..console.controls import CONTROLS, GROUPS, choose, press
from ..console.dialogs import Entry, Menu
from .kit.canvas import Canvas, Point
from .kit.colours import BLACK, DIM, ENAMEL, ENGRAVED, GLASS, IVORY, NEON, PHOSPHOR, WELL, lighter
from .kit.part import Part, Spot

MENU_ROWS = 11
KEY_SIGNS = {"Shift+": "⇧", "Right": "→", "Left": "←", "PageUp": "PgUp", "PageDown": "PgDn", "Up": "↑", "Down": "↓"}


def key_caps(keys: str) -> str:
    words = [key.replace("Shift+", "⇧") for key in keys.split()]
    return "  ".join("⇧" * word.startswith("⇧") + KEY_SIGNS.get(word.lstrip("⇧"), word.lstrip("⇧")) for word in words)


class Overlays(Part):
    name = "overlays"
    turns = ()

    def face(self, canvas: Canvas) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        dialog = self.console.dialog
        if dialog or "help" in self.console.switches:
            canvas.veil(self.rect, 150)
            self.spots.append(Spot(self.rect, "close", lambda *_: self.operate("close"), tip=""))
        if isinstance(dialog, Menu):
            self._menu(canvas, dialog)
        elif isinstance(dialog, Entry):
            self._entry(canvas, dialog)
        elif "help" in self.console.switches:
            self._keys(canvas)

    def tooltip(self, canvas: Canvas, spot: Spot, pointer: Point) -> None:
        if spot.tip == "":
            return
        control = CONTROLS[spot.control]
        words = f"{spot.tip or control.tip}  [{key_caps(spot.keys or control.keys)}]"
        size = 16 if "large" in self.console.switches else 13
        lines = canvas.wrap(words, size, 34 * size)
        box = FRect(
            pointer[0] + 12, pointer[1] + 20, max(map(len, lines)) * size * 0.62 + 18, len(lines) * size * 1.3 + 10
        )
        if box.bottom > self.rect.bottom:
            box.bottom = pointer[1] - 10
        box.clamp_ip(self.rect)
        canvas.fill(box.inflate(2, 2), BLACK, 4)
        canvas.fill(box, (255, 248, 214), 3)
        canvas.paragraph(words, FRect(box.left + 8, box.top + 4, 34 * size, 0), size, ENGRAVED)

    def _box(self, canvas: Canvas, title: str, text: str, width: float, height: float) -> FRect:
        """A plate with a title and some words. Returns the room that is left, `height` high."""
        words = len(canvas.wrap(text, 14, width - 48)) * 14 * 1.3
        box = FRect(0, 0, width, 84 + words + height).move_to(center=self.rect.center)
        canvas.fill(box.inflate(4, 4), BLACK, 7)
        canvas.fill(box, lighter(ENAMEL, 0.12), 5)
        canvas.screws(box, 10)
        self.spots.append(Spot(box, "close", lambda *_: None, tip=""))
        canvas.text(title, (box.left + 24, box.top + 28), 20, BLACK, "midleft", room=width - 130)
        self.key(canvas, FRect(box.right - 92, box.top + 16, 68, 25), "close")
        bottom = canvas.paragraph(text, FRect(box.left + 24, box.top + 48, width - 48, 0), 14, ENGRAVED)
        return FRect(box.left + 24, bottom + 12, width - 48, height)

    def _menu(self, canvas: Canvas, menu: Menu) -> None:
        first = max(0, min(menu.cursor - MENU_ROWS // 2, len(menu.options) - MENU_ROWS))
        options = menu.options[first : first + MENU_ROWS]
        detailed = any(option.detail for option in options)
        more = " Scroll for more." * (len(menu.options) > MENU_ROWS)
        area = self._box(canvas, menu.title, menu.text + more, 980 if detailed else 560, 36 * len(options))
        canvas.well(area)
        for place, option in enumerate(options):
            row, chosen = FRect(area.left, area.top + 36 * place, area.width, 36), first + place == menu.cursor
            canvas.fill(row.inflate(-4, -4), NEON if chosen else lighter(WELL, -0.25), 3)
            room = 190 if detailed else row.width - 28
            canvas.text(
                option.label, (row.left + 14, row.centery), 16, BLACK if chosen else IVORY, "midleft", room=room
            )
            ink = ENGRAVED if chosen else DIM
            canvas.text(option.detail, (row.left + 214, row.centery), 13, ink, "midleft", room=max(1, row.width - 224))
            self.spots.append(self._option(row, first + place))

    def _option(self, row: FRect, number: int) -> Spot:
        def scroll(_: Point, by: int) -> None:
            press(self.console, "Up" if by > 0 else "Down")

        return Spot(row, "close", lambda *_: choose(self.console, number), wheel=scroll, tip="")

    def _entry(self, canvas: Canvas, entry: Entry) -> None:
        area = self._box(canvas, entry.title, entry.text, 560, 42)
        field, done = area.move_to(width=area.width - 84), area.move_to(width=74, right=area.right)
        canvas.well(field, GLASS)
        canvas.text(entry.typed + "_", (field.left + 12, field.centery), 20, PHOSPHOR, "midleft", room=field.width - 20)
        self.key(canvas, done, "new-class", label="ENTER", size=13)
        self.spots[-1] = Spot(done, "close", lambda *_: press(self.console, "Return"), tip="")

    def _keys(self, canvas: Canvas) -> None:
        area = self._box(
            canvas, "Keys", "With two keys, the first goes up or on, and the second back. ⇧ is Shift.", 1240, 560
        )
        canvas.well(area, GLASS)
        x, y = area.left + 14, area.top + 8
        for title, controls in GROUPS.items():
            if y + 22 * (len(controls) + 1) > area.bottom:
                x, y = x + area.width / 3, area.top + 8
            canvas.text(title.upper(), (x, y + 11), 14, NEON, "midleft", "engraved")
            for control in controls:
                y += 22
                canvas.text(key_caps(control.keys), (x, y + 11), 13, IVORY, "midleft", room=84)
                canvas.text(control.tip, (x + 88, y + 11), 13, PHOSPHOR, "midleft", room=area.width / 3 - 108)
            y += 32
