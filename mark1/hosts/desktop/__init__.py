"""The desktop host: shows the panel in a window. This is the only code that imports pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
