"""Run, step, back and zero, and the passing of time."""

import time

import numpy as np

from ...errors import TranslatedError
from ...i18n.formatting import percent
from ...i18n.language import N_, _, ngettext, number
from ..console import Console
from ..host_requests import Switch
from ..monitor import Stage
from ..playback import PACES
from ..views import ViewName
from ..wording import paragraph

LONGEST_TICK = 0.1  # a stalled window must not make the machine jump
WORK_SECONDS = 0.008  # of each frame, so that the panel stays responsive at any pace
SETTING_SECONDS = 1.2  # for zeroing and for setting the averages
LONGEST_TURN = 3.0  # seconds that the dials may take to come to rest while training is paused
FLAT_OUT = 1e9  # stands for an infinite pace, since zero seconds times infinity is not a number


def advance(console: Console, seconds: float, budget: float = WORK_SECONDS) -> None:
    """Lets `seconds` of real time pass, and spends at most `budget` seconds on trials."""
    seconds = min(seconds, LONGEST_TICK)
    if console.messages.age(seconds):
        console.redraw()
    if console.cord_moves.age(seconds):
        console.redraw()
    console.playback.age(seconds)
    if console.playback.running and not console.dialogs.current:
        _make_due_trials(console, seconds, budget)
        console.redraw()
    elif console.monitor.stage is Stage.MOTORS and console.motion < 1:
        hurry = max(1.0, console.animation.motor_seconds / LONGEST_TURN)
        console.animation.advance(seconds * (console.room.pace if console.view is ViewName.ROOM else hurry))
        console.redraw()


def run_for(console: Console, trials: int) -> None:
    """Makes up to this many trials at once, with no animation."""
    start(console)
    for _trial in range(trials):
        if not console.playback.running:
            break
        _next_trial(console)
        console.chart.write(console.trainer)
    if console.playback.running and console.trainer.stop_reason:
        _finish(console)
    console.animation.skip_to_end()
    console.cord_moves.forget()


def start(console: Console) -> None:
    _get_ready(console)
    console.playback.start()
    console.monitor.reveal(Stage.MOTORS)
    if console.monitor.shown.target is None:  # a mere look is on show, so there are no motors to wait for
        console.animation.skip_to_end()


def run_or_pause(console: Console) -> None:
    if console.playback.running:
        console.playback.pause()
        console.chart.write(console.trainer, always=True)
    else:
        start(console)


def step(console: Console) -> None:
    """Reveals the next stage. The trial is made whole at its first stage, and the dials wait for the last."""
    monitor = console.monitor
    console.playback.pause()
    console.selection.stop_inspecting()
    if monitor.stage < Stage.MOTORS:
        monitor.reveal(Stage(monitor.stage + 1))
    else:
        _single_trial(console, Stage.LIGHT)
    if monitor.stage is Stage.MOTORS:
        console.chart.write(console.trainer)


def whole_trial(console: Console) -> None:
    console.playback.pause()
    if console.monitor.stage < Stage.MOTORS:
        console.monitor.reveal(Stage.MOTORS)
    else:
        _single_trial(console, Stage.MOTORS)
    console.chart.write(console.trainer)


def back(console: Console) -> None:
    undoes_edits = console.history.edited and not console.playback.finished
    examples_before = console.trainer.examples
    undone = console.history.undo()
    if undone is None:
        raise TranslatedError(_("There is no earlier trial to go back to."))
    console.restore(undone.trainer)
    taken_out = examples_before[-1] if len(undone.trainer.examples) < len(examples_before) else None
    if taken_out:  # it goes to the monitor, so that it can be taught again
        console.show(taken_out.light, taken_out.picture)
    if undone.message:
        console.say(_(undone.message))
        return
    if not taken_out:
        console.monitor.drop_picture()
    if undone.earlier_trial and not taken_out:
        console.present(undone.earlier_trial)
        console.animation.skip_to_end()

    undid = _("Undid trial {number}, and the changes made after it.") if undoes_edits else _("Undid trial {number}.")
    tray = _("Its picture is out of the tray.") if taken_out else ""
    console.say(paragraph(undid.format(number=number(console.trainer.hardware.trials + 1)), tray))


def zero(console: Console) -> None:
    before = console.trainer.hardware.memory.positions.copy()
    console.playback.pause()
    with console.undoable(N_("The dials are back where they stood.")):
        console.trainer.zero()
        console.chart.clear()
    console.note_rewiring()
    turn_dials_from(console, before)
    if console.view is ViewName.ROOM:  # it has no BACK key
        console.say(_("The memory is back where it started. RUN trains it again."))
    else:
        console.say(_("The memory is back where it started. RUN trains it again, and BACK undoes this."))


def change_pace(console: Console, by: int = 1) -> None:
    place = PACES.index(console.speed) + by
    console.playback.set_pace(PACES[max(0, min(len(PACES) - 1, place))])


def _make_due_trials(console: Console, seconds: float, budget: float) -> None:
    animation = console.animation
    deadline = time.perf_counter() + budget
    elapsed = animation.elapsed + seconds * min(console.speed, FLAT_OUT)
    while console.playback.running and elapsed >= animation.duration:
        elapsed -= animation.duration
        _next_trial(console)
        if time.perf_counter() > deadline:
            break
    if console.playback.running:
        animation.go_to(elapsed)
        console.chart.write(console.trainer)


def _next_trial(console: Console, stage: Stage = Stage.MOTORS) -> None:
    trainer = console.trainer
    if trainer.stop_reason:
        _finish(console)
        return
    slide = int(trainer.routine.upcoming(1)[0])
    console.history.before_trial(trainer)
    board = trainer.hardware.plugboard
    cells = board.s_unit
    console.present(trainer.step(), slide, stage)
    if board.s_unit is not cells:  # rewiring puts a new array in its place
        console.note_rewiring()
        console.cord_moves.start(cells, board.s_unit)
        console.chart.forget_activity()


def _single_trial(console: Console, stage: Stage) -> None:
    _get_ready(console)
    _next_trial(console, stage)
    console.follow(console.monitor.shown.target)


def _get_ready(console: Console) -> None:
    trainer = console.trainer
    if not len(console.slides):
        raise TranslatedError(_("The slide tray is empty. Draw something, and press a class's teach key."))
    trainer.ready_routine()
    console.monitor.drop_picture()
    console.switches.turn_off(Switch.WEBCAM)
    # An operator who has only just stepped up to the last trial has yet to see the run end.
    end_is_past = console.playback.finished or console.history.edited
    if trainer.stop_reason and end_is_past:
        trainer.train_again()
        console.history.note_edit()
    console.playback.reopen()
    console.messages.clear()
    if trainer.hardware.memory.parked:
        console.say(_("To learn on, the dials and the clock go back to where the last trial left them."))


def _finish(console: Console) -> None:
    before = console.trainer.hardware.memory.positions.copy()
    console.trainer.finish()
    console.playback.finish()
    console.history.note_edit()
    console.refresh(wipers_only=True)
    console.chart.write_final_scores(console.trainer)
    turn_dials_from(console, before)
    invitation = "" if console.lesson or console.view is ViewName.ROOM else _("Now draw on the monitor.")
    console.say(paragraph(_scores(console), _settling(console), invitation))


def _scores(console: Console) -> str:
    trials, train_score, test_score = console.chart.points[-1]
    if train_score is None:
        return ""
    train = percent(train_score, 0)
    if test_score is None:
        return ngettext(
            "Done after {trials} trial: {train} of its slides right.",
            "Done after {trials} trials: {train} of its slides right.",
            trials,
        ).format(trials=number(trials), train=train)
    test = percent(test_score, 0)
    return ngettext(
        "Done after {trials} trial: {train} of its slides right, and {test} of slides it never saw.",
        "Done after {trials} trials: {train} of its slides right, and {test} of slides it never saw.",
        trials,
    ).format(trials=number(trials), train=train, test=test)


def _settling(console: Console) -> str:
    if not console.animation.moved:
        return ""
    if console.trainer.settings.training.patience:
        return _("The dials settle on their best positions.")
    return _("The dials settle on their averages.")


def turn_dials_from(console: Console, before: np.ndarray) -> None:
    change = console.trainer.hardware.memory.positions - before
    moved = {bank: steps for bank, steps in enumerate(change) if steps.any()}
    console.animation.start(moved, SETTING_SECONDS)
    console.redraw()
