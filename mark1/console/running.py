"""Run, step, back and zero, and the passing of time."""

import time

import numpy as np

from ..errors import Mark1Error
from ..formatting import counted, percent
from ..training.evaluation import accuracy
from .console import DWELL, PACES, Console, Stage

LONGEST_TICK = 0.1  # a stalled window must not make the machine jump
WORK_SECONDS = 0.008  # of each frame, so that the panel stays responsive at any pace
SETTING_SECONDS = 1.2  # for zeroing and for setting the averages


def advance(console: Console, seconds: float, budget: float = WORK_SECONDS) -> None:
    """Lets `seconds` of real time pass."""
    seconds = min(seconds, LONGEST_TICK)
    if console.message and (console.message_left <= 0):
        console.message, console.version = "", console.version + 1
    console.message_left -= seconds
    console.idle = console.idle + seconds if console.finished else 0.0
    if not console.running or console.dialog:
        if console.stage == Stage.MOTORS and console.motion < 1:
            hurry = max(1.0, console.motor_seconds / 3)
            console.elapsed, console.version = console.elapsed + seconds * hurry, console.version + 1
        return

    deadline = time.perf_counter() + budget
    elapsed = console.elapsed + seconds * min(console.speed, 1e9)
    while console.running and elapsed >= DWELL + console.motor_seconds:
        elapsed -= DWELL + console.motor_seconds
        next_trial(console)
        if time.perf_counter() > deadline:
            break
    if console.running:
        console.elapsed = min(elapsed, DWELL + console.motor_seconds)
        console.chart.write(console.trainer)
    console.version += 1


def next_trial(console: Console, stage: Stage = Stage.MOTORS) -> None:
    routine = console.trainer.routine
    if routine.stop_reason:
        return _finish(console)
    slide = int(routine.upcoming(1)[0])
    console.logbook.before_trial(console.trainer)
    console.present(console.trainer.step(), slide, stage)


def run_for(console: Console, trials: int) -> None:
    """Makes up to this many trials at once, with no animation."""
    start(console)
    for _ in range(trials):
        if console.running:
            next_trial(console)
            console.chart.write(console.trainer)
    if console.running and console.trainer.routine.stop_reason:
        _finish(console)
    console.elapsed = DWELL + console.motor_seconds


def start(console: Console) -> None:
    _get_ready(console)
    console.running, console.stage = True, Stage.MOTORS
    if console.shown.target is None:
        console.elapsed = DWELL + console.motor_seconds


def run_or_pause(console: Console) -> None:
    if console.running:
        console.running = False
        console.chart.write(console.trainer, always=True)
    else:
        start(console)


def step(console: Console) -> None:
    """Reveals the next stage. The trial is made whole at its first stage, and the dials wait for the last."""
    console.running, console.a_unit, console.r_unit = False, None, None
    if console.stage < Stage.MOTORS:
        console.stage = Stage(console.stage + 1)
    else:
        _by_hand(console, Stage.LIGHT)
    if console.stage == Stage.MOTORS:
        console.chart.write(console.trainer)


def whole_trial(console: Console) -> None:
    console.running = False
    if console.stage < Stage.MOTORS:
        console.stage = Stage.MOTORS
    else:
        _by_hand(console, Stage.MOTORS)
    console.chart.write(console.trainer)


def back(console: Console) -> None:
    edited, taught = console.logbook.edited and not console.finished, console.trainer.examples
    undone = console.logbook.undo()
    if undone is None:
        raise Mark1Error("There is no earlier trial to go back to.")
    console.trainer, earlier = undone
    console.running = console.finished = False
    console.wiring_version += 1
    console.refresh()
    console.sketch = console.picture = None
    if earlier:
        console.present(earlier)
        console.elapsed = DWELL + console.motor_seconds
    also = ", and the changes made after it" if edited else ""
    also += ", and took its picture out of the tray" * (len(console.trainer.examples) < len(taught))
    console.say(f"Undid trial {console.trainer.hardware.trials + 1:,}{also}.")


def zero(console: Console) -> None:
    before = console.trainer.hardware.memory.positions.copy()
    console.running = False
    with console.editing():
        console.trainer.zero()
        console.chart.points.clear()
    _glide_from(console, before)
    console.say("The memory is back where it started. RUN trains it again.")


def change_pace(console: Console, by: int = 1) -> None:
    console.pace = PACES[max(0, min(len(PACES) - 1, PACES.index(console.speed) + by))]


def _by_hand(console: Console, stage: Stage) -> None:
    _get_ready(console)
    next_trial(console, stage)
    console.follow(console.shown.target)


def _get_ready(console: Console) -> None:
    if not len(console.slides):
        raise Mark1Error("The slide tray is empty. Draw something, and press a class's teach key.")
    routine = console.trainer.ready_routine()
    console.sketch = console.picture = None
    console.switches.discard("webcam")
    if routine.stop_reason and (console.finished or console.logbook.edited):
        console.trainer.new_round()
        console.logbook.edited = True
    console.finished, console.message = False, ""
    if console.trainer.hardware.memory.parked:
        console.say("To learn on, the dials and the clock go back to where the last trial left them.")


def _finish(console: Console) -> None:
    trainer = console.trainer
    before = trainer.hardware.memory.positions.copy()
    trainer.finish()
    console.running, console.finished, console.logbook.edited = False, True, True
    console.refresh(wipers_only=True)
    _glide_from(console, before)
    verdict = f"Done after {counted(trainer.hardware.trials, 'trial')}: "
    verdict += f"{percent(accuracy(trainer.hardware, console.slides), 0)} of its slides right"
    if len(trainer.data.test):
        verdict += f", and {percent(accuracy(trainer.hardware, trainer.data.test), 0)} of slides it never saw"
    if console.moved:
        verdict += (
            f". The dials settle on their {'best positions' if trainer.settings.training.patience else 'averages'}"
        )
    console.say(f"{verdict}." + " Now draw on the monitor." * (not console.lesson))


def _glide_from(console: Console, before: np.ndarray) -> None:
    moved = console.trainer.hardware.memory.positions - before
    console.set_in_motion({bank: steps for bank, steps in enumerate(moved) if steps.any()}, SETTING_SECONDS)
