"""Pictures in colour, and a machine that has learned some."""

import numpy as np
from PIL import Image, ImageDraw

from mark1 import Machine

WHITE = (255, 255, 255)
RED = (200, 30, 30)
GREEN = (30, 117, 30)  # as bright as RED
BLUE = (40, 60, 230)
COLOUR = {"camera.colour": True}


def thing(colour, ground=WHITE, shape="disc", side=64, size=0.5, place=(0.5, 0.5), pen=2):
    image = Image.new("RGB", (side, side), ground)
    box = [side * (middle + way * size / 2) for way in (-1, 1) for middle in place]
    draw = ImageDraw.Draw(image)
    if shape == "disc":
        draw.ellipse(box, colour)
    elif shape == "ring":
        draw.ellipse(box, None, colour, pen)
    else:
        draw.line(box, colour, pen)
        draw.line([box[0], box[3], box[2], box[1]], colour, pen)
    return np.asarray(image)


def things(kinds, count=12, seed=0):
    """`kinds` gives each class's arguments to `thing`. Sizes, places and shades vary."""
    rng = np.random.default_rng(seed)
    pictures = []
    for kind in list(kinds.values()) * count:
        colour = tuple(np.clip(kind["colour"] + rng.integers(-8, 9, 3), 0, 255).tolist())
        size = kind.get("size", 0.5) * rng.uniform(0.7, 1.2)
        pictures.append(thing(**kind | {"colour": colour, "size": size, "place": rng.uniform(0.35, 0.65, 2)}))
    return np.array(pictures), list(kinds) * count


PRIMARIES = {"red": {"colour": RED}, "green": {"colour": GREEN}, "blue": {"colour": BLUE}}


def colour_machine(data=None, **settings):
    machine = Machine(data=things(PRIMARIES) if data is None else data, settings=COLOUR | settings)
    machine.train()
    return machine
