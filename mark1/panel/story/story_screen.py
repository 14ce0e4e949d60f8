"""The story as a screen. It stands in for the view from which it was opened, and no time passes for the machine."""

from ...console.host_requests import Switch
from ...console.operating import KEYS_OVER_DIALOGS, attempt
from ...console.story.cards import open_card
from ..kit import events
from ..kit.geometry import centred_outline
from ..kit.key_names import key_name
from ..kit.screen import Layout, Screen
from ..kit.style import Style
from .card_part import CardPart

STYLE = Style(finger=44, key_rim=1.2, key_padding=12)


class StoryScreen(Screen):
    def lay_out(self, size: tuple[int, int]) -> Layout:
        width, height = size
        if width < height:
            scale = min(width / 360, height / 640)
            outline = centred_outline(size, scale, 480, 780)
        else:
            on_a_phone = min(self.window.density, width / 640, height / 360)  # where keys must still fit a finger
            scale = max(on_a_phone, min(width / 960, height / 540))
            outline = centred_outline(size, scale, 1060, 580)
        return Layout(scale, outline, [(CardPart, outline)], STYLE)

    @property
    def under_way(self) -> bool:
        return False

    @property
    def spoken(self) -> str:
        card = open_card(self.console)
        return "\n".join(filter(None, [card.when, card.title, card.text]))

    def tick(self, seconds: float) -> None:
        self.console.switches.turn_off(Switch.WEBCAM)  # nothing here would show that it is on

    def handle(self, event: events.Event) -> None:
        if not isinstance(event, events.KeyDown) or key_name(event) in KEYS_OVER_DIALOGS:
            super().handle(event)
        elif event.key == "Escape":
            attempt(self.console, self.console.dialogs.close)
        elif event.key in ("Right", "PageDown", "Space", "Return") and self.parts:
            attempt(self.console, self._card_part.go_on)
        elif event.key in ("Left", "PageUp") and self.parts:
            attempt(self.console, self._card_part.go_back)

    @property
    def _card_part(self) -> CardPart:
        [part] = self.parts
        assert isinstance(part, CardPart)
        return part
