"""Whether the rest of a run is long enough to be worth compiling."""

from .compiled.abilities import can_learn
from .routine import Routine

LONG_PASS_SECONDS = 0.3
# Roughly what a trial costs on the readable path.
SECONDS_PER_TRIAL = 25e-6
SECONDS_PER_WIRE = 5e-9
SECONDS_PER_WIPER = 2e-9


def should_compile(routine: Routine) -> bool:
    hardware = routine.hardware
    one_trial = (
        SECONDS_PER_TRIAL
        + SECONDS_PER_WIRE * len(hardware.plugboard)
        + SECONDS_PER_WIPER * hardware.memory.positions.size
    )
    one_pass = len(routine.slides) * one_trial
    passes_left = routine.settings.training.epochs - len(routine.bookmark.this_round)
    # A short pass is judged alone, because small tasks converge long before their last epoch.
    long_run = one_pass > LONG_PASS_SECONDS and not routine.budget.covers(one_pass * passes_left)
    work = one_pass * passes_left if long_run else one_pass
    return routine.budget.worth_it(work) and can_learn(routine.settings, hardware)
