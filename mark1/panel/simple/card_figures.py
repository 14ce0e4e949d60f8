"""The captioned pictures on the cards. All are drawn from the machine as it is."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ...answering.explanation import Explanation
from ...answering.inference import class_projection
from ...console.simple.icons import typical_slide
from ...console.simple.sentences import name_of
from ...console.simple.visit import Visit
from ...hardware.response import HISTORIC_A_UNITS
from ...hardware.trial import Trial
from ...i18n.language import _
from ..kit import metalwork, sprites
from ..kit.colours import BLACK, GLASS, IVORY, WELL, mix, sign_colour
from ..kit.dial_grid import DialGrid
from ..kit.geometry import Rect, equal_columns, table
from ..kit.painter import Painter
from ..kit.retina_grid import RetinaGrid
from .small_pictures import blended, draw_weights, slide_sprite

CAPTION_HEIGHT = 56
GAP = 14
DIALS_IN_CLOSE_UP = 9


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


def of_story(visit: Visit, card: int) -> list[Figure]:
    trainer = visit.console.trainer
    typical = {number: typical_slide(trainer, number) for number in range(min(3, len(trainer.classes)))}
    slides = {number: slide for number, slide in typical.items() if slide is not None}
    if card == 0:
        return [Figure(partial(_draw_slide, visit, slide), name_of(visit, number)) for number, slide in slides.items()]
    if card == 3:
        return [Figure(partial(_draw_class_weights, visit, number), name_of(visit, number)) for number in typical]
    if not slides:
        return []
    number, slide = next(iter(slides.items()))
    trial = trainer.hardware.look(trainer.routine.slides.light[slide])
    memory = trainer.hardware.memory
    turns = (memory.positions[number] if trainer.hardware.response.full else memory.positions.sum(axis=0))[:-1]
    turns = turns[:HISTORIC_A_UNITS] / memory.travel
    lit = trial.a_units[:HISTORIC_A_UNITS]
    if card == 1:
        return [
            Figure(partial(_draw_slide, visit, slide), _("A drawing")),
            Figure(partial(_draw_eye, visit, trial), _("What its eye sees")),
            Figure(partial(_draw_lamps, lit), _("The lamps that light")),
        ]
    spread = np.argsort(-turns)[np.linspace(0, len(turns) - 1, DIALS_IN_CLOSE_UP).astype(int)]
    close_up = partial(_draw_dials, turns[spread], lit[spread])
    return [
        Figure(partial(_draw_dials, turns, lit), _("Its dials and their lamps")),
        Figure(close_up, _("Right and blue is for. Left and orange is against.")),
    ]


def _draw_slide(visit: Visit, slide: int, painter: Painter, rect: Rect) -> None:
    metalwork.recess(painter, rect, IVORY)
    painter.sprite(slide_sprite(visit.console.trainer, slide, painter.pixels(0.9 * rect.width)), rect.center)


def _draw_eye(visit: Visit, trial: Trial, painter: Painter, rect: Rect) -> None:
    metalwork.recess(painter, rect, GLASS)
    RetinaGrid(painter, rect).draw(painter, trial.s_units, visit.console.sees_colour)


def _draw_class_weights(visit: Visit, number: int, painter: Painter, rect: Rect) -> None:
    metalwork.recess(painter, rect, GLASS)
    draw_weights(painter, rect.inflate(-3, -3), class_projection(visit.console.trainer.hardware, number))


def _draw_dials(turns: np.ndarray, lit: np.ndarray, painter: Painter, rect: Rect) -> None:
    metalwork.recess(painter, rect)
    DialGrid(painter, rect.inflate(-6, -6), [len(turns)]).draw(painter, turns, (sprites.GLOWS * lit).tolist())


def _draw_lamps(lit: np.ndarray, painter: Painter, rect: Rect) -> None:
    metalwork.recess(painter, rect, WELL)
    across = int(np.ceil(np.sqrt(len(lit))))
    for on, cell in zip(lit, table(rect.inflate(-8, -8), across, across, 0)):
        painter.sprite(sprites.lamp(painter.pixels(0.6 * cell.width), sprites.GLOWS if on else 0, False), cell.center)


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
