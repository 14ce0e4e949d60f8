"""What the panel must not offer in a browser."""

from ...console.dialogs import LETTER_KEYS

# The page's own buttons open, save and fill the screen. The rest needs a desktop.
ABSENT_CONTROLS = frozenset({"quit", "load", "export", "photo", "film", "camera", "fullscreen"})
# These move the focus, reload the page, close the tab and so on. Their controls are on the screen.
BROWSERS_KEYS = frozenset(
    {"Tab", "Shift+Tab", "F5", "F11"}
    | {f"Ctrl+{key}" for key in ("B", "E", "L", "N", "O", "Q", "R", "W", "Up", "Down")}
)
ABSENT = ABSENT_CONTROLS | BROWSERS_KEYS | {LETTER_KEYS}
