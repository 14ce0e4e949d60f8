"""A machine that only answers, as plain tables. The C and the ONNX are both written from it.

    light ─▶ least_light ─▶ cells, signs ─▶ a_threshold ─▶ weights ─▶ sums ─▶ the strongest, or the card ─▶ class

The machine's faults are folded in: a dead cell needs more light than there is, and a pulled A-unit weighs nothing.
"""

import copy
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from ..answering.wire_tables import wires_by_unit
from ..camera.paper.cleaning import FIGURE_SIDE, TINY
from ..camera.tones import LONGEST_SIDE
from ..config.settings import CameraSettings
from ..errors import Mark1Error
from ..hardware.circuit import PICO
from ..hardware.mark1 import Mark1
from ..hardware.meter import Meter
from ..hardware.response import FINE
from ..hardware.retina import CELLS, Retina
from ..training.trainer import Trainer

MOST_NUMBERS = 10**8  # in the tables. An ONNX file cannot pass 2 GB, and a compiler gives up sooner
MASK_SIDE = 64  # specks are looked for on a grid this fine, whose rows each fit one number in C
RIDGE = 1e-7  # keeps the fit of the fall of light solvable on a picture of only one or two rows


class Buses(NamedTuple):
    """How a circuit turns the picoamps on its buses into sums."""

    volts_per_picoamp: float  # where a bus gives the sum
    load_picosiemens: float  # where it gives the mean
    offsets: np.ndarray  # the volts that each comparator adds
    fine_steps_per_volt: float


@dataclass(frozen=True, eq=False)
class Blueprint:
    classes: list[str]
    camera: CameraSettings
    least_light: np.ndarray  # that turns each S-unit on
    cells: np.ndarray  # a row for each A-unit: where its wires come from
    signs: np.ndarray  # and their signs. 0 is no wire
    a_threshold: int
    weights: np.ndarray  # a row for each A-unit and one for the bias: the steps or picoamps that it gives each R-unit
    divisors: np.ndarray | None  # where R-units take the mean: the same for what it adds below the line
    buses: Buses | None
    contest: Literal["strongest", "threshold", "halves"]  # what an R-unit must beat: all, r_threshold, or its twin
    r_threshold: int
    card: np.ndarray  # unless the strongest wins: the class, or −1, for each number that the lamps can spell

    @property
    def step(self) -> int:
        """What one step of a wiper counts for in a sum. Means and circuits need fractions of a step."""
        return 1 if self.divisors is None and self.buses is None else FINE

    @property
    def longest_side(self) -> int | None:
        """Before all else, the camera averages a larger picture down to this."""
        if self.camera.tones != "ink":
            return LONGEST_SIDE
        return FIGURE_SIDE if self.cleans_paper else None

    @property
    def cleans_paper(self) -> bool:
        """Whether mark1's own camera does. Of that step, an export only drops the specks."""
        return self.camera.tones == "ink" and self.camera.background != "keep"

    @property
    def left_out(self) -> str:
        if not self.cleans_paper:
            return "It takes grey pictures, and leaves out no step of the camera."
        return (
            "It takes grey pictures, and leaves out the cleaning of photographs: shadows, ruling and backdrop. "
            f"Show it one figure on a plain ground. In a picture of more than {TINY} pixels a side, a solid figure "
            "must not touch the edge, and a light one must cover less than half."
        )


def blueprint_of(trainer: Trainer) -> Blueprint:
    """Refuses a machine that the tables would get wrong."""
    _check(trainer)
    hardware = trainer.hardware
    response = hardware.response
    cells, signs = wires_by_unit(hardware)
    weights, divisors, buses = _sums_of(hardware)
    in_use = hardware.memory.fitted & np.append(~hardware.association.pulled, True)
    lamps = 0 if response.strongest_wins else response.word(response.code).shape[1]
    return Blueprint(
        classes=list(response.classes),
        camera=trainer.camera,
        least_light=least_light(hardware.retina),
        # A board with no wires still gets one column, as C has no empty arrays.
        cells=cells if cells.size else np.zeros((len(cells), 1), np.int16),
        signs=signs if signs.size else np.zeros((len(cells), 1), np.int16),
        a_threshold=hardware.association.threshold,
        weights=_narrowed((weights * in_use).T),
        divisors=None if divisors is None else _narrowed((divisors * in_use).T),
        buses=buses,
        contest="strongest" if response.strongest_wins else "halves" if response.halves else "threshold",
        r_threshold=response.threshold,
        card=response.read(np.arange(2**lamps)) if lamps else np.zeros(0, np.int64),
    )


def least_light(retina: Retina) -> np.ndarray:
    """The lowest light level at which each S-unit is on, without noise. 256 if it never is."""
    quiet = copy.copy(retina)
    quiet.noise = 0
    every_level = np.arange(256, dtype=np.uint8)[:, None].repeat(CELLS, axis=1)
    return (~quiet.glance(every_level)).sum(axis=0)


def notes_on(trainer: Trainer, blueprint: Blueprint) -> list[str]:
    """What the user must be told of an exported program."""
    is_untrained = not trainer.hardware.trials and not trainer.hardware.memory.positions.any()
    untrained = ["This machine has not been trained, so it gives every picture the same answer."]
    return [blueprint.left_out, *(untrained if is_untrained else [])]


def _sums_of(hardware: Mark1) -> tuple[np.ndarray, np.ndarray | None, Buses | None]:
    memory = hardware.memory
    circuit = hardware.circuit
    if not circuit.enabled:
        return memory.positions, np.ones_like(memory.positions) if hardware.response.means else None, None
    picoamps, picosiemens = circuit.branches(memory.positions, memory.travel)
    buses = Buses(
        volts_per_picoamp=PICO * circuit.feedback,
        load_picosiemens=1 / PICO / circuit.load,
        offsets=circuit.offsets,
        fine_steps_per_volt=FINE / circuit.volts_per_step(memory.travel),
    )
    return picoamps, picosiemens if circuit.means else None, buses


def _narrowed(table: np.ndarray) -> np.ndarray:
    """In the smallest type of whole number that holds it."""
    return table.astype(np.min_scalar_type(-int(np.abs(table).max()) - 1))


def _check(trainer: Trainer) -> None:
    settings = trainer.settings
    hardware = trainer.hardware
    if not trainer.classes:
        raise Mark1Error("This machine has no classes, so it has no answer to give. Teach it some pictures first.")
    if isinstance(hardware.response, Meter):
        raise Mark1Error(
            "This machine answers on a meter (response.layout), but an exported program reads lamps. "
            "Train it again with --set response.layout=full, or use --format npz."
        )
    if settings.camera.colour:
        raise Mark1Error(
            "This machine tells its classes by colour (camera.colour), but an exported program takes grey pictures. "
            "Train it again with --set camera.colour=false."
        )
    if settings.camera.own_step:
        raise Mark1Error(
            "This machine's camera has a step of your own (camera.own_step), which is Python and cannot be exported. "
            "Train it again with --set camera.own_step=null."
        )
    if hardware.retina.noise:
        raise Mark1Error(
            "This machine's photocells are noisy (retina.noise), and an exported program would not draw the same "
            "noise. Train it again with --set retina.noise=0, or in Python call adjust({'retina.noise': 0}) and save."
        )
    most_wires = int(np.bincount(hardware.plugboard.a_unit, minlength=1).max())
    numbers = hardware.memory.positions.size + hardware.plugboard.units * most_wires
    if numbers > MOST_NUMBERS:
        raise Mark1Error(
            f"This machine's tables hold {numbers:,} numbers, and the limit for a program is {MOST_NUMBERS:,}. "
            "Train it again with fewer association.units, or use --format npz."
        )
