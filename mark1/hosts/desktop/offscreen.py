"""Photographs and films the panel with no window."""

from pathlib import Path

from ...console.actions import run
from ...console.console import Console
from ...panel.panel import Panel
from .film import Film, photograph
from .pygame_canvas import PygameCanvas

FILM_FRAMES = 60


def take_pictures(
    console: Console, size: tuple[int, int], trials: int, screenshot: Path | None, gif: Path | None
) -> None:
    """Makes `trials` trials, filming them evenly, and photographs the end."""
    canvas = PygameCanvas.off_screen(size)
    panel = Panel(console)
    film = Film(size)
    frames = min(trials, FILM_FRAMES if gif else 1)
    for frame in range(frames):
        if console.playback.finished:
            break
        made = trials * frame // frames
        due = trials * (frame + 1) // frames
        run.run_for(console, due - made)
        panel.draw(canvas)
        film.add(canvas.surface)
    panel.draw(canvas)
    if gif:
        film.add(canvas.surface)
        film.save(gif)
    if screenshot:
        photograph(canvas.surface, screenshot)
