"""The unit in the close-up, as far as the present stage of the trial has revealed it."""

from ...hardware.probe import probe
from ...i18n.language import _
from .. import dial_readings
from ..console import Console
from ..monitor import Stage
from ..narration import cut_off


class CloseUnit:
    """Its volts are those of the trial on show, and so come from the wipers as they stood before the motors ran."""

    def __init__(self, console: Console) -> None:
        hardware = console.trainer.hardware
        self.hardware = hardware
        self.trial = console.monitor.shown
        self.stage = console.monitor.stage
        self.column = console.selection.dial
        self.bank = dial_readings.bank_of(console, self.column)
        self.readings = probe(hardware, self.trial, self.column, self.bank)
        self.position = float(dial_readings.wipers(console, self.bank)[self.column])  # where the wiper is now
        self.is_cut_off = bool(cut_off(console)[self.column])

    @property
    def is_bias(self) -> bool:
        return self.column == self.hardware.association.units

    @property
    def name(self) -> str:
        return _("bias") if self.is_bias else f"A{self.column}"

    @property
    def has_dial(self) -> bool:
        return bool(self.hardware.memory.fitted[self.bank, self.column])

    @property
    def is_pulled(self) -> bool:
        return not self.is_bias and bool(self.hardware.association.pulled[self.column])

    @property
    def is_jammed(self) -> bool:
        return self.has_dial and bool(self.hardware.motors.jammed[self.bank, self.column])

    @property
    def count(self) -> int:
        """Excitation minus inhibition."""
        return sum(cord.sign for cord in self.readings.cords if cord.on)

    @property
    def fires(self) -> bool:
        return self.is_bias or (self.stage >= Stage.A_UNITS and bool(self.trial.a_units[self.column]))

    @property
    def amps(self) -> float:
        """Toward the bus."""
        return self.readings.amps if self.stage >= Stage.SUMS else 0.0

    @property
    def is_on(self) -> bool | None:
        """Whether its R-unit is on, or None before the verdict."""
        return bool(self.trial.lamps[self.bank]) if self.stage >= Stage.VERDICT else None

    @property
    def has_rival(self) -> bool:
        response = self.hardware.response
        return response.halves or (response.strongest_wins and response.units > 1)

    @property
    def volts_to_beat(self) -> float:
        """What the bus must be above, for the R-unit to come on."""
        steps = self.hardware.response.to_beat(self.trial.sums, self.bank)
        volts_per_step = self.hardware.circuit.volts_per_step(self.hardware.memory.travel)
        return float(steps * volts_per_step - self.readings.offset_volts)

    @property
    def turned(self) -> float:
        """The wiper's place now, from −1 to 1."""
        return self.position / self.hardware.memory.travel

    @property
    def steps_driven(self) -> int:
        """How far its motor turns the wiper in this trial, once the motors' stage has come."""
        moved = self.trial.moved.get(self.bank)
        return int(moved[self.column]) if moved is not None and self.stage is Stage.MOTORS else 0
