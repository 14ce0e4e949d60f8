"""The cabinets as a phone's screen."""

from ...console.console import Console
from ..cabinets.cabinet_screen import CabinetScreen
from ..kit.geometry import Rect
from ..kit.part import Part
from ..kit.screen import Window
from ..kit.style import Style
from ..kit.view import Layout
from . import phone_layout
from .bays import Bays
from .tabs import BayChooser


class PhoneScreen(CabinetScreen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.bays = Bays(console)

    @staticmethod
    def is_wanted(console: Console, window: Window) -> bool:
        return phone_layout.is_a_phone(window)

    def lay_out(self, size: tuple[int, int]) -> Layout:
        return phone_layout.lay_out(self.console, self.bays, size)

    def new_part(self, kind: type[Part], rect: Rect, style: Style) -> Part:
        if issubclass(kind, BayChooser):
            return kind(self.console, rect, style, self.bays)
        return super().new_part(kind, rect, style)

    def step_needs(self, part: Part, allowed: frozenset[str]) -> bool:
        """Nothing is darkened, as the tabs say which bays a step needs."""
        return True
