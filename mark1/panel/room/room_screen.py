"""The room as a screen: a heading, the room itself, and below it a caption and keys, or a lesson's card."""

from ...console import room_words
from ...console.hints import card_aloud
from ...console.wording import paragraph
from ..desk.room_card import RoomCard
from ..kit.geometry import Rect, filled_window, side_by_side, stacked
from ..kit.overlays import Overlays
from ..kit.screen import Layout, Plan, Screen, on_whole_pixels
from ..kit.style import Style
from ..phone.phone_style import LEAST_SIDEWAYS, LEAST_UPRIGHT, PHONE, TOUCH
from .keys import Caption, Heading, OperatorKeys
from .room_view import RoomView

WIDE = (1280, 720)
ROW = TOUCH + 4


class RoomScreen(Screen):
    def lay_out(self, size: tuple[int, int]) -> Layout:
        width, height = size
        is_upright = height > width
        least_sideways = LEAST_SIDEWAYS if self.window.is_low else WIDE
        scale, outline = filled_window(size, LEAST_UPRIGHT if is_upright else least_sideways)
        plan = self._lesson(outline, is_upright) if self.console.lesson else self._visit(outline, is_upright)
        style = PHONE if is_upright or self.window.is_low else Style()
        return Layout(scale, outline, [*on_whole_pixels(plan, scale), (Overlays, outline)], style)

    def _visit(self, outline: Rect, is_upright: bool) -> Plan:
        heights: list[float | None] = [ROW, None, 86, 2 * ROW] if is_upright else [ROW, None, 54, ROW]
        heading, view, caption, keys = stacked(outline, heights)
        return [(RoomView, view), (OperatorKeys, keys), (Heading, heading), (Caption, caption)]

    def _lesson(self, outline: Rect, is_upright: bool) -> Plan:
        if self.window.is_low and not is_upright:
            outline, card = side_by_side(outline, (1, 1), 0)
            heading, view = stacked(outline, [ROW, None])
        else:
            heading, view, card = stacked(outline, [ROW, None, 250 if is_upright else 170])
        return [(RoomView, view), (Heading, heading), (RoomCard, card)]

    def overall_state(self) -> object:
        return self.console.dialogs.current

    @property
    def spoken(self) -> str:
        console = self.console
        if console.dialogs.current:
            return super().spoken
        if console.lesson:
            return paragraph(card_aloud(console), console.messages.text)
        return "" if console.under_way else room_words.aloud(console)
