"""What stands around the close-up's pictures: the strip with the way back, the probe's meter, the keys and the hint."""

from ...console.actions import close_up
from ...console.close_up.unit import CloseUnit
from ...console.close_up.words import reading_at, stage_in_words
from ...console.controls import CONTROLS
from ...console.hints import hint
from ...console.narration import r_name
from ...console.offers import offered
from ...console.views import ViewName
from ...i18n.language import N_, _
from ..desk.hint_line import HintLine
from ..exhibit_sign import draw_sign
from ..kit import metalwork
from ..kit.colours import BLACK, ENAMEL, GLASS, GREEN, IVORY, NEON, PHOSPHOR, SLATE
from ..kit.geometry import Rect, equal_columns, equal_rows, side_by_side
from ..kit.painter import Painter
from ..kit.part import Part, StillPart
from ..phone.phone_style import TOUCH

WAYS_BACK = {ViewName.CABINETS: N_("ALL CABINETS"), ViewName.SIMPLE: N_("SIMPLE VIEW"), ViewName.ROOM: N_("THE ROOM")}
ROOM_FOR_THE_SIGN = 900
RUNNING_KEYS = ("run", "step", "trial", "back")
KEY_TEXT = 13


class Heading(StillPart):
    """The way back, and pagers that name the A-unit and its R-unit."""

    name = "sign"

    def draw_background(self, painter: Painter) -> None:
        metalwork.sheet(painter, self.rect, ENAMEL)
        row = self.rect if self.style.finger else self.rect.inflate(-12, -6)
        if row.width < ROOM_FOR_THE_SIGN:
            self.way_back, self.unit_pager, self.bank_pager = side_by_side(row, [3, 4, 4.4], 2)
            return
        self.way_back = row.left_part(170)
        self.unit_pager, self.bank_pager = equal_columns(row.right_part(350), 2, 6)
        draw_sign(painter, Rect.at(row.center, 480, row.height - 2), self.console.exhibit)

    def draw(self, painter: Painter) -> None:
        console = self.console
        unit = CloseUnit(console)
        if offered(console, "close-up"):
            label = _(WAYS_BACK[console.views.before_close_up])
            self.key(painter, self.way_back, "close-up", label=label, colour=GREEN)
        has_other_banks = self.hardware.memory.fitted[:, unit.column].sum() > 1
        self._name(painter, self.unit_pager, "a-unit", unit.name, can_page=True)
        self._name(painter, self.bank_pager, "bank", r_name(console, unit.bank), has_other_banks)

    def _name(self, painter: Painter, rect: Rect, control: str, words: str, can_page: bool) -> None:
        painter.fill(rect.inflate(-2, -2), BLACK, 3)
        if can_page and offered(self.console, control):
            self.pager(painter, rect, control, words, NEON)
            for spot in self.spots[-2:]:
                spot.keys = "" if control == "bank" else None  # here Tab goes from key to key
        else:
            painter.text(words, rect.center, 11, NEON, room=rect.width - 8)


class Meter(Part):
    """The probe's reading, and what it means."""

    name = "probe"

    def draw_background(self, painter: Painter) -> None:
        metalwork.recess(painter, self.rect.inflate(-4, -4), GLASS, 5)

    def draw(self, painter: Painter) -> None:
        reading = reading_at(CloseUnit(self.console), close_up.probed(self.console))
        area = self.rect.inflate(-20, -8)
        size = min(30, 0.32 * area.height)
        top = area.row(area.top, 1.25 * size)
        figure = painter.text(reading.figure, (top.right, top.center_y), size, NEON, "midright")
        painter.text(
            reading.name, (top.left, top.center_y), 0.7 * size, IVORY, "midleft", room=figure.left - top.left - 6
        )
        painter.block(reading.meaning, area.bottom_part(area.height - top.height), min(16, 0.55 * size + 2), PHOSPHOR)


class HandKeys(StillPart):
    """They move the probe and turn the dial, for a finger that is too blunt for the picture."""

    name = "hand-keys"

    def draw(self, painter: Painter) -> None:
        split = equal_rows if self.rect.height > 70 else equal_columns
        probe, dial = split(self.rect, 2, 3)
        self._pair(painter, probe, "probe", "◀▶", (_("Move the probe back"), _("Move the probe on")))
        self._pair(painter, dial, "dial", "−+", (_("Turn the dial down"), _("Turn the dial up")))

    def _pair(self, painter: Painter, rect: Rect, control: str, signs: str, spoken: tuple[str, str]) -> None:
        painter.fill(rect.inflate(-2, -4), BLACK, 3)
        painter.label(_(CONTROLS[control].label), rect.inflate(-2 * TOUCH - 4, 0), KEY_TEXT, IVORY)
        for way, key, sign, label in zip((-1, 1), (rect.left_part(TOUCH), rect.right_part(TOUCH)), signs, spoken):
            self.key(painter, key, control, way, label=sign, size=15, face="fallback").label = label


class RunningKeys(StillPart):
    name = "keys"

    def draw(self, painter: Painter) -> None:
        is_one_row = self.rect.height < 70
        *places, last = equal_columns(self.rect, 5, 2) if is_one_row else self._block()
        self.keys_at(painter, places, RUNNING_KEYS, KEY_TEXT)
        self.key(painter, last, "slide", size=KEY_TEXT, colour=SLATE)

    def _block(self) -> list[Rect]:
        upper, lower = equal_rows(self.rect, 2, 3)
        return [*equal_columns(upper, 2, 3), *equal_columns(lower, 3, 3)]


class StageLine(HintLine):
    """It tells what this unit does at the present stage, unless there is a message or a lesson."""

    def _words(self) -> str:
        console = self.console
        return hint(console) if console.messages.text or console.lesson else stage_in_words(CloseUnit(console))
