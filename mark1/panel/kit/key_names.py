"""The names of a keyboard's keys: as the table of controls writes them, and as the panel shows them."""

import string

from .events import KeyDown

SHIFTED = {";": ":", ",": "<", ".": ">", "[": "{", "]": "}"}  # for keys that type a letter of another script
KEY_SIGNS = {"Right": "→", "Left": "←", "Up": "↑", "Down": "↓", "PageUp": "PgUp", "PageDown": "PgDn"}


def key_name(event: KeyDown) -> str:
    """The name of a key press as the table of controls writes it, such as `Shift+A`."""
    # Keyboards have signs and digits on different keys, so what was typed counts, and not which key it was.
    if len(event.typed) == 1 and event.typed in string.punctuation + string.digits:
        return event.typed.replace("+", "=")
    if event.key.isdigit() and event.typed.strip():  # such as the é under the 2 of a French keyboard
        return event.typed
    if event.ctrl:
        return f"Ctrl+{event.key}"
    if event.shift and event.key in SHIFTED:
        return SHIFTED[event.key]
    if event.shift and event.key not in ("Space", "Return", "Backspace"):
        return f"Shift+{event.key}"
    return event.key


def key_caps(keys: str) -> str:
    """Writes a control's keys briefly: `Shift+Right` becomes ⇧→."""
    caps = []
    for key in keys.split():
        modifier, plus, plain = key.rpartition("+")
        caps.append((modifier + plus).replace("Shift+", "⇧") + KEY_SIGNS.get(plain, plain))
    return "  ".join(caps)
