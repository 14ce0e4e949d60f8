"""A dial in the operator's hand. A drag turns it, but the trembling of a tap does not."""

from ...console.console import Console
from ...console.operating import operate

DRAG_TO_END_STOP = 90  # how far to drag a dial, in layout units, to turn it from zero to its end stop
TREMBLE = 4  # how far a tap may stray, in the same units


class DialInHand:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.take(0, 0)

    def take(self, column: int, bank: int) -> None:
        self.column = column
        self.bank = bank
        self.is_dragged = False
        self._distance = 0.0  # that has not yet been turned into steps

    def drag(self, distance: float) -> None:
        """A positive distance turns it up."""
        self._distance += distance
        self.is_dragged |= abs(self._distance) > TREMBLE
        steps_to_a_unit = self.console.trainer.hardware.memory.travel / DRAG_TO_END_STOP
        steps = int(self._distance * steps_to_a_unit)
        if steps and self.is_dragged:
            self._distance -= steps / steps_to_a_unit
            operate(self.console, "dial", steps, self.column, self.bank)
