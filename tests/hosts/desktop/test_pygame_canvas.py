"""pygame's canvas, against formulas."""

import numpy as np
import pygame
import pytest
from recording_canvas import RecordingCanvas

from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.hosts.desktop.typefaces import FILES
from mark1.panel.kit.canvas import Box, Canvas, Sprite

WHITE = (255, 255, 255)


@pytest.mark.parametrize("host", [PygameCanvas, RecordingCanvas])
def test_each_canvas_has_the_whole_interface(host):
    wanted = {name for name in vars(Canvas) if not name.startswith("_")}
    assert len(wanted) > 10 and wanted - {"size"} <= set(vars(host))


@pytest.mark.parametrize(
    ("draw", "area"),
    [
        (lambda canvas: canvas.rect(Box(10, 20, 100, 50), WHITE), 5000),
        (lambda canvas: canvas.rect(Box(10, 20, 100, 50), WHITE, outline=2), 5000 - 96 * 46),
        (lambda canvas: canvas.circle((100, 100), 80, WHITE), np.pi * 80**2),
        (lambda canvas: canvas.polygon(np.array([(10, 10), (190, 10), (10, 190)]), WHITE), 180 * 180 / 2),
        (lambda canvas: canvas.line(np.array([(10, 50), (190, 50)]), WHITE, 5), 180 * 5),
    ],
)
def test_shapes_cover_their_areas(draw, area):
    canvas = PygameCanvas.off_screen((200, 200))
    draw(canvas)
    assert canvas.to_array()[:, :, 0].sum() / 255 == pytest.approx(area, rel=0.04)


def test_a_sprite_is_blended_and_clipped():
    canvas = PygameCanvas.off_screen((4, 1))
    canvas.clip(Box(0, 0, 2, 1))
    canvas.sprites([Sprite(np.full((1, 3, 4), (200, 100, 0, 128), np.uint8))], [(1, 0)])
    assert np.allclose(canvas.to_array()[0], [(0, 0, 0), (100, 50, 0), (0, 0, 0), (0, 0, 0)], atol=1)


@pytest.mark.parametrize("width", [0.7, 1.8, 7])
def test_two_points_never_go_to_aalines_which_reads_a_third(width, monkeypatch):
    counts, aalines, surface = [], pygame.draw.aalines, pygame.Surface((40, 40))
    monkeypatch.setattr(pygame.draw, "aalines", lambda *given: counts.append(len(given[3])) or aalines(*given))
    PygameCanvas(surface).line(np.array([(5, 20), (35, 20)]), (255, 255, 255), width)
    assert 2 not in counts and surface.get_at((20, 20)).r > 100


@pytest.mark.parametrize("left", range(5))
@pytest.mark.parametrize("width", [1, 9])
def test_a_copy_is_exact_wherever_it_starts(left, width):
    pixels = np.random.default_rng(0).integers(1, 256, (3, 16, 3), np.uint8)
    source, canvas = PygameCanvas.off_screen((16, 3)), PygameCanvas.off_screen((16, 3))
    source.picture(pixels, Box(0, 0, 16, 3), smooth=False)
    canvas.copy_from(source, Box(left, 0, width, 3), (2, 0))
    expected = np.zeros_like(pixels)
    expected[:, 2 : 2 + width] = pixels[:, left : left + width]
    assert np.array_equal(canvas.to_array(), expected)


def test_a_line_drawn_word_by_word_looks_as_if_drawn_whole():
    line = " Their dials  add up: R0 = −16."
    canvas, whole = PygameCanvas.off_screen((400, 30)), PygameCanvas.off_screen((400, 30))
    canvas.text(line, (3, 2), "mono", 17, WHITE)
    rendered = pygame.font.Font(FILES["mono"], 17).render(line, True, WHITE)
    whole.surface.blit(rendered, (3, 2))
    assert np.array_equal(canvas.to_array(), whole.to_array())
    assert canvas.measure(line, "mono", 17)[0] == rendered.width
