"""Rectangles, against pygame's."""

import random

import pygame

from mark1.panel.kit.geometry import ANCHORS, Rect, filled_window, stacked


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


def test_the_row_without_a_height_gets_what_is_left():
    rows = stacked(Rect(5, 10, 50, 100), [20, None, 30], gap=2)
    assert rows == [(5, 10, 50, 20), (5, 32, 50, 46), (5, 80, 50, 30)]


def test_a_layout_grows_in_the_direction_that_has_room_to_spare():
    assert filled_window((720, 1600), least=(360, 620)) == (2, (0, 0, 360, 800))
