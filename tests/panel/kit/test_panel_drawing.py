"""The panel's own geometry and pygame's canvas, each against a peer or a formula."""

import random

import numpy as np
import pygame
import pytest
from PIL import Image
from recording_canvas import RecordingCanvas

from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.panel.kit.canvas import Box, Canvas, Sprite
from mark1.panel.kit.geometry import ANCHORS, Rect
from mark1.panel.scenes.plane import enlarge

WHITE = (255, 255, 255)


def test_a_rect_agrees_with_pygames():
    luck = random.Random(0)
    for _ in range(200):
        numbers = [luck.randint(1, 90) for _ in range(4)]
        ours, peer = Rect(*numbers), pygame.FRect(numbers)
        place = luck.randint(0, 120), luck.randint(0, 120)
        assert ours.inflate(*place) == tuple(peer.inflate(place))
        assert ours.move(*place) == tuple(peer.move(place))
        assert ours.contains(place) == peer.collidepoint(place)
        assert ours.moved_inside(Rect(20, 30, 95, 99)) == tuple(peer.clamp(20, 30, 95, 99))
        for anchor in ANCHORS:
            assert Rect.at(place, ours.width, ours.height, anchor) == tuple(peer.move_to(**{anchor: place}))


def test_the_planes_field_is_enlarged_as_pillow_would():
    field = np.random.default_rng(0).normal(size=(17, 17)).astype(np.float32)
    peer = Image.fromarray(field).resize((100, 100), Image.Resampling.BILINEAR)
    assert np.allclose(enlarge(field, 100), peer, atol=1e-5)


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
