"""`choose_settings`, from the data to the settings of the final run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from ...config.build import check_size
from ...config.experiment import flatten, to_yaml
from ...config.settings import Settings
from ...data.camera_choice import suited_camera
from ...data.readers.opening import DataSource, described_by, open_collection, open_for_scoring
from ...data.splits import choose_classes, split
from ...errors import Mark1Error
from ...files.storage import PathLike, write_text
from ...machine import Machine, settings_for
from ...speed.progress import Progress
from ...training.search import plain_words, work
from ...training.search.questions import QUESTIONS, Changes
from ...training.search.recipe import FEWEST_UNITS, Recipe
from ...training.search.search import Search
from ...training.search.search_pictures import SplitCollection
from ...training.search.trial_machines import TrialMachines
from ...training.trainer import Trainer
from . import DEFAULT_BUDGET, MOST_BUDGET
from .plan import SEARCH_SHARE, plan_final_run, plan_search

EXPECTED_TRIALS = 100  # so many that the compiler is soon worth starting


@dataclass(frozen=True, eq=False)
class Choice:
    """The settings that `choose_settings` chose. Print it to read what they are, and why."""

    settings: Settings = field(repr=False)
    reasons: list[str] = field(repr=False)  #: what was tried and how it did, a sentence for each question
    summary: list[str]  #: the chosen machine in words
    work: float  #: of the search and the final run together, in the budget's units
    _pictures: DataSource | None = field(default=None, repr=False)

    def machine(self) -> Machine:
        """A new, untrained machine with these settings and the same data."""
        return Machine.from_trainer(Trainer.new(self.settings, self._pictures))

    def save(self, path: PathLike) -> None:
        """Writes an experiment's YAML file, with the reasons as comments."""
        comments = "".join(f"# {_printable(line)}".rstrip() + "\n" for line in str(self).splitlines())
        write_text(path, comments + to_yaml(self.settings))

    def __str__(self) -> str:
        return "\n".join([*self.reasons, "", *self.summary])


def choose_settings(
    experiment: PathLike | None = None,
    *,
    data: DataSource | None = None,
    test: DataSource | None = None,
    seed: int | None = None,
    settings: Mapping[str, Any] | None = None,
    budget: float = DEFAULT_BUDGET,
    on_reason: Callable[[str], object] | None = None,
) -> Choice:
    """Chooses the camera, wiring, jitter and size for some data, without a look at its test part.

    The first five arguments are those of `Machine`, and the keys in `settings` stay as they are given.
    `budget` is the work of the search and the final run together, in billions of steps.
    `on_reason` is told each finding as it is made: try `print`.
    """
    base, pictures = settings_for(experiment, data, seed, settings, test)
    return choose(base, flatten(settings or {}), pictures, budget, on_reason)


def choose(
    base: Settings,
    fixed: Changes,
    pictures: DataSource | None,
    budget: float,
    on_reason: Callable[[str], object] | None = None,
    progress: Progress = lambda *_: None,
) -> Choice:
    """`base` already has the `fixed` keys. `pictures` stands in for `data.path`."""
    if not (isinstance(budget, Real) and 0 < budget <= MOST_BUDGET):
        raise Mark1Error(f"The budget is {budget!r}, but it should be a number above 0 and at most {MOST_BUDGET:,}.")
    steps = budget * work.BILLION
    reasons: list[str] = []

    def say(reason: str) -> None:
        reasons.append(reason)
        if on_reason:
            on_reason(reason)

    source = _open(base, pictures)
    classes = len(source.classes)
    slides = len(source.train)
    recipe = _first_recipe(base, fixed, source)
    check_size(recipe.settings(FEWEST_UNITS), source.classes)  # before the wait

    stored_pixels, kept_pixels = source.pixels()
    plan = plan_search(steps, slides + len(source.validation), classes, stored_pixels, kept_pixels)
    seen = source.for_search(plan.pictures, plan.folds, plan.deals, progress)
    reading = len(seen.targets) * stored_pixels * work.DECODING_PIXEL
    machines = TrialMachines(seen, kept_pixels, spent=reading, limit=SEARCH_SHARE * steps, expected=EXPECTED_TRIALS)
    search = Search(recipe, machines, plan.plain, plan.jittered, say=say, progress=progress)
    if seen.folds:
        say(f"Small machines are compared {seen.method}. The test part is not used.")
        for question in QUESTIONS:
            search.ask(question)
    else:
        say("No class has a picture to spare for validation, so nothing could be compared.")
    most_units = search.units_worth_having(slides)

    activity = machines.activity(search.recipe)
    chosen, final_work = plan_final_run(search.recipe, activity, classes, slides, most_units, steps - machines.spent)
    summary = plain_words.whole_machine(chosen)
    if given := [key for key in fixed if key != "seed" and not key.startswith("data.")]:
        summary.append(f"Fixed by you: {', '.join(given)}.")
    summary.append(_account(machines.spent / work.BILLION, final_work / work.BILLION, budget))
    return Choice(chosen, reasons, summary, (machines.spent + final_work) / work.BILLION, pictures)


def _open(base: Settings, pictures: DataSource | None) -> SplitCollection:
    data = base.data
    collection = described_by(data) if pictures is None else open_collection(pictures, data)
    classes = choose_classes(collection, data)
    parts = split(collection, classes, data, folded=True)
    if base.training.patience and not len(parts["validation"]):
        raise Mark1Error("training.patience needs validation pictures. Set data.validation, say to 0.2.")
    if data.test_path:
        open_for_scoring(data.test_path, data, classes)  # so that a wrong path is noticed before the search
    return SplitCollection(collection, classes, parts["train"], parts["validation"], data)


def _first_recipe(base: Settings, fixed: Changes, source: SplitCollection) -> Recipe:
    """The camera is settled here, so that the final run cannot settle it in another way."""
    camera = suited_camera(base.camera, source.collection, source.train)
    if camera.background == "auto":
        camera = camera.model_copy(update={"background": "paper"})
    if "camera.background" in fixed:
        fixed = fixed | {"camera.background": camera.background}
    return Recipe.starting_from(base.model_copy(update={"camera": camera}), fixed)


def _account(search: float, final: float, budget: float) -> str:
    account = f"Work: {search:,.1f} for the search and {final:,.1f} for the final run, of a budget of {budget:,.10g}."
    if search + final > budget:
        account += " That is over the budget, as these pictures and fixed keys allow no smaller run."
    return account


def _printable(line: str) -> str:
    """A group's name comes from a file's, and YAML refuses control characters even in a comment."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)
