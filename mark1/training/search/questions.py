"""What the search tries: where it starts, and its questions in order, each with the answers on offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from ...config.settings import Settings
from . import plain_words

Changes = dict[str, Any]

# Not a setting. A pulse moves every active wiper, so the margin that suits a machine grows with their number.
MARGIN_PER_ACTIVE_UNIT = "margin per active unit"


def _wires(each_sign: int, threshold: int) -> Changes:
    return {"plugboard.excitatory": each_sign, "plugboard.inhibitory": each_sign, "association.threshold": threshold}


def _jitter(shift: float, rotation: float, size: float, bend: float) -> Changes:
    amounts = {"shift": shift, "rotation": rotation, "size": size, "bend": bend}
    return {f"training.jitter_{name}": amount for name, amount in amounts.items()}


def _values(key: str, *values: object) -> list[Changes]:
    return [{key: value} for value in values]


NO_JITTER = _jitter(0, 0, 0, 0)
START: Changes = {
    "plugboard.scheme": "local",
    "plugboard.window": 8,
    "plugboard.fan_out": 0,
    **_wires(3, 2),
    "response.layout": "full",
    "reinforcement.rule": "rival",
    "reinforcement.averaging": True,
    MARGIN_PER_ACTIVE_UNIT: 1.0,
    **_jitter(1, 10, 0.1, 1.2),
}

UNFRAMED = {"camera.frame": False, "camera.centre": False, "camera.deskew": False}
FRAMED = {"camera.frame": True, "camera.centre": True}
CENTRED = {"camera.frame": False, "camera.centre": True}
WHOLE_PICTURE = UNFRAMED | {"camera.background": "keep", "camera.pen": 0}
FOUR_GREYS = {"retina.threshold": 0.4, "retina.dither": 0.9}
SHADES: Changes = FOUR_GREYS | {"camera.tones": "grey", "camera.sharpen": 1}
GREY = WHOLE_PICTURE | SHADES
ABSOLUTE: Changes = FOUR_GREYS | {"camera.tones": "absolute"}
CONTRAST = WHOLE_PICTURE | {"camera.tones": "contrast", "retina.threshold": 0.5, "retina.dither": 0.3}


@dataclass(frozen=True)
class Question:
    topic: str
    describe: Callable[[Settings], str]
    answers: Sequence[Changes]
    applies: Callable[[Settings], bool] = lambda _: True
    jittered: bool = False  # jitter is slow, so only the questions that depend on it are tried with it

    @property
    def moves_the_camera(self) -> bool:
        return any(key.startswith("camera.") for answer in self.answers for key in answer)


def _shows_ink(settings: Settings) -> bool:
    return settings.camera.tones == "ink"


def _has_windows(settings: Settings) -> bool:
    return settings.plugboard.scheme == "local" and not settings.plugboard.file


_frames = attrgetter("camera.frame")
_jitters = attrgetter("training.jitters")

COLOUR = Question("Colour", plain_words.colour, _values("camera.colour", True))

# What `camera.choose` asks. Each lets more than the shape reach the retina, and the mildest come first.
CAMERA_QUESTIONS = (
    COLOUR,
    Question("Slant", plain_words.slant, _values("camera.deskew", False)),
    Question("Proportion", plain_words.stretch, _values("camera.stretch", 0), _frames),
    Question("Size", plain_words.framing, _values("camera.frame", False)),
    Question("Place", plain_words.framing, [UNFRAMED]),
    Question("Shades", plain_words.tones, [ABSOLUTE, SHADES | UNFRAMED]),
    Question("Shades of a framed figure", plain_words.tones, [SHADES | FRAMED, ABSOLUTE | FRAMED]),
)

# What `--auto` asks.
QUESTIONS = (
    COLOUR,
    Question(
        "Tones",
        plain_words.tones,
        [
            {"camera.background": "keep", "camera.pen": 0},
            GREY | {"camera.polarity": "light"},
            GREY | {"camera.polarity": "dark"},
            CONTRAST | {"camera.polarity": "light"},
            ABSOLUTE,
        ],
    ),
    Question("Framing", plain_words.framing, [UNFRAMED, CENTRED, FRAMED]),
    Question("Slant", plain_words.slant, _values("camera.deskew", False, True)),
    Question("Stretch", plain_words.stretch, _values("camera.stretch", 0, 0.5, 1), _frames),
    Question("Fill", plain_words.fill, _values("camera.fill", 0.8, 0.95), _frames),
    Question("Sharpening", plain_words.sharpening, _values("camera.sharpen", 0, 1)),
    Question("Thresholds", plain_words.thresholds, [*_values("retina.threshold", 0.25, 0.5), FOUR_GREYS], _shows_ink),
    Question("Window", plain_words.window, _values("plugboard.window", 4, 6, 12, 20), _has_windows),
    Question("Wires", plain_words.wires, [_wires(2, 1), _wires(5, 2), _wires(5, 3), _wires(8, 3)]),
    Question(
        "Jitter", plain_words.jitter, [NO_JITTER, _jitter(0.5, 3, 0.03, 0.4), _jitter(2, 15, 0.2, 2)], jittered=True
    ),
    Question("Turning", plain_words.turning, _values("training.jitter_rotation", 0, 30), _jitters, jittered=True),
    Question("Margin", plain_words.margin, _values(MARGIN_PER_ACTIVE_UNIT, 0.3, 3.0), jittered=True),
)
