"""Showing the machine things, without teaching it: drawings, pictures and slides from the tray."""

import numpy as np

from ...hardware.retina import SIDE
from ...i18n.language import _
from ..console import Console
from ..host_requests import Switch
from ..hues import in_ink
from ..monitor import Tool
from ..sketch import Place, Sketch, Stroke


def stroke(console: Console, start: Place, end: Place, erase: bool = False) -> None:
    console.switches.turn_off(Switch.WEBCAM)
    sketch = console.monitor.sketch or Sketch()
    sketch.add(Stroke(start, end, erase or console.monitor.tool is Tool.ERASE))
    show_drawing(console, sketch.picture, sketch)


def show_drawing(console: Console, drawing: np.ndarray, sketch: Sketch) -> None:
    picture = in_ink(drawing, console.monitor.ink) if console.sees_colour else drawing
    console.show(console.trainer.light(picture), picture, sketch=sketch)


def next_ink(console: Console) -> None:
    """The drawing on show changes too, so that one sees what colour alone does to the answer."""
    monitor = console.monitor
    monitor.next_ink()
    if monitor.sketch:
        show_drawing(console, monitor.sketch.picture, monitor.sketch)
    console.say(_("Pen: {colour}").format(colour=_(monitor.ink.name)))


def show_picture(console: Console, picture: np.ndarray) -> None:
    console.show(console.trainer.light(picture), picture)


def flip(console: Console, *cells: int) -> None:
    """Works the manual stimulus switches, which come after the camera."""
    lit = console.trainer.hardware.retina.bright_enough(console.monitor.shown.light)
    if console.viewfinder.gave(console.monitor.shown.light):  # or it could be kept, as the switches' picture
        lit[:] = False
    together = list(cells)
    lit[together] = lit[together].mean() < 0.5
    light = np.where(lit, 255, 0).astype(np.uint8)
    console.switches.turn_off(Switch.WEBCAM)
    console.show(light, 255 - light.reshape(SIDE, SIDE))


def clear(console: Console) -> None:
    console.playback.pause()
    console.switches.turn_off(Switch.WEBCAM)
    console.set_page(None)
    console.clear_monitor()


def show_slide(console: Console, slide: int) -> None:
    console.selection.turn_tray_to(slide)
    console.switches.turn_off(Switch.WEBCAM)
    console.show(console.slides.light[slide], slide=slide)


def next_slide(console: Console, by: int = 1) -> None:
    if not len(console.slides):
        return
    slide = console.monitor.slide
    show_slide(console, 0 if slide is None else (slide + by) % len(console.slides))


def turn_tray(console: Console, by: int = 1) -> None:
    console.selection.turn_tray_page(by, len(console.slides))
