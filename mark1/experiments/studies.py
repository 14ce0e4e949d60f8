"""A study: a YAML file of cases to run, and of published claims with the criterion for agreeing."""

import functools
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, Literal

from pydantic import Field, field_validator

from ..config.build import build
from ..config.experiment import changed, check_layout, check_path, flatten, load_settings
from ..config.schema import Section, check_list_of_numbers, checked
from ..config.settings import CameraSettings, DataSettings, Settings
from ..config.yamlfile import read_yaml
from ..errors import Mark1Error, nearest
from ..hardware.chance import Chance
from ..hardware.retina import CELLS
from ..stimuli.slides import DataSet, load_data
from ..training import compiled, runs
from ..training.evaluation import accuracy
from ..training.trainer import Trainer
from . import formulas

Measure = Literal["test", "train", "sorting", "pa", "pc", "pa-formula", "pc-formula", "curve-formula"]
GIVEN = {
    "pa": "lit, lost and gained",
    "pc": "lit, lost and gained",
    "pa-formula": "lit",
    "pc-formula": "lit, lost and gained",
    "curve-formula": "stimuli, units, pa, pc_same, pc_other, spread_same and spread_other",
}


class Case(Section):
    name: str
    measure: Measure | None = None  # by default the study's
    set: dict[str, Any] = Field(default_factory=dict)
    given: dict[str, float] = Field(default_factory=dict)  # what a formula needs, apart from settings


class Vary(Section):
    key: str  # a setting, or one of the `given` numbers
    values: list[float] = Field(min_length=1)
    label: str
    after_training: bool = False

    @field_validator("values", mode="before")
    @classmethod
    def _has_no_separators(cls, values: object) -> object:
        if isinstance(values, list):
            check_list_of_numbers(values)
        return values


class Claim(Section):
    """It agrees if the mean lies from `least` to `most`. With neither, it is not comparable."""

    published: str
    case: str
    at: float | None = None
    minus: str | None = None  # the criterion is on the difference from this case,
    minus_at: float | None = None  # or from this value of the varied key
    least: float | None = None
    most: float | None = None


class Study(Section):
    title: str
    standing: str
    assumed: str
    experiment: str
    set: dict[str, Any] = Field(default_factory=dict)
    measure: Measure = "test"
    vary: Vary | None = None
    cases: list[Case] = Field(min_length=1)
    claims: list[Claim]
    remark: str = ""  # written after the result was seen

    @property
    def xs(self) -> list[float | None]:
        return list(self.vary.values) if self.vary else [None]


SeedResults = dict[tuple[str, float | None], float]  # case and x → the value for one seed
Results = dict[tuple[str, float | None], list[float]]  # case and x → a value for each seed


@dataclass(frozen=True)
class Finding:
    published: str
    case: str
    mean: float
    std: float
    criterion: str
    verdict: str


def read_study(path: Path) -> Study:
    document = read_yaml(path)
    study = checked(Study, document.values, document.where)
    check_path(document, "experiment", study.experiment)
    check_layout(document, study.set, "set.")
    names: list[str] = []
    for number, case in enumerate(study.cases):
        check_layout(document, case.set, f"cases.{number}.set.")
        if case.name in names:
            raise Mark1Error(f"{document.where(f'cases.{number}')}: two cases are called '{case.name}'. Rename one.")
        names.append(case.name)
    for number, claim in enumerate(study.claims):
        where = document.where(f"claims.{number}")
        for name in (claim.case, claim.minus or claim.case):
            if name not in names:
                raise Mark1Error(f"{where}: there is no case '{name}'. {nearest(name, names)}")
        if claim.at not in study.xs or claim.minus_at not in (None, *study.xs):
            raise Mark1Error(f"{where}: 'at' and 'minus_at' should be among vary.values.")
    return study


def run_seed(study: Study, seed: int, repeats: int = 1) -> SeedResults:
    """Every case once. The seed changes the pictures as well as the machine.

    `repeats` is about how many machines this process will train in all, which decides whether compiling pays.
    """
    results = {}
    vary = study.vary
    for case in study.cases:
        changes = flatten(case.set) | {"seed": seed, "data.seed": seed}
        base = changed(load_settings(study.experiment, study.set), changes)
        measure = case.measure or study.measure
        trained = None
        for x in study.xs:
            change = {vary.key: x} if vary and x is not None else {}
            is_setting = bool(vary and "." in vary.key)
            if measure not in ("test", "train", "sorting"):
                settings = changed(base, change) if is_setting else base
                given = case.given if is_setting else case.given | change
                results[case.name, x] = _measure_wiring(measure, settings, given)
                continue
            if vary and vary.after_training:
                trained = trained or _trained(base, repeats)
                trained.adjust(change)
            else:
                trained = _trained(changed(base, change), repeats)
            slides = trained.data.train if measure == "train" else trained.data.test
            if (score := accuracy(trained.hardware, slides, budget=trained.budget)) is None:
                raise Mark1Error(f"{study.title}: the case '{case.name}' has no test pictures. Set data.test.")
            # With no trainer, either lamp may come to stand for either class.
            results[case.name, x] = max(score, 1 - score) if measure == "sorting" else score
    return results


def judge(study: Study, results: Results) -> list[Finding]:
    return [_judge_claim(study, claim, results) for claim in study.claims]


def _judge_claim(study: Study, claim: Claim, results: Results) -> Finding:
    values = results[claim.case, claim.at]
    judged = fmean(values)
    subject = "mean"
    if claim.minus or claim.minus_at is not None:
        others = results[claim.minus or claim.case, claim.at if claim.minus_at is None else claim.minus_at]
        judged = fmean(value - other for value, other in zip(values, others))
        other_name = claim.minus or f"the value at {claim.minus_at:g}"
        subject = f"difference from {other_name} ({fmean(others):.1%})"

    limits = []
    verdict = "agrees"
    if claim.least is not None:
        limits.append(f"≥ {100 * claim.least:.4g}%")
        if not judged >= claim.least:
            verdict = "differs"
    if claim.most is not None:
        limits.append(f"≤ {100 * claim.most:.4g}%")
        if not judged <= claim.most:
            verdict = "differs"
    return Finding(
        published=claim.published,
        case=f"{claim.case}, {study.vary.label} {claim.at:,.10g}" if study.vary else claim.case,
        mean=fmean(values),
        std=stdev(values) if len(values) > 1 else 0,
        criterion=f"{subject} {' and '.join(limits)}" if limits else "none",
        verdict=verdict if limits else "not comparable",
    )


@functools.lru_cache(maxsize=4)
def _data(data: str, camera: str) -> DataSet:
    return load_data(DataSettings.model_validate_json(data), CameraSettings.model_validate_json(camera))


def _trained(settings: Settings, repeats: int) -> Trainer:
    data = _data(settings.data.model_dump_json(), settings.camera.model_dump_json())
    trainer = Trainer(settings, build(settings, data.classes), data)
    trainer.budget = compiled.Budget(repeats=repeats)
    runs.train(trainer)
    return trainer


def _measure_wiring(measure: str, settings: Settings, given: dict[str, Any]) -> float:
    wires: dict[str, Any] = settings.plugboard.model_dump(include={"excitatory", "inhibitory"})
    wires["threshold"] = settings.association.threshold
    try:
        if measure == "curve-formula":
            return formulas.learning_curve(**given)
        if measure == "pa-formula":
            return formulas.pa(lit=given["lit"], **wires)
        if measure == "pc-formula":
            return formulas.pc(**given, **wires)
        lit = round(given["lit"] * CELLS)
        lost = round(given["lost"] * lit)
        gained = round(given["gained"] * (CELLS - lit))
    except (KeyError, TypeError, ZeroDivisionError):
        raise Mark1Error(f"The measure '{measure}' needs usable numbers under 'given': {GIVEN[measure]}.") from None
    hardware = build(settings, [])
    cells = Chance(settings.seed, "stimulus").order(CELLS)
    first = hardware.look(255 * (cells < lit)).a_units
    second = hardware.look(255 * ((cells >= lost) & (cells < lit + gained))).a_units
    return float(first.mean() if measure == "pa" else second[first].mean())
