"""The captioned pictures on the card of WHY?. All are drawn from the machine as it is."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ...answering.explanation import Explanation
from ...answering.inference import class_projection
from ...console.simple.sentences import name_of
from ...console.simple.visit import Visit
from ...hardware.trial import Trial
from ...i18n.language import _
from ..kit import metalwork
from ..kit.colours import BLACK, GLASS, IVORY, mix, sign_colour
from ..kit.geometry import Rect, equal_columns
from ..kit.painter import Painter
from ..kit.retina_grid import RetinaGrid
from .small_pictures import blended, draw_weights, slide_sprite

CAPTION_HEIGHT = 56
GAP = 14


class Figure(NamedTuple):
    draw: Callable[[Painter, Rect], object]
    caption: str


def draw_row(painter: Painter, area: Rect, figures: list[Figure]) -> None:
    """Side by side, with captions below; or, in an upright area, one under another with captions beside."""
    if not figures:
        return
    if area.width < 1.5 * area.height:
        step = (area.height + GAP) / len(figures)
        side = min(step - GAP, 0.52 * area.width)
        for place, figure in enumerate(figures):
            square = Rect(area.left, area.top + place * step, side, side)
            figure.draw(painter, square)
            beside = area.right_part(area.width - side - 12).row(square.top, side)
            painter.block(figure.caption, beside, 14, BLACK, "midleft")
        return
    for column, figure in zip(equal_columns(area, len(figures), GAP), figures):
        side = min(column.width - 6, column.height - CAPTION_HEIGHT - 8)
        square = Rect.at((column.center_x, column.top + 2), side, side, "midtop")
        figure.draw(painter, square)
        painter.block(figure.caption, column.row(square.bottom + 8, CAPTION_HEIGHT), 14, BLACK, "midtop")


def of_why(visit: Visit, explanation: Explanation) -> list[Figure]:
    trainer = visit.console.trainer
    best = name_of(visit, explanation.best)
    rival = name_of(visit, explanation.rival)
    caption = _("Blue + parts counted for '{best}', and orange − parts for '{rival}'.").format(best=best, rival=rival)
    figures = [Figure(partial(_draw_evidence, visit.console.monitor.shown, explanation.evidence), caption)]
    if explanation.best is not None:
        caption = _("What its dials look for in '{name}': ink on blue, and none on orange.").format(name=best)
        figures.append(Figure(partial(_draw_class_weights, visit, explanation.best), caption))
    slide = explanation.most_alike
    if slide is not None:
        name = name_of(visit, int(trainer.routine.slides.targets[slide]))
        caption = _("The most alike example that it was taught: '{name}'.").format(name=name)
        figures.append(Figure(partial(_draw_slide, visit, slide), caption))
    return figures


def _draw_slide(visit: Visit, slide: int, painter: Painter, rect: Rect) -> None:
    metalwork.recess(painter, rect, IVORY)
    painter.sprite(slide_sprite(visit.console.trainer, slide, painter.pixels(0.9 * rect.width)), rect.center)


def _draw_class_weights(visit: Visit, number: int, painter: Painter, rect: Rect) -> None:
    metalwork.recess(painter, rect, GLASS)
    draw_weights(painter, rect.inflate(-3, -3), class_projection(visit.console.trainer.hardware, number))


def _draw_evidence(trial: Trial, evidence: np.ndarray, painter: Painter, rect: Rect) -> None:
    """Each lit cell in the colour of its side. The weightier ones carry its sign too."""
    metalwork.recess(painter, rect, GLASS)
    grid = RetinaGrid(painter, rect)
    grid.draw(painter, np.zeros_like(trial.s_units))
    evidence = blended(evidence)
    strengths = np.abs(evidence) / max(1e-9, np.abs(evidence).max())
    for cell in np.flatnonzero(trial.s_units):
        centre = grid.centres[cell]
        colour = mix((84, 92, 94), sign_colour(evidence[cell]), min(1.0, 1.5 * strengths[cell] ** 0.7))
        painter.fill(Rect.at(centre, 0.92 * grid.pitch, 0.92 * grid.pitch), colour, 0.15 * grid.pitch)
        if strengths[cell] > 0.15:
            painter.sign(centre, np.sign(evidence[cell]), 0.6 * grid.pitch, BLACK)
