"""The hardware's arithmetic, compiled. Activity is one bit for each A-unit.

Here the rack lies on its side: a row for each A-unit, holding its wiper in every bank. The sums of
16 banks then cost one vector addition for each active unit, and silent units cost nothing.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from ...hardware.motors import NOMINAL_SPEED, STEP
from .lanes import add, load, push_bit, push_byte, store, zeros

STIMULI = 64  # that go through the plugboard side by side
BANKS = 16  # that are summed side by side
CELLS = 400
NO_WIRE = 2 * CELLS
CORRECTIVE, FORCED, SPONTANEOUS = range(3)
ALPHA, BETA, GAMMA = range(3)
SET_BITS = np.array([sorted(range(8), key=lambda bit: not byte >> bit & 1) for byte in range(256)], np.uint32)
ONE_BYTE_EACH = np.unpackbits(np.arange(256, dtype=np.uint8), bitorder="little").view(np.uint64)
BIT_COUNT = np.array([byte.bit_count() for byte in range(256)], np.uint8)

compiled = njit(cache=True, nogil=True, error_model="numpy")
# Reference counting would cost more than a small machine's whole trial, and these allocate nothing.
bare = njit(cache=True, nogil=True, error_model="numpy", _nrt=False)  # type: ignore[call-overload]
inlined = njit(inline="always")


class Rack(NamedTuple):
    wipers: np.ndarray
    moment: np.ndarray
    fitted: np.ndarray
    remainder: np.ndarray
    speed: np.ndarray  # 0 where jammed
    slack: np.ndarray


class Rule(NamedTuple):
    mode: int
    system: int
    rival: bool
    full: bool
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
def fire(s_units: np.ndarray, sockets: np.ndarray, threshold: int, present: np.ndarray, out: np.ndarray) -> None:
    """`sockets` names, for each wire of each unit, a row of `signals`: a cell, its negative, or nothing."""
    signals, lanes = np.zeros((NO_WIRE + 1, STIMULI), np.int8), np.empty(STIMULI, np.uint64)
    eights, gathered = signals.view(np.uint64), np.empty(CELLS, np.uint8)
    for first in range(0, len(s_units), STIMULI):
        count = min(STIMULI, len(s_units) - first)
        for eighth in range(STIMULI // 8):  # turns the block on its side, eight stimuli at a time
            gathered[:] = 0
            for stimulus in range(8 * eighth, min(count, 8 * eighth + 8)):
                row, shift = s_units[first + stimulus], np.uint8(stimulus % 8)
                for cell in range(CELLS):
                    gathered[cell] |= row[cell] << shift
            for cell in range(CELLS):
                ones = ONE_BYTE_EACH[gathered[cell]]
                eights[cell, eighth], eights[CELLS + cell, eighth] = ones, ones * np.uint64(255)
        for word in range(len(present)):
            words = zeros(64, STIMULI)
            for eighth in range(7, -1, -1):
                byte = zeros(8, STIMULI)
                for bit in range(7, -1, -1):
                    unit, net_input = np.uint64(64 * word + 8 * eighth + bit), zeros(8, STIMULI)
                    for wire in range(sockets.shape[1]):
                        net_input = add(net_input, load(signals, sockets[unit, wire] * STIMULI, STIMULI))
                    byte = push_bit(byte, net_input, threshold)
                words = push_byte(words, byte)
            store(lanes, 0, words)
            for stimulus in range(count):
                out[first + stimulus, word] = lanes[stimulus] & present[word]


@inlined
def _list_active(activity: np.ndarray, row: int, bias: int, active: np.ndarray) -> int:
    """Eight units at a time and without a branch: what is written past the count is overwritten."""
    count = 0
    for place in range(activity.shape[1]):
        byte = activity[row, place]
        store(active, count, add(load(SET_BITS, byte * 8, 8), place * 8))
        count += BIT_COUNT[byte]
    active[count] = bias
    return count + 1


@inlined
def _add_up(wipers: np.ndarray, active: np.ndarray, count: int, safe: int, part: np.ndarray, sums: np.ndarray) -> None:
    """Up to `safe` wipers cannot overflow 32 bits."""
    width = wipers.shape[1]
    for bank in range(0, width, BANKS):
        for lane in range(BANKS):
            sums[bank + lane] = 0
        start = 0
        while start < count:
            stop, even, odd = min(count, start + safe), zeros(32, BANKS), zeros(32, BANKS)
            while start + 1 < stop:
                even = add(even, load(wipers, active[np.uint64(start)] * width + bank, BANKS))
                odd = add(odd, load(wipers, active[np.uint64(start + 1)] * width + bank, BANKS))
                start += 2
            if start < stop:
                even = add(even, load(wipers, active[np.uint64(start)] * width + bank, BANKS))
                start += 1
            store(part, 0, add(even, odd))
            for lane in range(BANKS):
                sums[bank + lane] += part[lane]


@compiled
def add_up(activity: np.ndarray, wipers: np.ndarray, travel: int, out: np.ndarray) -> None:
    active, part = np.empty(8 * activity.shape[1] + 9, np.uint32), np.empty(BANKS, np.int32)
    for row in range(len(activity)):
        count = _list_active(activity, row, len(wipers) - 1, active)
        _add_up(wipers, active, count, (2**31 - 1) // travel, part, out[row])


@bare
def _run_motors(rack: Rack, rule: Rule, bank: int, drive: np.ndarray, age: int) -> int:
    """`Motors.run` and `Memory.turn`. Returns the longest drive."""
    wipers, moment, _, remainder, speed, slack = rack
    longest = 0
    for unit in range(len(drive)):
        if drive[unit]:
            longest = max(longest, abs(drive[unit]))
            gathered = remainder[unit, bank] + drive[unit] * speed[unit, bank] // NOMINAL_SPEED
            steps = gathered // STEP if gathered > 0 else -(-gathered // STEP)
            remainder[unit, bank] = gathered - steps * STEP
            play = min(max(slack[unit, bank] + steps, 0), rule.backlash)
            steps -= play - slack[unit, bank]
            slack[unit, bank] = play
            reached = min(max(wipers[unit, bank] + steps, -rule.travel), rule.travel)
            moment[unit, bank] += (reached - wipers[unit, bank]) * age
            wipers[unit, bank] = reached
    return longest


@bare
def _share_out(fitted: np.ndarray, rule: Rule, bank: int, way: int, active: np.ndarray, drive: np.ndarray) -> None:
    """`Reinforcement.drive`, times the direction."""
    pulse, on, idle = rule.pulse * STEP, 0, 0
    drive[:] = 0
    for unit in active:
        on += fitted[unit, bank]
    if rule.system == BETA:
        pulse = pulse * rule.beta_total // max(1, on)
    if rule.system == GAMMA:
        for unit in range(len(drive)):
            idle += fitted[unit, bank]
        idle -= on
        if not idle:
            return
    for unit in active:
        drive[unit] = way * pulse * fitted[unit, bank]
    if idle:
        each, left_over = divmod(pulse * on, idle)
        for unit in range(len(drive)):
            if fitted[unit, bank] and not drive[unit]:
                drive[unit] = -way * (each + (left_over > 0))
                left_over -= 1


@inlined
def _directions(rule: Rule, sums: np.ndarray, wanted: np.ndarray, ways: np.ndarray) -> bool:
    """`Reinforcement.directions`. Returns whether any bank is to turn."""
    always, turning, true, rival = rule.mode != CORRECTIVE, False, 0, -1
    for bank in range(len(ways)):
        target = 2 * wanted[bank] - 1
        wrong = always | (target * (sums[bank] - rule.threshold) <= rule.margin)
        ways[bank] = 0 if rule.rival else target * wrong
        turning |= wrong
    if not rule.rival:
        return turning
    for bank in range(len(ways)):
        if wanted[bank]:
            true = bank
        elif rival < 0 or sums[bank] > sums[rival]:
            rival = bank
    if rival < 0 or not (always or sums[true] - sums[rival] <= rule.margin):
        return False
    ways[true], ways[rival] = 1, -1
    return True


def scratch_for(rack: Rack, banks: int) -> tuple:
    columns, width = rack.wipers.shape
    counts = (np.empty(length, np.int64) for length in (width, columns, banks, banks))
    return np.empty(columns + 72, np.uint32), np.empty(BANKS, np.int32), *counts


@bare
def learn(
    activity: np.ndarray,
    rows: np.ndarray,
    targets: np.ndarray,
    code: np.ndarray,
    rack: Rack,
    rule: Rule,
    age: int,
    responses: np.ndarray,
    scratch: tuple,
) -> tuple[int, int]:
    """`Mark1.trial`, for these rows of activity in turn. Returns the corrections and the motors' run time."""
    wipers, moment, fitted = rack.wipers, rack.moment, rack.fitted
    banks, safe = code.shape[1], (2**31 - 1) // rule.travel
    active, part, sums, drive, wanted, ways = scratch
    corrections = run_time = 0
    for trial in range(len(rows)):
        count = _list_active(activity, rows[trial], len(wipers) - 1, active)
        _add_up(wipers, active, count, safe, part, sums)
        response, best = 0, sums[0]
        for bank in range(banks):
            if rule.full:
                response, best = bank if sums[bank] > best else response, max(best, sums[bank])
            else:
                response = 2 * response + (sums[bank] > rule.threshold)
        responses[trial] = response
        for bank in range(banks):
            if rule.mode != SPONTANEOUS:
                wanted[bank] = code[targets[trial], bank]
            else:
                wanted[bank] = bank == response if rule.full else sums[bank] > rule.threshold

        pulses = 0
        while _directions(rule, sums, wanted, ways):
            longest = 0
            for bank in range(banks):
                if ways[bank] and rule.plain:
                    steps, column, driven = ways[bank] * rule.pulse, np.uint64(bank), False
                    for place in range(count):
                        unit = active[place]
                        if fitted[unit, column]:
                            stood, driven = wipers[unit, column], True
                            reached = min(max(stood + steps, -rule.travel), rule.travel)
                            moment[unit, column] += (reached - stood) * age
                            wipers[unit, column] = reached
                    longest = max(longest, driven * rule.pulse * STEP)
                elif ways[bank]:
                    _share_out(fitted, rule, bank, ways[bank], active[:count], drive)
                    longest = max(longest, _run_motors(rack, rule, bank, drive, age))
            run_time, pulses = run_time + longest, pulses + 1
            if rule.mode != CORRECTIVE or pulses == rule.pulse_limit:
                break
            _add_up(wipers, active, count, safe, part, sums)
        if rule.decay:
            longest = 0
            for bank in range(banks):
                for unit in range(len(drive)):
                    drive[unit] = wipers[unit, bank] * -rule.decay
                longest = max(longest, _run_motors(rack, rule, bank, drive, age))
            run_time += longest
        corrections, age = corrections + (pulses > 0), age + 1
    return corrections, run_time
