"""What a lesson may quote, as {name}, or check. Each is read from the running machine."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..console.actions.close_up import probed
from ..console.close_up.measures import amps, volts
from ..console.console import Console
from ..console.guidance import is_misread, letter_on_board, verdict
from ..console.scenes.current import Scene
from ..console.scenes.descent import Followed
from ..console.scenes.plane import Plane
from ..console.wording import signed
from ..errors import nearest
from ..i18n.language import _, class_name, in_english, number, pgettext

if TYPE_CHECKING:
    from ..console.close_up.unit import CloseUnit
    from ..console.scenes.word_scene import WordScene

Value = bool | int | float | str | None  # None while a fact has nothing to say
Reader = Callable[[Console], Value]
MOST_NAMED = 12  # A-units
NAMING_A_CLASS = ("response", "target", "letter")
PERCENT = "{:.0%}".format
CHECK = re.compile(r"(\w+) *(>=|<=|!=|=|>|<) *(.+)")
NUMBER = re.compile(r"[-+]?\d*\.?\d+")
SIGNS = {">=": operator.ge, "<=": operator.le, "!=": operator.ne, "=": operator.eq, ">": operator.gt, "<": operator.lt}
EQUALITIES = ("=", "!=")
SYNONYMS = {"true": "yes", "false": "no"}


class Fact(NamedTuple):
    meaning: str
    read: Reader
    figures: Callable[[float], str] = lambda value: number(value, 3 if isinstance(value, float) else 0)


def _of_plane(read: Callable[[Plane], Value]) -> Reader:
    return lambda console: read(console.scenes.plane) if Scene.PLANE in console.scenes.opened else None


def _of_followed(read: Callable[[Followed], Value]) -> Reader:
    return _of_plane(lambda plane: read(plane.followed) if plane.followed else None)


def _of_word_scene(read: "Callable[[WordScene], Value]") -> Reader:
    return lambda console: read(console.scenes.word_scene) if Scene.WORD in console.scenes.opened else None


def _of_close_up(read: "Callable[[CloseUnit], Value]") -> Reader:
    def read_if_open(console: Console) -> Value:
        if not console.is_close_up:
            return None
        from ..console.close_up.unit import CloseUnit  # late, so that the first frame does not wait for it

        return read(CloseUnit(console))

    return read_if_open


def _firing_units(console: Console) -> str:
    firing = np.flatnonzero(console.monitor.shown.a_units)
    return ", ".join(f"A{unit}" for unit in firing[:MOST_NAMED])


def _shown_sum(console: Console) -> float | None:
    if not console.trainer.classes:
        return None
    return console.monitor.shown.sums[console.selection.bank].item()


def _miss(console: Console) -> float | None:
    slide, hardware = console.monitor.slide, console.trainer.hardware
    if slide is None or not hardware.reinforcement.by_delta:
        return None
    errors = hardware.levels[console.slides.targets[slide]] - console.monitor.shown.sums
    return errors[console.selection.bank].item()


def _a_unit_fires(console: Console) -> bool | None:
    if console.selection.a_unit is None:
        return None
    return bool(console.monitor.shown.a_units[console.selection.a_unit])


def _fewest_examples(console: Console) -> int:
    labels = [example.label for example in console.trainer.examples]
    return min(map(labels.count, console.trainer.classes), default=0)


def _shows_drawing(console: Console) -> bool:
    return console.monitor.picture is not None and bool(console.monitor.shown.light.any())


def _slides_right(console: Console) -> int | None:
    share = console.chart.points[-1].train
    return None if share is None else round(share * len(console.slides))


def _motors_turned(console: Console) -> int:
    return sum(int(np.count_nonzero(steps)) for steps in console.monitor.shown.moved.values())


def _weight_to_blame(followed: Followed) -> float:
    return float(followed.before.output_weights[followed.most_to_blame, 0])


def _slope_to_blame(followed: Followed) -> float:
    return float(followed.before.activation.slope(followed.forward.hidden)[0, followed.most_to_blame])


def _hundredths(value: float) -> str:
    return number(value, 2).replace("-", "−")


def _readings_differ(scene: "WordScene") -> bool:
    return scene.reading.in_context != scene.reading.letter_by_letter


FACTS = {
    "stage": Fact("The stage of the trial that STEP has reached, from 1", lambda console: console.monitor.stage + 1),
    "lit": Fact("How many S-units are on", lambda console: int(console.monitor.shown.s_units.sum())),
    "firing": Fact("How many A-units fire", lambda console: int(console.monitor.shown.a_units.sum())),
    "firing_units": Fact("The names of the first twelve", _firing_units),
    "sum": Fact("The shown bank's sum, in steps", _shown_sum, signed),
    "miss": Fact("Under the delta rule, the slide's level minus that sum", _miss, signed),
    "response": Fact("The class that the machine names", lambda console: console.monitor.shown.response),
    "target": Fact("The true class in the shown trial", lambda console: console.monitor.shown.target),
    "a_unit": Fact("The A-unit in the inspector", lambda console: console.selection.a_unit),
    "r_unit": Fact("The R-unit in the inspector", lambda console: console.selection.r_unit),
    "a_unit_fires": Fact("Whether that A-unit fires", _a_unit_fires),
    "a_units": Fact("How many A-units there are", lambda console: console.trainer.hardware.association.units),
    "pulled": Fact("How many are pulled", lambda console: int(console.trainer.hardware.association.pulled.sum())),
    "dead_cells": Fact("How many photocells are dead", lambda console: int(console.trainer.hardware.retina.dead.sum())),
    "trials": Fact("Trials so far", lambda console: console.trainer.hardware.trials),
    "corrections": Fact("Trials that sent a pulse", lambda console: console.trainer.hardware.corrections),
    "finished": Fact("Whether training has come to its end", lambda console: console.playback.finished),
    "under_way": Fact("Whether the machine or the plane is running", lambda console: console.under_way),
    "slides": Fact("Training slides in the tray", lambda console: len(console.slides)),
    "classes": Fact("How many classes there are", lambda console: len(console.trainer.classes)),
    "fewest_examples": Fact("The student's drawings in the class that has fewest", _fewest_examples),
    "drawing": Fact("Whether the monitor shows a drawing", _shows_drawing),
    "train_accuracy": Fact(
        "The chart's latest score on the training slides", lambda console: console.chart.points[-1].train, PERCENT
    ),
    "test_accuracy": Fact("The same, on the test slides", lambda console: console.chart.points[-1].test, PERCENT),
    "slides_right": Fact("How many training slides that score stands for", _slides_right),
    "turned": Fact("How many motors the shown trial ran", _motors_turned),
    "letter": Fact("The class on the room's board, unless it has been drawn on", letter_on_board),
    "misread": Fact("Whether the machine names another, and has not been forced since", is_misread),
    "verdict": Fact("The letter and the machine's answer, as a sentence", verdict),
    "doors_open": Fact("Whether the plugboard's doors are open", lambda console: console.room.doors_open),
    "probe": Fact(
        "Where the close-up's probe stands", lambda console: probed(console).node.value if console.is_close_up else None
    ),
    "wiper": Fact("The wiper there, in steps", _of_close_up(lambda unit: round(unit.position)), signed),
    "wiper_volts": Fact("Its volts", _of_close_up(lambda unit: unit.readings.wiper_volts), volts),
    "current": Fact("The amps through its resistor", _of_close_up(lambda unit: unit.amps), amps),
    "total_current": Fact("All the amps into its bus", _of_close_up(lambda unit: unit.readings.total_amps), amps),
    "output_volts": Fact("The volts that its R-unit gets", _of_close_up(lambda unit: unit.readings.bus_volts), volts),
    "lamp": Fact("Whether that R-unit is on", _of_close_up(lambda unit: unit.is_on)),
    "rule": Fact("The plane's rule", _of_plane(lambda plane: plane.rule)),
    "points": Fact("Points in the plane", _of_plane(lambda plane: len(plane.points))),
    "colours": Fact("How many colours they have", _of_plane(lambda plane: len(set(plane.labels.tolist())))),
    "steps": Fact("Steps taken there", _of_plane(lambda plane: plane.steps)),
    "updates": Fact("Updates that the rule has made", _of_plane(lambda plane: plane.updates)),
    "wrong": Fact("Points on the wrong side now", _of_plane(lambda plane: int(plane.wrong.sum()))),
    "settled": Fact("Whether the rule has stopped", _of_plane(lambda plane: plane.settled)),
    "separable": Fact("Whether some line parts the colours", _of_plane(lambda plane: plane.gamma > 0)),
    "gamma": Fact("The γ of Novikoff's bound", _of_plane(lambda plane: plane.gamma)),
    "bound": Fact("That bound", _of_plane(lambda plane: plane.bound)),
    "drawn_margin": Fact("From the present line to its nearest point", _of_plane(lambda plane: plane.drawn_margin)),
    "loss": Fact("What adaline or backpropagation makes smaller there", _of_plane(lambda plane: plane.loss)),
    "least_loss": Fact("The bottom of Adaline's bowl", _of_plane(lambda plane: plane.least_loss)),
    "fixed_wrong": Fact(
        "Points wrong if the hidden units' lines stay fixed", _of_plane(lambda plane: plane.fixed_wrong)
    ),
    "followed": Fact("The stage that FOLLOW has reached, from 1", _of_plane(lambda plane: plane.stage)),
    "output": Fact("The network's output for that point", _of_followed(lambda point: point.output), _hundredths),
    "wanted_output": Fact("Its target", _of_followed(lambda point: point.target)),
    "output_error": Fact("Output minus target", _of_followed(lambda point: point.error), _hundredths),
    "hidden_unit": Fact("The unit with most of that error", _of_followed(lambda point: point.most_to_blame + 1)),
    "hidden_weight": Fact("Its weight to the output", _of_followed(_weight_to_blame), _hundredths),
    "hidden_slope": Fact("Its slope", _of_followed(_slope_to_blame), _hundredths),
    "hidden_share": Fact(
        "Its share", _of_followed(lambda point: float(point.shares[point.most_to_blame])), _hundredths
    ),
    "word": Fact("The word scene's word, with ? for the doubtful letter", _of_word_scene(lambda scene: scene.word)),
    "letter_by_letter": Fact(
        "Its reading without context", _of_word_scene(lambda scene: scene.reading.letter_by_letter)
    ),
    "in_context": Fact("Its reading in context", _of_word_scene(lambda scene: scene.reading.in_context)),
    "readings_differ": Fact(
        "Whether those two differ",
        _of_word_scene(_readings_differ),
    ),
}


def read_facts(console: Console) -> dict[str, Value]:
    return {name: fact.read(console) for name, fact in FACTS.items()}


def written(name: str, value: Value) -> str:
    """A fact's value in the notation of lesson files. Checks and answers compare with this, so it never changes."""
    if value is None:
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    with in_english():
        return FACTS[name].figures(value)


def spoken(name: str, value: Value) -> str:
    """A fact's value as a card shows it, in the language in use. Nothing compares with these words."""
    if value is None:
        return pgettext("a fact that has no value", "none")
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, str):
        return class_name(value) if name in NAMING_A_CLASS else value
    return FACTS[name].figures(value)


class Check(NamedTuple):
    """Such as `trials >= 3`."""

    fact: str
    sign: str
    wanted: str

    def holds(self, console: Console) -> bool:
        value = FACTS[self.fact].read(console)
        compare = SIGNS[self.sign]
        if isinstance(value, bool):
            wanted = self.wanted.lower()
            return self.sign in EQUALITIES and compare(written(self.fact, value), SYNONYMS.get(wanted, wanted))
        if isinstance(value, int | float) and NUMBER.fullmatch(self.wanted):
            return compare(value, float(self.wanted))
        return self.sign in EQUALITIES and compare(written(self.fact, value), self.wanted)


@lru_cache(maxsize=256)  # the panel asks many times in each frame
def parse_check(text: str) -> Check:
    match = CHECK.fullmatch(text)
    if not match:
        raise ValueError(f"'{text}' should be a fact, a sign and a value, as in 'trials >= 3'.")
    check = Check(*match.groups())
    if check.fact not in FACTS:
        raise ValueError(f"there is no fact '{check.fact}'. {nearest(check.fact, FACTS)}")
    if check.sign not in EQUALITIES and not NUMBER.fullmatch(check.wanted):
        raise ValueError(f"'{text}' should compare with a number.")
    return check
