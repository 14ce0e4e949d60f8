"""The pictures on a card. The machine makes most of them; a teacher's lesson may also name files beside it."""

import re
from pathlib import Path, PureWindowsPath

import numpy as np

from ..answering.inference import class_projection
from ..answering.weight_images import heat_map
from ..console.console import Console
from ..console.lesson import Picture
from ..hardware.retina import SIDE
from ..i18n.language import class_name

SLIDE = re.compile(r"slide ([1-9]\d{0,8})")
WEIGHTS = "weights"
MOST_PICTURES = 4
LONGEST_SIDE = 600  # pixels; a card has no room for more


def is_file(name: str) -> bool:
    return name != WEIGHTS and not SLIDE.fullmatch(name)


def check_picture(name: str) -> None:
    path = PureWindowsPath(name)  # it knows both kinds of slash, and drives
    if is_file(name) and not path.suffix:
        raise ValueError(f"'{name}' should be 'weights', a slide such as 'slide 2', or a file such as 'cat.png'.")
    if path.anchor or ".." in path.parts:
        raise ValueError(f"'{name}' should be in the lesson's own folder, so that it can be handed out with it.")


def decoded_name(name: str) -> str:
    """A site holds each picture already decoded, because Python in a browser has no Pillow."""
    return f"{PureWindowsPath(name).as_posix()}.npy"


def read_file(folder: Path, name: str) -> np.ndarray:
    """Rows × columns × (red, green, blue, alpha)."""
    if (folder / decoded_name(name)).is_file():
        return np.load(folder / decoded_name(name))
    from ..data.images.decoding import decode

    image = decode(folder.joinpath(*PureWindowsPath(name).parts), name).convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return np.asarray(image)


def made_by_machine(console: Console, name: str) -> list[Picture]:
    """A slide from the tray, or each class's weights as they are now. Empty if the machine has none."""
    classes = console.trainer.classes
    if name == WEIGHTS:
        return [
            Picture(heat_map(class_projection(console.trainer.hardware, number)), class_name(label))
            for number, label in enumerate(classes[:MOST_PICTURES])
        ]
    slides = console.slides
    index = int(name.split()[1]) - 1
    if index >= len(slides):
        return []
    return [Picture(slides.light[index].reshape(SIDE, SIDE), class_name(classes[slides.targets[index]]))]
