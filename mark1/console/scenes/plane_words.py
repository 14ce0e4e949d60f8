"""What the plane says of itself: for its readout, and for a screen reader."""

from typing import Literal, NamedTuple

import numpy as np

from ...i18n.language import N_, _, number
from ..console import Console
from ..wording import paragraph, with_sign
from .descent import ONE_POINT_RATE, Adaline, Backpropagation, Followed, FollowStage
from .plane import Plane, Update

RULES_WITH_A_BOUND = ("perceptron", "dual", "averaged", "voted")  # these make the updates that Novikoff counted
BLANK = "-"
STAGE_NAMES = {
    FollowStage.FORWARD: N_("1 of 4: forward"),
    FollowStage.ERROR: N_("2 of 4: the error"),
    FollowStage.SHARES: N_("3 of 4: each unit's share"),
    FollowStage.CHANGE: N_("4 of 4: the change"),
}

Subject = Literal["rule", "own line", "old", "point", "new"]


class ReadoutRow(NamedTuple):
    name: str
    value: str
    subject: Subject = "rule"


def state(plane: Plane) -> str:
    if plane.followed:
        return _(STAGE_NAMES[plane.followed.stage])
    if not plane.steps:
        return _("Not started")
    if plane.settled:
        return _("Settled")
    return _("Still correcting") if plane.loss is None else _("Going downhill")


def readings(plane: Plane) -> list[ReadoutRow]:
    """A margin here always means one thing: the distance from a line to its nearest point."""
    wrong = ReadoutRow(_("Points wrong now"), _share_of(plane, plane.wrong.sum()) if plane.steps else BLANK)
    if isinstance(plane.model, Adaline):
        rows = [
            ReadoutRow(_("Loss"), _figure(plane.loss)),
            ReadoutRow(_("Least loss"), _figure(plane.least_loss)),
            wrong,
        ]
    elif isinstance(plane.model, Backpropagation):
        fixed_wrong = BLANK if plane.fixed_wrong is None else _share_of(plane, plane.fixed_wrong)
        steps = ReadoutRow(_("Steps so far"), number(plane.steps))  # as on its curve. A step may be several updates
        rows = [
            ReadoutRow(_("Loss"), _figure(plane.loss)),
            wrong,
            ReadoutRow(_("With fixed lines"), fixed_wrong),
            steps,
        ]
    else:
        bound = plane.bound if plane.rule in RULES_WITH_A_BOUND else None
        updates = ReadoutRow(_("Updates so far"), number(plane.updates))
        most = ReadoutRow(_("Most that it can need"), number(bound) if bound else BLANK)
        rows = [updates, most, wrong, ReadoutRow(_("Margin"), _figure(plane.drawn_margin))]
    if plane.own_line:
        own_wrong = plane.wrong_by(*plane.own_line).sum()
        rows.append(ReadoutRow(_("Your line gets wrong"), _share_of(plane, own_wrong), "own line"))
        rows.append(ReadoutRow(_("Your line's margin"), _figure(plane.own_margin), "own line"))
    if update := plane.update:
        rows.append(ReadoutRow(_("old w"), _vector(update.old), "old"))
        rows.append(ReadoutRow(signed_point(update), _vector(update.point), "point"))
        rows.append(ReadoutRow(_("= new w"), _vector(update.new), "new"))
    return rows


def note(console: Console) -> str:
    plane = console.scenes.plane
    if not plane.radius:
        return _("Place points of both colours.")
    if plane.followed:
        return _stage_in_words(plane.followed)
    if isinstance(plane.model, Adaline):
        return _(
            "The ball is the two weights, and its height is their loss. "
            "It floats above the bowl until the bias is right too."
        )
    if isinstance(plane.model, Backpropagation):
        return _(
            "Each numbered line is a hidden unit, and learning moves it. "
            "The Mark I's lines were fixed, so it needed many more."
        )
    if plane.update:
        return _("The ring marks the point behind this update. The third number is the bias, which shifts the line.")
    if plane.model.hidden_lines is not None:
        return _("Each faint line is an A-unit, which fires on one side of it. The lines are random, and never move.")
    if plane.model.bends:
        return _("This rule's border can bend, so it needs no straight line. A × marks a point that is wrong.")
    lesson = console.lesson
    if not plane.gamma and (not lesson or lesson.passed):  # a lesson may be asking just that
        return _("No straight line parts these colours, so the updates have no limit.")
    return _("The margin is the distance from the line to the nearest point. A × marks a point that is wrong.")


def aloud(console: Console) -> list[str]:
    """The readout in sentences, with the numbers that the network's diagram shows."""
    plane = console.scenes.plane
    if followed := plane.followed:
        return [f"{state(plane)}.", note(console), _units_aloud(followed)]
    rows = [f"{row.name}: {row.value}." for row in readings(plane) if row.value != BLANK]
    return [f"{state(plane)}.", *rows, note(console)]


def unit_columns(followed: Followed) -> dict[str, np.ndarray]:
    """The hidden units' numbers that are known at this stage, by their English headings."""
    weights = followed.before.output_weights[:-1, 0]
    columns = {N_("value"): followed.forward.hidden[0], N_("weight"): weights}
    if followed.stage >= FollowStage.SHARES:
        columns[N_("share")] = followed.shares
    if followed.stage is FollowStage.CHANGE:
        columns[N_("change")] = followed.after.output_weights[:-1, 0] - weights
    return columns


def signed_point(update: Update) -> str:
    return _("+ point") if update.sign > 0 else _("− point")


def _stage_in_words(followed: Followed) -> str:
    unit = followed.most_to_blame
    columns = unit_columns(followed)
    output = number(followed.output, 2)
    if followed.stage is FollowStage.FORWARD:
        x, y = followed.inputs
        return _("The ringed point ({x}; {y}) goes in. The output, {output}, is the chance of blue.").format(
            x=with_sign(x), y=with_sign(y), output=output
        )
    if followed.stage is FollowStage.ERROR:
        colour = _("The point is blue, so its target is 1.")
        if not followed.target:
            colour = _("The point is orange, so its target is 0.")
        sum_ = _("Error = output − target = {output} − {target} = {error}.")
        return paragraph(colour, sum_.format(output=output, target=followed.target, error=with_sign(followed.error)))
    if followed.stage is FollowStage.SHARES:
        return _(
            "Share = error × weight × slope; slope = 1 − value². Unit {unit}: {error} × {weight} × {slope} ≈ {share}."
        ).format(
            unit=unit + 1,
            error=with_sign(followed.error),
            weight=with_sign(columns["weight"][unit]),
            slope=number(followed.before.activation.slope(columns["value"])[unit], 2),
            share=with_sign(followed.shares[unit]),
        )
    return _(
        "A weight changes by −{rate} × input × its unit's error or share. The output goes from {before} to {after}."
    ).format(rate=number(ONE_POINT_RATE, 1), before=output, after=number(followed.output_after, 2))


def _units_aloud(followed: Followed) -> str:
    """Only the numbers that are new at this stage."""
    new = {FollowStage.FORWARD: ("value", "weight"), FollowStage.SHARES: ("share",), FollowStage.CHANGE: ("change",)}
    columns = unit_columns(followed)
    lists = [f"{_(name)}: {'; '.join(map(with_sign, columns[name]))}." for name in new.get(followed.stage, ())]
    return paragraph(_("The hidden units, in order."), *lists) if lists else ""


def _share_of(plane: Plane, count: int) -> str:
    return f"{count}/{len(plane.points)}"


def _figure(value: float | None) -> str:
    return BLANK if value is None else number(value, 3)


def _vector(values: np.ndarray) -> str:
    x, y, bias = values
    return f"{with_sign(x)} {with_sign(y)} {with_sign(bias, decimals=0)}"
