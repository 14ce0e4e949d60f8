"""Photographs and films the panel with no window. A film keeps its own time, so a slow computer makes the same one."""

import warnings
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import pygame

from ...console.console import Console
from ...panel.panel import Panel
from ...speed.progress import Progress
from .film import Film, dissolved, photograph
from .pygame_canvas import PygameCanvas
from .subjects import subject_of
from .video import is_video, save_video

FRAME_SECONDS = 0.04  # 25 frames a second. A GIF counts in hundredths of a second, so it could not have 30
CLOSING_FRAMES = 15  # in which the needles come to rest


class OffscreenPanel:
    def __init__(self, console: Console, size: tuple[int, int]) -> None:
        self._panel = Panel(console)
        self._canvas = PygameCanvas.off_screen(size)
        self._subject = subject_of(console)

    def photograph(self, path: Path) -> None:
        self._panel.draw(self._canvas)
        photograph(self._canvas.surface, path)

    def film(self, path: Path, most_steps: int | None, seconds: float | None, progress: Progress) -> None:
        subject = self._subject
        steps = subject.prepare(subject.usual_steps if most_steps is None else most_steps)
        if not steps:
            warnings.warn("No trial is made in this film. To film learning, name an experiment.", stacklevel=1)
        seconds = seconds or min((steps + 1) * subject.step_seconds, subject.longest_film)
        frame_count = round(seconds / FRAME_SECONDS)
        beat_count = min(steps, max(1, int(seconds / subject.shortest_beat) - 1))
        frames = self._frames(steps_in_beats(steps, beat_count), frame_count, progress)
        if is_video(path):
            save_video(frames, self._canvas.size, FRAME_SECONDS, path)
            return
        film = Film(self._canvas.size, FRAME_SECONDS)
        for frame in frames:
            film.add(frame)
        film.save(path)

    def _frames(self, beats: list[int], count: int, progress: Progress) -> Iterator[pygame.Surface]:
        """The view as it is, then each beat, and then the view at rest."""
        self._panel.draw(self._canvas)
        self._panel.screen.always_glides = True
        closing = min(CLOSING_FRAMES, count // 4)
        ends = np.linspace(0, count - closing, len(beats) + 2).round().astype(int).tolist()
        for steps, (start, end) in zip([0, *beats], pairwise(ends)):
            yield from self._beat(steps, end - start)
            progress("Filming", end, count)
        before = self._canvas.surface.copy()
        self._subject.stop()
        self._panel.console.redraw()
        for frame in range(1, closing + 1):
            yield dissolved(before, self._draw(FRAME_SECONDS), frame * FRAME_SECONDS)

    def _beat(self, steps: int, count: int) -> Iterator[pygame.Surface]:
        subject = self._subject
        before = self._canvas.surface.copy()
        if steps:
            subject.take(steps)
            self._panel.console.redraw()
        for frame in range(1, count + 1):
            subject.show(frame / count, FRAME_SECONDS)
            picture = self._draw(min(FRAME_SECONDS, subject.glide_seconds / count))
            yield dissolved(before, picture, frame * FRAME_SECONDS) if subject.dissolves else picture

    def _draw(self, seconds: float) -> pygame.Surface:
        if self._panel.screen.stale:
            self._panel.screen.draw(self._canvas, seconds)
        return self._canvas.surface


def steps_in_beats(steps: int, beats: int) -> list[int]:
    """Each beat has a step. The others go mostly to the later beats, as the first steps change the most."""
    gone = np.arange(beats + 1)
    taken = gone + (steps - beats) * gone**2 // max(1, beats) ** 2
    return np.diff(taken).tolist()
