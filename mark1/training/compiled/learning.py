"""The reinforcement and the motors, compiled. The wipers lie on their side, as in `answering/compiled/sums.py`."""

from typing import NamedTuple

import numpy as np
from numba import njit

from ...answering.compiled.firing import Lists
from ...answering.compiled.sums import BANKS, add_up, safe_count
from ...hardware.motors import NOMINAL_SPEED, STEP
from ...hardware.response import FINE
from ...speed.borrowing import borrowed
from ...speed.compiler import jit
from ...speed.simd import load, prefetch, reaching

LOOK_AHEAD = 8  # trials
LINES_AHEAD = 4  # cache lines of a coming list
UNITS_PER_LINE = 32
CORRECTIVE, FORCED, SPONTANEOUS = range(3)
INDEPENDENT, RIVAL, REWARD = range(3)
ALPHA, BETA, GAMMA = range(3)

compiled = jit(nogil=True, error_model="numpy")
inlined = njit(inline="always")


class Rack(NamedTuple):
    wipers: np.ndarray
    peak: np.ndarray  # one number, beyond which no wiper has stood
    moment: np.ndarray
    fitted: np.ndarray
    remainder: np.ndarray
    speed: np.ndarray  # 0 where jammed
    slack: np.ndarray


class Rule(NamedTuple):
    mode: int
    system: int
    rule: int
    strongest_wins: bool
    halves: bool
    means: bool  # then the sums, the margin and the threshold are counted in 1/FINE of a step
    plain: bool  # alpha with ideal motors: a pulse is simply whole steps on the active wipers
    pulse: int
    pulse_limit: int
    margin: int
    threshold: int
    beta_total: int
    decay: int
    travel: int
    backlash: int


@compiled
def _to_means(fitted: np.ndarray, active: np.ndarray, sums: np.ndarray) -> None:
    """`response.mean`, times FINE."""
    for bank in range(len(fitted)):
        count = 0
        for unit in active:
            count += fitted[bank, unit]
        count = max(1, count)
        whole, rest = divmod(sums[bank], count)
        sums[bank] = whole * FINE + rest * FINE // count


@compiled
def _run_motors(rack: Rack, rule: Rule, bank: int, drive: np.ndarray, age: int) -> int:
    """`Motors.run` and `Memory.turn`. Returns the longest drive."""
    wipers, peak, moment, _, remainder, speed, slack = rack
    longest = 0
    for unit in range(len(drive)):
        if drive[unit]:
            longest = max(longest, abs(drive[unit]))
            gathered = remainder[bank, unit] + drive[unit] * speed[bank, unit] // NOMINAL_SPEED
            steps = gathered // STEP if gathered > 0 else -(-gathered // STEP)
            remainder[bank, unit] = gathered - steps * STEP
            play = min(max(slack[bank, unit] + steps, 0), rule.backlash)
            steps -= play - slack[bank, unit]
            slack[bank, unit] = play
            reached = min(max(wipers[unit, bank] + steps, -rule.travel), rule.travel)
            moment[bank, unit] += (reached - wipers[unit, bank]) * age
            wipers[unit, bank] = reached
            peak[0] = max(peak[0], abs(reached))
    return longest


@inlined
def _step_wipers(rack: Rack, travel: int, bank: int, steps: int, active: np.ndarray, age: int) -> bool:
    """A plain pulse, which moves one bank's active wipers by whole steps. Returns whether any motor ran."""
    wipers = rack.wipers[:, bank]
    moment = rack.moment[bank]
    fitted = rack.fitted[bank]
    way = 1 if steps > 0 else -1
    furthest = -1 - travel
    for unit in active:
        if fitted[unit]:
            stood = way * wipers[unit]
            reached = min(stood + way * steps, travel)
            moment[unit] += (reached - stood) * (way * age)
            wipers[unit] = way * reached
            furthest = max(furthest, reached)
    rack.peak[0] = max(rack.peak[0], furthest)
    return furthest >= -travel


@compiled
def _share_out(fitted: np.ndarray, rule: Rule, bank: int, way: int, active: np.ndarray, drive: np.ndarray) -> None:
    """`Reinforcement.drive`, times the direction."""
    pulse = rule.pulse * STEP
    on = 0
    idle = 0
    drive[:] = 0
    for unit in active:
        on += fitted[bank, unit]
    if rule.system == BETA:
        pulse = pulse * rule.beta_total // max(1, on)
    if rule.system == GAMMA:
        for unit in range(len(drive)):
            idle += fitted[bank, unit]
        idle -= on
        if not idle:
            return
    for unit in active:
        drive[unit] = way * pulse * fitted[bank, unit]
    if idle:
        each, left_over = divmod(pulse * on, idle)
        for unit in range(len(drive)):
            if fitted[bank, unit] and not drive[unit]:
                drive[unit] = -way * (each + (left_over > 0))
                left_over -= 1


@inlined
def _directions(rule: Rule, sums: np.ndarray, wanted: np.ndarray, ways: np.ndarray) -> bool:
    """`Reinforcement.directions`. Returns whether any bank is to turn."""
    always = rule.mode != CORRECTIVE
    turning = False
    true = 0
    rival = -1
    for bank in range(len(ways)):
        target = 2 * wanted[bank] - 1
        wrong = always | (target * (sums[bank] - rule.threshold) <= rule.margin)
        ways[bank] = target * wrong if rule.rule == INDEPENDENT else 0
        turning |= wrong
    if rule.rule == INDEPENDENT:
        return turning
    for bank in range(len(ways)):
        if wanted[bank]:
            true = bank
        elif rival < 0 or sums[bank] > sums[rival]:
            rival = bank
    if rival < 0 or not (always or sums[true] - sums[rival] <= rule.margin):
        return False
    ways[true] = 1
    ways[rival] = -1 if rule.rule == RIVAL else 0
    return True


@compiled
def _directions_of_halves(rule: Rule, sums: np.ndarray, wanted: np.ndarray, ways: np.ndarray) -> bool:
    """`Reinforcement._of_two_halves`, for each lamp. Returns whether any bank is to turn."""
    turning = False
    for zero in range(0, len(ways), 2):
        one = zero + 1
        _directions(rule, sums[zero : one + 1], wanted[zero : one + 1], ways[zero : one + 1])
        loser = zero if sums[one] > sums[zero] else one
        close_call = abs(sums[one] - sums[zero]) < rule.margin
        if not (wanted[loser] or close_call):
            ways[loser] = 0
        turning |= ways[zero] != 0 or ways[one] != 0
    return turning


@inlined
def _is_on(rule: Rule, sums: np.ndarray, bank: int) -> bool:
    """`ResponseUnits.lamps`, where they spell a word."""
    if not rule.halves:
        return sums[bank] > rule.threshold
    digit = bank % 2
    zero = bank - digit
    return (sums[zero + 1] > sums[zero]) == digit


@inlined
def _is_clearly_right(rule: Rule, sums: np.ndarray, true: int, banks: int) -> bool:
    """Whether the true bank is the strongest and `_directions` would turn none, found for all the banks at once."""
    independent = rule.rule == INDEPENDENT
    too_close = (rule.threshold if independent else sums[true]) - rule.margin
    real_banks = (1 << banks) - 1  # a bit for each. The other lanes are padding
    close_banks = reaching(load(sums, 0, BANKS), too_close) & real_banks
    only_the_true_bank = close_banks == (1 << true)
    return only_the_true_bank and (not independent or sums[true] - rule.threshold > rule.margin)


@inlined
def _ask_ahead(lists: Lists, rows: np.ndarray, trial: int) -> None:
    """Shuffled lists lie all over the memory, so a list's place and then its first lines are asked for early."""
    if trial + 2 * LOOK_AHEAD < len(rows):
        prefetch(lists.starts, rows[trial + 2 * LOOK_AHEAD])
        coming = lists.starts[rows[trial + LOOK_AHEAD]]
        for line in range(LINES_AHEAD):
            prefetch(lists.units, coming + UNITS_PER_LINE * line)


def scratch_for(rack: Rack, banks: int) -> tuple:
    columns, width = rack.wipers.shape
    return tuple(np.empty(length, np.int64) for length in (width, columns, banks, banks))


@compiled
def learn(
    lists: Lists,
    rows: np.ndarray,
    targets: np.ndarray,
    code: np.ndarray,
    rack: Rack,
    rule: Rule,
    age: int,
    responses: np.ndarray,
    scratch: tuple,
) -> tuple[int, int]:
    """`Mark1.trial`, for each of these rows of the lists. Returns the corrections and the motors' run time.

    `responses` gets the strongest R-unit, or else the number that the lamps spell.
    """
    lists, rows, rack, scratch = borrowed((lists, rows, rack, scratch))
    wipers = rack.wipers
    peak = rack.peak
    fitted = rack.fitted
    banks = code.shape[1]
    sums, drive, wanted, ways = scratch
    corrections = run_time = 0
    safe = safe_count(wipers, peak[0])
    can_pass_over = rule.mode == CORRECTIVE and rule.strongest_wins and banks <= BANKS and not rule.decay
    for trial, row in enumerate(rows):
        _ask_ahead(lists, rows, trial)
        active = lists.units[lists.starts[row] : lists.starts[row + 1]]
        add_up(wipers, active, safe, sums)
        if rule.means:
            _to_means(fitted, active, sums)
        if can_pass_over and _is_clearly_right(rule, sums, targets[trial], banks):  # as most trials are
            responses[trial] = targets[trial]
            age = age + 1
            continue
        response = 0
        best = sums[0]
        for bank in range(banks):
            if rule.strongest_wins:
                response = bank if sums[bank] > best else response
                best = max(best, sums[bank])
            elif not rule.halves or bank % 2:  # of two halves, the 1 half tells the digit
                response = 2 * response + _is_on(rule, sums, bank)
        responses[trial] = response
        for bank in range(banks):
            if rule.mode != SPONTANEOUS:
                wanted[bank] = code[targets[trial], bank]
            else:
                wanted[bank] = bank == response if rule.strongest_wins else _is_on(rule, sums, bank)

        pulses = 0
        while _directions_of_halves(rule, sums, wanted, ways) if rule.halves else _directions(rule, sums, wanted, ways):
            longest = 0
            for bank in range(banks):
                if ways[bank] and rule.plain:
                    driven = _step_wipers(rack, rule.travel, bank, ways[bank] * rule.pulse, active, age)
                    longest = max(longest, driven * rule.pulse * STEP)
                elif ways[bank]:
                    _share_out(fitted, rule, bank, ways[bank], active, drive)
                    longest = max(longest, _run_motors(rack, rule, bank, drive, age))
            run_time = run_time + longest
            pulses = pulses + 1
            safe = safe_count(wipers, peak[0])
            if rule.mode != CORRECTIVE or pulses == rule.pulse_limit:
                break
            add_up(wipers, active, safe, sums)
            if rule.means:
                _to_means(fitted, active, sums)
        if rule.decay:
            longest = 0
            for bank in range(banks):
                for unit in range(len(drive)):
                    drive[unit] = wipers[unit, bank] * -rule.decay
                longest = max(longest, _run_motors(rack, rule, bank, drive, age))
            run_time += longest
        corrections = corrections + (pulses > 0)
        age = age + 1
    return corrections, run_time
