"""Rectangles, against pygame's."""

import random

import pygame

from mark1.panel.kit.geometry import ANCHORS, Rect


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
