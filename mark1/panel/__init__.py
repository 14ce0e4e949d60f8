"""The front panel: how it looks, and what the pointer and the keys do to it.

It knows no window system. A *host*, such as `mark1.hosts.desktop`, gives it a canvas to draw on and the events that
have happened, and calls `Panel.frame` for each frame. The panel shows one *screen* at a time. Each screen has a
folder, is made from the `kit`, and is listed in `panel.SCREENS`.
"""
