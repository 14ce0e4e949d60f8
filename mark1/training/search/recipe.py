"""A machine in all but its size: the experiment, the search's answers so far, and the keys that the user has fixed."""

from dataclasses import dataclass, replace

from ...config.experiment import changed
from ...config.settings import Settings
from ...hardware.response import HISTORIC_A_UNITS
from ...hardware.retina import CELLS
from .questions import MARGIN_PER_ACTIVE_UNIT, NO_JITTER, START, Changes

FEWEST_UNITS = 512
MOST_UNITS = 1 << 17
MOST_POTENTIOMETERS = 1 << 23  # so that training stays under about 1.5 GB
JACKS_USED = 0.4  # under plugboard.fan_out. Local wiring fills the jacks in the middle of the retina first
TRAVEL = 2000  # pulses. Under a margin of a pulse for each active unit, wipers move a few hundred at any size


@dataclass(frozen=True, eq=False)
class Recipe:
    base: Settings
    fixed: Changes
    answers: Changes

    @classmethod
    def starting_from(cls, base: Settings, fixed: Changes) -> "Recipe":
        """`base` already has the `fixed` keys. Those that they leave no choice about are fixed too."""
        if "response.layout" in fixed and base.response.layout != "full":
            fixed = {"reinforcement.rule": "delta" if base.response.has_meter else "independent"} | fixed
        if fixed.get("reinforcement.rule") == "delta" and base.by_delta:  # it has no use for a margin
            fixed = {"reinforcement.margin": 0} | fixed
        if base.plugboard.file or ("plugboard.scheme" in fixed and base.direct):
            board = {f"plugboard.{name}": value for name, value in base.plugboard}
            fixed = board | {"association.units": base.a_units} | fixed
        if "plugboard.scheme" in fixed and base.direct:
            fixed = {"association.threshold": 1} | fixed
        return cls(base, fixed, START)

    def but(self, answers: Changes) -> "Recipe":
        return replace(self, answers=self.answers | answers)

    def without_jitter(self) -> "Recipe":
        return replace(self, fixed=self.fixed | NO_JITTER)

    def settings(self, units: int) -> Settings:
        return self._with({"association.units": units})

    def sized(self, units: int, passes: int, activity: float) -> Settings:
        """With a margin and a travel that suit the number of units that fire."""
        pulse = self.base.reinforcement.pulse
        per_unit = self.answers[MARGIN_PER_ACTIVE_UNIT] * pulse
        sizes = {
            "association.units": units,
            "training.epochs": passes,
            "reinforcement.margin": round(per_unit * activity * self.settings(units).a_units),
            "memory.travel": round(TRAVEL * max(pulse, per_unit)),
        }
        return self._with(sizes)

    def for_a_trial(self, units: int, passes: int, activity: float) -> Settings:
        """A trial machine may be smaller, and train for less long, than the user has fixed for the final one."""
        settings = self.sized(units, passes, activity)
        smaller = {"training.epochs": min(passes, settings.training.epochs), "training.patience": 0}
        may_shrink = settings.response.layout == "full" and not (settings.direct or settings.plugboard.file)
        if may_shrink and units < settings.a_units:
            margin = settings.reinforcement.margin * units // settings.a_units
            smaller |= {"association.units": units, "reinforcement.margin": margin}
        return changed(settings, smaller)

    def units_near(self, wanted: float, classes: int) -> int:
        """A round number of A-units, within the limits of the layout and of memory."""
        settings = self.settings(FEWEST_UNITS)
        if settings.response.layout != "full":
            return HISTORIC_A_UNITS
        board = settings.plugboard
        if board.fan_out:
            wanted = min(wanted, JACKS_USED * CELLS * board.fan_out / max(1, board.excitatory + board.inhibitory))
        units = max(FEWEST_UNITS, int(min(wanted, MOST_UNITS, MOST_POTENTIOMETERS // classes)))
        step = 1 << (units.bit_length() - 4)
        return units // step * step

    def _with(self, sizes: Changes) -> Settings:
        changes = self.answers | sizes | self.fixed
        del changes[MARGIN_PER_ACTIVE_UNIT]
        return changed(self.base, changes)
