"""Translates pygame's events into the panel's."""

import pygame

from ..panel import events

NAMED_KEYS = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Return",
    pygame.K_KP_ENTER: "Return",
    pygame.K_ESCAPE: "Escape",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_HOME: "Home",
    pygame.K_TAB: "Tab",
    pygame.K_DELETE: "Delete",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}


def translate(event: pygame.Event, density: float = 1) -> events.Event | None:
    """None if the panel has no use for the event. `density` is the pixels to one of the mouse's units."""

    def place() -> tuple[float, float]:
        return event.pos[0] * density, event.pos[1] * density

    match event.type:
        case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return events.PointerDown(place(), event.button == pygame.BUTTON_RIGHT)
        case pygame.MOUSEBUTTONUP if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return events.PointerUp(place())
        case pygame.MOUSEMOTION:
            return events.PointerMove(place())
        case pygame.MOUSEWHEEL if event.y:
            return events.Wheel(1 if event.y > 0 else -1)
        case pygame.WINDOWLEAVE:
            return events.PointerLeave()
        case pygame.KEYDOWN:
            shift = bool(event.mod & pygame.KMOD_SHIFT)
            ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
            return events.KeyDown(_key(event.key), event.unicode, shift, ctrl)
        case pygame.KEYUP:
            return events.KeyUp(_key(event.key))
        case pygame.TEXTINPUT:
            return events.TextTyped(event.text)
        case pygame.DROPFILE:
            return events.FileDropped(event.file)
        case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
            return events.Redraw()
        case pygame.QUIT:
            return events.Quit()
    return None


def _key(code: int) -> str:
    if code in NAMED_KEYS:
        return NAMED_KEYS[code]
    if ord("!") <= code <= ord("~"):
        return chr(code).upper()
    return f"Key{code}"  # no control has it, but the panel must tell it from other keys that are held
