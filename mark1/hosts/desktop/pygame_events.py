"""Translates pygame's events into the panel's."""

import string
import sys
import unicodedata

import pygame

from ...panel.kit import events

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

# What a US keyboard has in each place. Keyboards for other scripts have these printed on their keys too.
US_PLACES = {
    **{getattr(pygame, f"KSCAN_{letter}"): letter for letter in string.ascii_uppercase},
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}


def translate(event: pygame.Event, density: float = 1, time: float | None = None) -> events.Event | None:
    """None if the panel has no use for the event. `density` is the pixels to one of the mouse's units."""

    def place() -> tuple[float, float]:
        return event.pos[0] * density, event.pos[1] * density

    match event.type:
        case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return events.PointerDown(place(), event.button == pygame.BUTTON_RIGHT, time)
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
            typed = "" if _is_greek_q(event) else event.unicode
            return events.KeyDown(_key(event), typed, shift, ctrl)
        case pygame.KEYUP:
            return events.KeyUp(_key(event))
        case pygame.TEXTINPUT:
            return events.TextTyped(event.text)
        case pygame.DROPFILE:
            return events.FileDropped(event.file)
        case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
            return events.Redraw()
        case pygame.QUIT:
            return events.Quit()
    return None


def _key(event: pygame.Event) -> str:
    code = event.key
    if code in NAMED_KEYS:
        return NAMED_KEYS[code]
    if _is_greek_q(event):
        return "Q"
    if ord("!") <= code <= ord("~"):
        return chr(code).upper()
    place = getattr(event, "scancode", None)
    if place in US_PLACES and not _is_latin(code):
        return US_PLACES[place]
    return f"Key{code}"  # no control has it, but the panel must tell it from other keys that are held


def _is_greek_q(event: pygame.Event) -> bool:
    """Greek has no letter for the key marked Q, and puts its question mark there, which is a semicolon."""
    return event.key == pygame.K_SEMICOLON and getattr(event, "scancode", None) == pygame.KSCAN_Q


def _is_latin(code: int) -> bool:
    """Such as the ö of a German keyboard, which has no other sign printed on its key."""
    return code <= sys.maxunicode and unicodedata.name(chr(code), "").startswith("LATIN")
