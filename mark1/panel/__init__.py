"""The front panel: how it looks, and what the pointer and the keys do to it.

It knows no window system. A *host* gives it a `canvas.Canvas` to draw on and the `events` that have happened, and
calls `panel.Panel.frame` for each frame. `mark1.hosts.desktop` is such a host.
"""
