"""The machine's arithmetic in plain words, for the inspector and the hint line."""

from typing import NamedTuple

import numpy as np

from ..formatting import counted
from .console import Console, Stage

SPELLED_OUT = 9  # sums of up to this many terms are written in full


class Story(NamedTuple):
    title: str
    lines: list[tuple[str, str]]  # a heading, and a sentence


def signed(number: float) -> str:
    return f"{int(number):+,}".replace("-", "−") if number else "0"


def r_name(console: Console, unit: int) -> str:
    response = console.trainer.hardware.response
    return _short(response.classes[unit]) if response.full else f"R{unit}"


def story(console: Console) -> Story:
    if console.a_unit is not None:
        return _a_unit(console, console.a_unit)
    if console.r_unit is not None:
        return _r_unit(console, console.r_unit)
    shown = console.shown
    tellers = _light, _s_units, _a_units, _sums, _verdict, _motors
    headings = "LIGHT", "S-UNITS", "A-UNITS", "SUMS", "VERDICT", "MOTORS"
    lines = [(heading, tell(console)) for heading, tell in zip(headings[: console.stage + 1], tellers)]
    return Story("Looking, not learning" if shown.target is None else f"Trial {shown.number + 1:,}", lines)


def hint(console: Console) -> str:
    if console.message:
        return console.message
    if console.lesson:
        return console.lesson.prompt
    if console.scene == "plane":
        return "Click to place a point, or right-click for the other colour. Click a point to take it away."
    if not console.trainer.classes:
        return "Press NEW CLASS to name something, draw it on the monitor, then press its teach key."
    if console.stage < Stage.MOTORS:
        return f"Stage {console.stage + 1} of 6. STEP shows the next stage; BACK undoes the trial."
    if console.a_unit is not None:
        return "Drag the dial up or down to turn it. On the plugboard, drag a plug to move its cord. Esc closes."
    if console.r_unit is not None:
        return "Blue + cells count for this R-unit, orange − cells against. Click any dial to go deeper. Esc closes."
    if console.picture is not None and not console.touring:
        if not console.trainer.hardware.trials:
            return "It has learned nothing yet. Press a class's teach key to tell it what this is."
        return "Press WHY? to see the reason. Wrong? Press the right class's teach key. CLEAR wipes the monitor."
    if console.running or console.touring:
        return "It learns by turning its own dials. Try it: draw on the monitor, click a dial, or press MY DRAWINGS."
    if console.trainer.examples and not console.trainer.mark.history:
        return "Teach about five drawings of each class, then press RUN to practise on them."
    if not len(console.slides):
        return "Draw on the monitor and press a teach key. NEW CLASS adds another class."
    return "Draw on the monitor, STEP through a trial, or break something with the red knobs and RUN again."


def _short(name: str | None) -> str:
    return "no class" if name is None else f"'{name if len(name) <= 14 else name[:13] + '…'}'"


def _light(console: Console) -> str:
    if console.shown.target is not None:
        return f"The trainer shows a slide of {_short(console.shown.target)}."
    if console.slide is not None:
        return f"A slide of {_short(console.trainer.classes[console.slides.targets[console.slide]])} is on show."
    return "The camera looks at the scene." if console.shown.light.any() else "The scene is dark."


def _s_units(console: Console) -> str:
    return f"{console.shown.s_units.sum()} of the 400 photocells are lit."


def _a_units(console: Console) -> str:
    association, active = console.trainer.hardware.association, np.flatnonzero(console.shown.a_units)
    which = f": {' '.join(f'A{unit}' for unit in active)}" if 0 < len(active) <= SPELLED_OUT else ""
    return f"{len(active):,} of {association.units:,} reach θ = {association.threshold} and fire{which}."


def _terms(console: Console, unit: int) -> tuple[np.ndarray, np.ndarray]:
    columns = np.flatnonzero(console.trainer.hardware.response.inputs(console.shown.a_units)[unit])
    return columns, console.wipers_seen(unit)[columns]


def strongest(console: Console, unit: int, way: int) -> list[int]:
    """The three active dials that count most for (+1) or against (−1) an R-unit."""
    columns, terms = _terms(console, unit)
    return [int(columns[i]) for i in np.argsort(-terms * way, kind="stable")[:3] if terms[i] * way > 0]


def _addition(terms: np.ndarray) -> str:
    if len(terms) <= SPELLED_OUT:
        return f"{' '.join(signed(term) if term else '+0' for term in terms) or 'nothing'} = {signed(terms.sum())}"
    return f"{signed(terms[terms > 0].sum())} and {signed(terms[terms < 0].sum())} make {signed(terms.sum())}"


def _sums(console: Console) -> str:
    response, sums = console.trainer.hardware.response, console.shown.sums
    if not response.units:
        return "There are no classes yet, so no R-units."
    if response.units == 1:
        return f"Their dials add up: {_addition(_terms(console, 0)[1])}."
    units = np.argsort(-sums, kind="stable")[:2] if response.full else np.arange(response.units)
    return f"Their dials add up to {', '.join(f'{signed(sums[u])} for {r_name(console, u)}' for u in units)}."


def _spelling(console: Console) -> str:
    return f"{''.join('01'[int(lamp)] for lamp in console.shown.lamps)}: {_short(console.shown.response)}"


def _verdict(console: Console) -> str:
    response, shown = console.trainer.hardware.response, console.shown
    if not response.classes:
        return "It has no answer to give."
    if response.full:
        tie = (shown.sums == shown.sums.max()).sum() > 1
        said = f"{'A tie goes to the first class' if tie else 'The largest sum wins'}: {_short(shown.response)}."
    elif response.units == 1:
        said = f"{'Above' if shown.lamps[0] else 'Not above'} {signed(response.threshold)}, so the lamp is "
        said += f"{'on' if shown.lamps[0] else 'off'}: {_short(shown.response)}."
    else:
        said = f"The lamps spell {_spelling(console)}."
    return said if shown.target is None else f"{said} {'Right' if shown.response == shown.target else 'Wrong'}."


def _motors(console: Console) -> str:
    shown, mode = console.shown, console.trainer.settings.reinforcement.mode
    if shown.target is None:
        return "No trainer, so no dial turns."
    if not shown.pulses:
        return "Nothing to correct, so they rest."
    cause = {"forced": "Forced, right or wrong: ", "spontaneous": "Backing its own answer: "}.get(mode, "")
    if not cause and shown.response == shown.target:
        cause = "Too close to call: "
    up, down = (sum(int((steps * way > 0).sum()) for steps in shown.moved.values()) for way in (1, -1))
    if not up + down:
        return f"{cause}a pulse is sent, but no dial can move."
    ways = [
        f"{counted(count, 'dial')} {'turns' if count == 1 else 'turn'} {way}"
        for count, way in ((up, "up"), (down, "down"))
        if count
    ]
    return f"{cause}{', '.join(ways)}."


def _a_unit(console: Console, unit: int) -> Story:
    hardware, shown = console.trainer.hardware, console.shown
    board, theta = hardware.plugboard, hardware.association.threshold
    wires = board.wires_to(unit)
    lit, plus = shown.s_units[board.s_unit[wires]], board.sign[wires] > 0
    excitation, inhibition = int((lit & plus).sum()), int((lit & ~plus).sum())
    outcome = f"reaches θ = {theta}: it fires" if shown.a_units[unit] else f"is below θ = {theta}: it is silent"
    if hardware.association.pulled[unit]:
        outcome = "goes nowhere: it is pulled from its socket"
    lines = [
        ("EXCITE", f"{excitation} of its {counted(int(plus.sum()), 'excitatory (+) cord')} on lit cells."),
        ("INHIBIT", f"{inhibition} of its {counted(int((~plus).sum()), 'inhibitory (−) cord')} on lit cells."),
        ("RESULT", f"{excitation} − {inhibition} = {signed(excitation - inhibition)}, which {outcome}."),
    ]
    if hardware.response.units:
        bank = console.bank_of(unit)
        wiper = round(console.wipers(bank)[unit])
        volts = f"{wiper * hardware.memory.volts_per_step:+.2f} V".replace("-", "−")
        jam = " Its motor is jammed." * bool(hardware.motors.jammed[bank, unit])
        lines.append(("DIAL", f"{signed(wiper)} of ±{hardware.memory.travel:,} steps, or {volts}.{jam}"))
        added = signed(console.wipers_seen(bank)[unit]) if shown.a_units[unit] else "nothing"
        lines.append(("EFFECT", f"It adds {added} to the sum of {r_name(console, bank)}."))
    return Story(f"A-unit {unit:,}", lines)


def _r_unit(console: Console, unit: int) -> Story:
    response, shown = console.trainer.hardware.response, console.shown
    _, terms = _terms(console, unit)
    lines = [("SUM", f"{counted(len(terms), 'active dial')}: {_addition(terms)}.")]
    if not response.full:
        on = bool(shown.lamps[unit])
        names = [_short(name) for name, code in zip(response.classes, response.code) if code[unit] == on]
        means = " or ".join(names) if 0 < len(names) <= 4 else counted(len(names), "class")
        state = f"{'Above' if on else 'Not above'} {signed(response.threshold)}, so {'on' if on else 'off'}"
        lines.append(("LAMP", f"{state}, as for {means}."))
        if response.units > 1:
            lines.append(("ANSWER", f"All the lamps together spell {_spelling(console)}."))
    elif response.units > 1:
        rival = next(other for other in np.argsort(-shown.sums, kind="stable") if other != unit)
        state = "On: it beats" if shown.lamps[unit] else "Off: it loses to"
        lines.append(("LAMP", f"{state} {r_name(console, rival)}, which has {signed(shown.sums[rival])}."))
    for heading, way in (("FOR", 1), ("AGAINST", -1)):
        names = [
            f"{'bias' if column == len(shown.a_units) else f'A{column}'} {signed(console.wipers_seen(unit)[column])}"
            for column in strongest(console, unit, way)
        ]
        lines.append((heading, f"Most of all {', '.join(names)} (ringed)." if names else "None."))
    return Story(f"R-unit {r_name(console, unit).removeprefix('R')}", lines)
