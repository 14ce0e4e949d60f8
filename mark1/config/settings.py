"""Every setting, with its default, its limits and its meaning. docs/reference.md lists them.

The `response` section has a file of its own.
"""

import re
from operator import attrgetter
from typing import Any, Literal, Self

from pydantic import field_validator, model_validator

from ..hardware.declarations import settings_of
from ..hardware.memory import VOLTS
from ..hardware.photocell import RATED_LUX
from ..hardware.response import HISTORIC_A_UNITS
from ..hardware.retina import CELLS, SIDE
from .own_parts import KINDS, Part, find
from .response_settings import ResponseSettings
from .schema import Section, key

MAX_A_UNITS = 1 << 22
MAX_CLASSES = 1000
MOST_A_UNITS_UNCOMPILED = 4096
SIZE_IS_FIXED = dict.fromkeys(
    ("size", "side", "width", "height", "rows", "columns", "shape", "cells", "units", "pixels", "resolution"),
    f"The retina is {SIDE}×{SIDE}, as the real one was. The camera brings every picture to that size.",
)


class DataSettings(Section):
    path: str | None = key(None, "A data set: a folder, an archive, a table or arrays. It replaces `source`")
    test_path: str | None = key(None, "A separate data set to test on")
    source: Literal["figures", "gate", "mnist-sample", "handwriting", "none"] = key("figures", "Built-in pictures")
    classes: list[str] = key([], "Keep only these classes, in this order")
    limit: int = key(0, "Keep at most this many training pictures of each class; 0 keeps all", 0)
    test: float = key(0.2, "Share held out for testing, if the data has no test part of its own", 0, 0.9)
    validation: float = key(0.0, "Share of the training part held out for validation", 0, 0.9)
    group: str | None = key(None, "Regular expression that finds the group in a file's name or path")
    together: Literal["auto", "pages", "none"] = key(
        "auto", "What stays on one side of a split without `group`. `auto` is pages, writers, copies and near copies"
    )
    label_column: str | None = key(None, "The labels' column in a table: a heading, a number, `first` or `last`")
    class_level: int | None = key(None, "The level of folders that names the classes; 0 is the files' names", 0, 20)
    skip_unreadable: bool = key(False, "Count and skip files that cannot be decoded")
    seed: int = key(0, "Fixes the split and the generated figures", 0, 2**63 - 1)
    figures: list[str] = key(
        ["E", "X"],
        "Figures to generate: single characters, shapes, bars, or [patterns](tabletop.md#your-own-patterns) "
        "such as `T 1110/0100/0100/0100`",
    )
    count: int = key(50, "Generated pictures of each class, before the split", 1, 100_000)
    typefaces: list[Literal["sans", "serif"]] = key(["sans"], "Typefaces of generated letters, used in turn")
    size: float = key(14.0, "Height of a generated figure, in cells", 2, 30)
    size_spread: float = key(0.0, "Greatest change of that size, as a share", 0, 0.9)
    shift: float = key(0.0, "Greatest shift of a figure from the centre, in cells", 0, 10)
    rotation: float = key(0.0, "Greatest rotation of a figure, in degrees", 0, 180)
    noise: float = key(0.0, "Share of a generated picture's cells that are flipped", 0, 0.4)
    outline: bool = key(False, "Draw shapes as outlines, not solid")
    freehand: bool = key(False, "Draw each circle, square, triangle or cross afresh, as a hand would")
    gate: Literal["and", "or", "nand", "xor"] = key("and", "The truth table of `source: gate`")
    inputs: int = key(2, "The gate's patches of light. With more than two, `xor` is parity: an odd number lit", 2, 9)

    @field_validator("label_column", mode="before")
    @classmethod
    def _number_as_text(cls, column: object) -> object:
        return str(column) if isinstance(column, int) else column

    @field_validator("group")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        try:
            re.compile(pattern or "")
        except re.error as error:
            raise ValueError(f"not a regular expression ({error}).") from None
        return pattern

    @field_validator("classes", "figures")
    @classmethod
    def _distinct(cls, names: list[str]) -> list[str]:
        if len(names) > MAX_CLASSES:
            raise ValueError(f"more than the limit of {MAX_CLASSES:,} classes.")
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"'{twice[0]}' is listed twice.")
        return names


ChosenKey = Literal[
    "camera.colour",
    "camera.stretch",
    "camera.frame",
    "camera.centre",
    "camera.deskew",
    "camera.tones",
    "camera.sharpen",
    "retina.threshold",
    "retina.dither",
]


class CameraSettings(Section):
    not_keys = SIZE_IS_FIXED

    polarity: Literal["auto", "dark", "light"] = key("auto", "Whether the figure is dark or light")
    even_light: bool = key(False, "Even out a gradual fall of light across the paper")
    background: Literal["keep", "auto", "paper", "backdrop"] = key(
        "keep", "What to take away from behind the figure. `auto` decides from the training pictures"
    )
    pen: float = key(0.0, "Broaden strokes that are finer than this many cells; 0 leaves them", 0, 4)
    frame: bool = key(False, "Zoom in on the figure")
    fill: float = key(0.9, "Share of the retina's side that a framed figure spans", 0.2, 1.5)
    stretch: float = key(0.0, "Widen a framed figure's shorter side: 0 keeps its shape, 1 fills the frame", 0, 1)
    centre: bool = key(False, "Put the figure's centre of mass in the middle")
    deskew: bool = key(False, "Shear a slanted figure upright")
    tones: Literal["ink", "grey", "absolute", "contrast"] = key(
        "ink",
        "Show the figure without its ground, the greys stretched to full range, the greys as they are, "
        "or how each cell differs from those near",
    )
    sharpen: float = key(0.0, "Add this many times a cell's difference from the cells near it", 0, 10)
    colour: bool = key(False, "An extension: a quarter of the photocells look through colour filters")
    own_step: str | None = key(None, "[Your own](parts.md) last step")
    choose: list[ChosenKey] = key(
        [], "Keys that a new machine chooses from its training pictures. A key that you give is taken off this list"
    )

    @property
    def for_things(self) -> bool:
        """Whether it is set up for photographs of things, and not for writing."""
        return self.background == "backdrop" or self.tones != "ink"


class RetinaSettings(Section):
    not_keys = SIZE_IS_FIXED

    threshold: float = key(0.25, "An S-unit is on above this share of full light", 0, 1)
    dither: float = key(0.0, "Thresholds differ from that by up to this share of it, in a 2×2 pattern", 0, 1)
    exponent: float = key(1.0, "A cell's signal is light to this power", 0.1, 5)
    spread: float = key(0.0, "Standard deviation of the cells' sensitivity", 0, 1)
    noise: float = key(0.0, "Standard deviation of a cell's noise, as a share of full light", 0, 2)
    lag: float = key(0.0, "Share of a cell's signal that is left from the trial before", 0, 0.99)
    dead: float = key(0.0, "Share of cells that never light", 0, 1)
    stuck: float = key(0.0, "Share of cells that are always lit", 0, 1)


class PlugboardSettings(Section):
    scheme: Literal["random", "poisson", "local", "direct", "blocks"] = key(
        "random", "How the wires are drawn. `blocks` gives each A-unit one square of the retina"
    )
    excitatory: int = key(10, "Excitatory wires for each A-unit (the mean, under `poisson`)", 0, 100)
    inhibitory: int = key(10, "Inhibitory wires for each A-unit (the mean, under `poisson`)", 0, 100)
    window: int = key(8, "Side of the square that an A-unit's wires come from, under `local`", 1, SIDE)
    fan_out: int = key(0, "Most wires from one S-unit; 40 is historic, 0 is no limit", 0, 1000)
    file: str | None = key(None, "A CSV list of wires, used instead of `scheme`")
    own_wiring: str | None = key(None, "[Your own](parts.md) wiring, used instead of `scheme`")


class AssociationSettings(Section):
    units: int = key(512, "A-units (400 under direct wiring)", 1, MAX_A_UNITS)
    threshold: int = key(1, "θ: the least excitation − inhibition that fires (1 under direct)", -100, 100)
    pulled: float = key(0.0, "Share of A-units pulled from their sockets", 0, 1)


class MemorySettings(Section):
    travel: int = key(128, "Steps from a potentiometer's centre to either end stop", 1, 10**9)
    start_spread: int = key(0, "Wipers start at random within this many steps of zero", 0, 10**9)
    step_seconds: float = key(0.1, "Machine time for one motor step", 0.0001, 60)
    speed_spread: float = key(0.0, "Standard deviation of the motors' speed", 0, 1)
    backlash: int = key(0, "Steps lost in the gears when a motor reverses", 0, 1000)
    stall: float = key(0.0, "Chance that a motor misses a pulse", 0, 1)
    jammed: float = key(0.0, "Share of motors that never turn", 0, 1)
    own_motor: str | None = key(None, "[Your own](parts.md) model of a motor")
    own_potentiometer: str | None = key(None, "[Your own](parts.md) model of a potentiometer")


class CircuitSettings(Section):
    enabled: bool = key(False, "Take the sums from [a circuit](circuit.md), and not from ideal arithmetic")
    bus: Literal["auto", "sum", "mean"] = key("auto", "What a bus gives; `auto` follows `response.compare`")
    supply: float = key(VOLTS, "Volts from a potentiometer's centre to either end", 1, 50)
    off_centre: float = key(0.0, "Volts by which both supplies are too high", -50, 50)
    potentiometer: float = key(10_000.0, "Ohms from end to end of a potentiometer", 10, 10**7)
    resistor: float = key(100_000.0, "Ohms of a summing resistor", 1000, 10**7)
    tolerance: float = key(0.0, "Each summing resistor is off by up to this share", 0, 0.9)
    feedback: float = key(1000.0, "Ohms across the amplifier of a bus that gives the sum", 10, 10**6)
    load: float = key(10_000_000.0, "Ohms from a bus that gives the mean to 0 V", 10, 10**9)
    offset: float = key(0.0, "Each comparator is off by up to this many volts, either way", 0, 50)
    lux: float = key(RATED_LUX, "Light on a photocell that sees white. The S-units are set for 1,000", 0, 100_000)


class ReinforcementSettings(Section):
    mode: Literal["corrective", "forced", "spontaneous"] = key("corrective", "When the motors run")
    rule: Literal["independent", "rival", "reward", "delta"] = key("independent", "Which banks turn")
    system: Literal["alpha", "beta", "gamma"] = key("alpha", "How a pulse is shared out in a bank")
    pulse: int = key(1, "Steps in one pulse: the learning rate", 1, 1000)
    pulse_limit: int = key(1, "Corrective pulses repeat until the response is right, up to this many", 1, 1000)
    rate: float = key(0.5, "Share of the error that a pulse cancels, under `delta`", 0.001, 1)
    margin: int = key(0, "A right answer is still corrected if it leads by no more steps than this", 0, 10**9)
    beta_total: int = key(16, "K: the pulses that the active units share under beta", 1, 10_000)
    decay: float = key(0.0, "Share of its value that each wiper loses in a trial", 0, 0.1)
    averaging: bool = key(False, "When training ends, set the wipers to their time average")
    own_rule: str | None = key(None, "[Your own](parts.md) rule, used instead of `rule`")
    own_system: str | None = key(None, "[Your own](parts.md) value system, used instead of `system`")


class TrainingSettings(Section):
    epochs: int = key(50, "Most passes over the training slides, counted from the machine's last change", 0, 1_000_000)
    order: Literal["random", "cyclic"] = key("random", "Order of the slides in a pass")
    patience: int = key(0, "Stop after this many passes without a better validation score; 0: never", 0)
    trainer_error: float = key(0.0, "Share of trials on which the trainer names a wrong class", 0, 1)
    jitter_shift: float = key(0.0, "Each trial shifts its slide afresh, by up to this many cells", 0, 10)
    jitter_rotation: float = key(0.0, "... rotates it, by up to this many degrees", 0, 45)
    jitter_size: float = key(0.0, "... changes its width and its height, by up to this share", 0, 0.5)
    jitter_bend: float = key(0.0, "... bends it smoothly, by up to this many cells", 0, 5)

    @property
    def jitters(self) -> bool:
        return bool(self.jitter_shift or self.jitter_rotation or self.jitter_size or self.jitter_bend)


class RewiringSettings(Section):
    passes: int = key(0, "An extension: cords are moved after each of a round's first passes, this many", 0, 1_000_000)
    share: float = key(1.0, "Share of the A-units that may have a cord moved after a pass", 0, 1)
    reach: int = key(3, "How many cells a cord may move at a time, across and down", 1, SIDE - 1)
    slides: int = key(20_000, "The most slides that the operator looks through before moving cords", 1, 100_000)


class Settings(Section):
    seed: int = key(0, "Fixes the wiring, the faults, the noise and the order of slides", 0, 2**63 - 1)
    data: DataSettings = DataSettings()
    camera: CameraSettings = CameraSettings()
    retina: RetinaSettings = RetinaSettings()
    plugboard: PlugboardSettings = PlugboardSettings()
    association: AssociationSettings = AssociationSettings()
    memory: MemorySettings = MemorySettings()
    response: ResponseSettings = ResponseSettings()
    circuit: CircuitSettings = CircuitSettings()
    reinforcement: ReinforcementSettings = ReinforcementSettings()
    training: TrainingSettings = TrainingSettings()
    rewiring: RewiringSettings = RewiringSettings()

    @property
    def direct(self) -> bool:
        return self.plugboard.scheme == "direct" and not (self.plugboard.file or self.plugboard.own_wiring)

    @property
    def a_units(self) -> int:
        return CELLS if self.direct else self.association.units

    @property
    def needs_compiler(self) -> bool:
        """Whether the machine is too large to train on the readable path, which is all that a browser has."""
        return self.a_units > MOST_A_UNITS_UNCOMPILED

    @property
    def has_bias(self) -> bool:
        return self.direct if self.response.bias is None else self.response.bias

    @property
    def has_mean_bus(self) -> bool:
        return self.response.by_means or (self.circuit.enabled and self.circuit.bus == "mean")

    @property
    def by_means(self) -> bool:
        """Whether an R-unit gets the mean of its active wipers. Under a heavy load, that bus gives nearly their sum."""
        return self.response.by_means or (self.has_mean_bus and self.circuit.load > self.circuit.resistor)

    @property
    def by_delta(self) -> bool:
        """Whether the delta rule is chosen, and no rule of the user's stands in for it."""
        return self.reinforcement.rule == "delta" and not self.reinforcement.own_rule

    def value_of(self, dotted_key: str) -> Any:
        return attrgetter(dotted_key)(self)

    def given_to(self, part: type) -> dict[str, Any]:
        """The arguments that this part of the hardware is built from."""
        return {argument: self.value_of(dotted_key) for argument, dotted_key in settings_of(part).items()}

    def own_part(self, kind: str) -> Part | None:
        """The user's part of this kind, if one is chosen. It must have been defined."""
        setting = self.value_of(KINDS[kind].key)
        return find(kind, setting) if setting else None

    def own_parts(self) -> list[Part]:
        return [part for kind in KINDS if (part := self.own_part(kind))]

    @model_validator(mode="after")
    def _one_source_of_wires(self) -> Self:
        if self.plugboard.file and self.plugboard.own_wiring:
            raise ValueError("plugboard.file and plugboard.own_wiring both give the wires. Keep one.")
        return self

    @model_validator(mode="after")
    def _one_kind_of_bus(self) -> Self:
        if self.circuit.enabled and self.circuit.bus == "sum" and self.response.by_means:
            raise ValueError("circuit.bus is 'sum', but response.compare is 'means'. Set circuit.bus to 'auto'.")
        return self

    @model_validator(mode="after")
    def _can_be_rewired(self) -> Self:
        obstacles = {
            "plugboard.scheme 'direct', which has one cord for each cell": self.direct,
            "reinforcement.mode 'spontaneous', which has no trainer": self.reinforcement.mode == "spontaneous",
            "response.compare 'means', as it weighs each cord by the sums": self.response.by_means,
            "response.layout 'meter', as it weighs each cord by the lamps": self.response.has_meter,
            "circuit.bus 'mean', as it weighs each cord by the sums": self.has_mean_bus,
        }
        for obstacle, present in obstacles.items():
            if present and self.rewiring.passes:
                raise ValueError(f"rewiring does not go with {obstacle}. Change that, or set rewiring.passes to 0.")
        return self

    @model_validator(mode="after")
    def _suit_the_delta_rule(self) -> Self:
        if self.response.has_meter and self.reinforcement.rule != "delta":
            raise ValueError(
                "response.layout 'meter' has levels, which only reinforcement.rule 'delta' aims at. "
                "Use that rule, or set response.layout to 'full'."
            )
        if self.by_delta and self.reinforcement.own_system:
            raise ValueError(
                "reinforcement.rule 'delta' shares out its own pulses. Leave out reinforcement.own_system."
            )
        return self

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.response.layout == "source-sets":
            if self.reinforcement.rule in ("rival", "reward"):
                raise ValueError(
                    f"reinforcement.rule '{self.reinforcement.rule}' needs one R-unit for each class. "
                    "Set response.layout to 'full', or reinforcement.rule to 'independent'."
                )
            if self.a_units > HISTORIC_A_UNITS:
                raise ValueError(
                    f"association.units is {self.a_units:,}, but the historic layout has only "
                    f"{HISTORIC_A_UNITS} potentiometers. Set response.layout to 'full' for more."
                )
        return self
