"""A study's file: the cases to run, and the published claims with the criterion for agreeing."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from pydantic import Field, field_validator

from ...config.experiment import check_layout, check_path, flatten
from ...config.schema import Section, check_list_of_numbers, checked
from ...config.yamlfile import read_yaml
from ...errors import Mark1Error, nearest
from .given_numbers import NAMES

T = TypeVar("T")

Kind = Literal["hardware", "computer", "proposal", "theory", "limits", "backpropagation", "own"]
Task = Literal["data", "random", "parity", "connectedness", "symmetry"]
Measured = Literal[
    "test", "train", "sorting", "one-answer", "separable", "pa", "pc", "pa-slides", "pc-same", "pc-other", "doubling"
]
Formula = Literal[
    "pa-formula",
    "pc-formula",
    "curve-formula",
    "recall-formula",
    "own-curve-formula",
    "own-recall-formula",
    "rote-formula",
]
Work = Literal["work-to-learn", "work-to-answer"]
Number = Literal["z-formula", "example-sum", "example-values", "example-right", Work]  # all other measures are shares
Measure = Literal[Measured, Formula, Number]

Results = dict[tuple[str, float | None], list[float]]  # a run's name and x → a value for each seed


class Variant(Section):
    """What a panel and a case both have."""

    name: str
    set: dict[str, Any] = Field(default_factory=dict)
    given: dict[str, float] = Field(default_factory=dict)  # numbers that are not settings
    # Settings to multiply by each value of `vary`. Left out of the dump, which names the finished runs that users keep.
    times: dict[str, float] = Field(default_factory=dict, exclude=True)


class Panel(Variant):
    """Every case is run once in each panel."""

    # By default the study's. Left out of the dump, as `times` is.
    measure: Measure | None = Field(default=None, exclude=True)


class Case(Variant):
    measure: Measure | None = None  # by default the panel's
    pass_mark: float | None = None  # with one, a seed counts as 1 if it scores this much, and else as 0
    tested_with: dict[str, Any] = Field(default_factory=dict)  # settings that differ for the pictures scored


class Vary(Section):
    key: str  # a setting, one of the `given` numbers, or `times`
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
    """Its criterion is that the mean lies from `least` to `most`, in each of its panels, cases and values."""

    published: str
    case: str | list[str]
    panel: str | list[str] | None = None  # by default, all
    at: float | list[float] | None = None
    across: str = ""  # the condition that the record does not give, and that these runs cover
    minus: str | None = None  # the criterion is on the difference from this case,
    minus_at: float | None = None  # or from this value of the varied key
    least: float | None = None
    most: float | None = None
    mark: float | None = None  # the published number, to be drawn on the plot

    @property
    def cases(self) -> list[str]:
        return _listed(self.case)

    @property
    def is_on_a_difference(self) -> bool:
        return bool(self.minus) or self.minus_at is not None


@dataclass(frozen=True)
class Run:
    """One case in one panel: a line on the plot."""

    panel: str
    case: Case
    measure: Measure
    changes: dict[str, Any]
    given: dict[str, float]
    times: dict[str, float]

    @property
    def name(self) -> str:
        return run_name(self.panel, self.case.name)

    @property
    def is_formula(self) -> bool:
        return self.measure in get_args(Formula)

    @property
    def is_work(self) -> bool:
        return self.measure in get_args(Work)

    @property
    def is_share(self) -> bool:
        """Whether it runs from 0 to 1, and is shown as a percentage."""
        return self.counts_seeds or self.measure not in get_args(Number)

    @property
    def counts_seeds(self) -> bool:
        """Whether each seed gives a yes or a no."""
        return self.case.pass_mark is not None or self.measure in ("separable", "doubling")


class Study(Section):
    title: str
    kind: Kind | None = None
    standing: str
    assumed: str
    experiment: str
    task: Task = "data"
    set: dict[str, Any] = Field(default_factory=dict)
    given: dict[str, float] = Field(default_factory=dict)
    measure: Measure = "test"
    y_label: str = ""
    vary: Vary | None = None
    panels: list[Panel] = Field([Panel(name="")], min_length=1)
    cases: list[Case] = Field(min_length=1)
    standard_errors: float = Field(0, ge=0)  # by how many a mean must clear a limit to be on one side of it
    claims: list[Claim]
    remark: str = ""  # written after the result was seen

    @property
    def xs(self) -> list[float | None]:
        return list(self.vary.values) if self.vary else [None]

    @property
    def runs(self) -> list[Run]:
        runs = []
        for panel, case in itertools.product(self.panels, self.cases):
            changes = flatten(panel.set) | flatten(case.set)
            given = self.given | panel.given | case.given
            measure = case.measure or panel.measure or self.measure
            runs.append(Run(panel.name, case, measure, changes, given, panel.times | case.times))
        return runs

    def panels_of(self, claim: Claim) -> list[str]:
        return [panel.name for panel in self.panels] if claim.panel is None else _listed(claim.panel)

    def xs_of(self, claim: Claim) -> Sequence[float | None]:
        return self.xs if claim.at is None else _listed(claim.at)


def run_name(panel: str, case: str) -> str:
    return f"{panel}: {case}" if panel else case


def read_study(path: Path) -> Study:
    document = read_yaml(path)
    study = checked(Study, document.values, document.where)
    check_path(document, "experiment", study.experiment)
    check_layout(document, study.set, "set.")
    _check_given(study.given, document.where("given"))
    multiplies = study.vary is not None and study.vary.key == "times"
    if multiplies != any(run.times for run in study.runs):
        raise Mark1Error(f"{document.where('vary')}: 'times' goes both in vary.key and in a panel or a case.")
    if study.vary and "." not in study.vary.key and not multiplies:
        _check_given([study.vary.key], document.where("vary.key"))
    for key, entries in (("panels", study.panels), ("cases", study.cases)):
        for number, entry in enumerate(entries):
            check_layout(document, entry.set, f"{key}.{number}.set.")
            _check_given(entry.given, document.where(f"{key}.{number}.given"))
            if any(earlier.name == entry.name for earlier in entries[:number]):
                where = document.where(f"{key}.{number}")
                raise Mark1Error(f"{where}: two {key} are called '{entry.name}'. Rename one.")
    for number, claim in enumerate(study.claims):
        _check_claim(study, claim, document.where(f"claims.{number}"))
    return study


def _check_given(names: Iterable[str], where: str) -> None:
    for name in names:
        if name not in NAMES:
            raise Mark1Error(f"{where}: no task or measure uses a number called '{name}'. {nearest(name, NAMES)}")


def _check_claim(study: Study, claim: Claim, where: str) -> None:
    if [] in (claim.case, claim.panel, claim.at):
        raise Mark1Error(f"{where}: an empty list leaves nothing to judge.")
    named_cases = [*claim.cases, claim.minus] if claim.minus else claim.cases
    for what, named, entries in (("case", named_cases, study.cases), ("panel", study.panels_of(claim), study.panels)):
        known = [entry.name for entry in entries]
        for name in named:
            if name not in known:
                raise Mark1Error(f"{where}: there is no {what} '{name}'. {nearest(name, known)}")
    if any(x not in study.xs for x in study.xs_of(claim)) or claim.minus_at not in (None, *study.xs):
        raise Mark1Error(f"{where}: 'at' and 'minus_at' should be among vary.values.")
    if claim.least is not None and claim.most is not None and claim.least > claim.most:
        raise Mark1Error(f"{where}: 'least' is more than 'most', so no result could agree.")


def _listed(one_or_more: T | list[T]) -> list[T]:
    return one_or_more if isinstance(one_or_more, list) else [one_or_more]
