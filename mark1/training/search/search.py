"""Asks the questions one after another. An answer is changed only for one that is clearly better."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass

from ...errors import Mark1Error
from ...i18n.formatting import percent
from ...speed.progress import Progress
from . import plain_words
from .questions import COLOUR, QUESTIONS, Question
from .recipe import FEWEST_UNITS, Recipe
from .trial_machines import Effort, Result, TrialMachines

# The p-values below which a rival wins. A wrong choice between near equals costs little, so the first is lenient.
CLEARLY = 0.134  # 1.5 standard errors
VERY_CLEARLY = 0.003  # 3 standard errors
SIZE_STEP = 4  # the size is tried this many times as small, and as large
SIZES = (1 / SIZE_STEP, 1, SIZE_STEP)
TRIALS = sum(len(question.answers) for question in QUESTIONS) + len(SIZES)


def _is_clearly_better(rival: Result, present: Result) -> bool:
    """Jitter pays off late in a run, so a short trial flatters a machine that has less of it."""
    was, now = present.settings.training, rival.settings.training
    less_jitter = now.jitter_shift < was.jitter_shift or now.jitter_rotation < was.jitter_rotation
    return rival.score.clearly_beats(present.score, VERY_CLEARLY if less_jitter else CLEARLY)


@dataclass
class Search:
    recipe: Recipe  # with the answers so far
    machines: TrialMachines
    plain: Effort  # of a trial without jitter
    jittered: Effort
    displaces: Callable[[Result, Result], bool] = _is_clearly_better  # whether a rival takes the present one's place
    say: Callable[[str], None] = lambda _: None
    progress: Progress = lambda *_: None
    _done: int = 0

    def ask(self, question: Question) -> Result | None:
        """The result of the rival that won, if one did."""
        rivals = self._rivals(question)
        self._advance(len(question.answers) - len(rivals))
        if not rivals:
            return None
        present = self._run(self.recipe, question)
        tried = []
        for rival in rivals:
            with contextlib.suppress(Mark1Error):  # the user's keys may rule a rival out, as too few jacks do
                if present and (result := self._run(rival, question)):
                    tried.append((rival, result))
            self._advance(1)
        if not (present and tried):
            self.say(f"{question.topic}: nothing else could be tried within the budget and the fixed keys.")
            return None

        better = [(rival, result) for rival, result in tried if self.displaces(result, present)]
        if better:
            self.recipe, best = min(better, key=lambda pair: pair[1].score.penalty)
            self.say(f"{question.topic}: {question.describe(best.settings)}. {_gain(best, present)}.")
            return best
        rival_score = percent(max(result.score.accuracy for _, result in tried))
        rival_words = "The other" if len(tried) == 1 else f"The best of {len(tried)} others"
        self.say(
            f"{question.topic}: {question.describe(present.settings)}. "
            f"{percent(present.score.accuracy)} right. {rival_words}, at {rival_score}, was not clearly better."
        )
        return None

    def units_worth_having(self, slides: int) -> float:
        """For a final run on so many slides. It is infinite if only the budget should limit them."""
        if "association.units" in self.recipe.fixed:
            self._advance(len(SIZES))
            return math.inf
        effort = self.jittered
        results = {}
        for size in SIZES:
            if result := self.machines.run(self.recipe, effort._replace(steps=size * effort.steps)):
                results[result.settings.a_units] = result
            self._advance(1)
        if len(results) < 2:
            return math.inf
        best = min(results, key=lambda units: results[units].score.penalty)
        scores = ", ".join(
            f"{percent(one.score.accuracy)} with {plain_words.size(one.settings)}" for one in results.values()
        )
        if best == max(results):
            self.say(f"Size: {scores}. Counting narrow answers in part, the largest did best.")
        else:
            self.say(f"Size: {scores}. Counting narrow answers in part, more than {best:,} did not help.")
        # The final machine has more to learn, and a spare A-unit does less harm than a missing one.
        learned = min(len(fold.train) for fold in self.machines.pictures.folds)
        return 2 * best * slides / learned

    def _rivals(self, question: Question) -> list[Recipe]:
        """The answers that differ from the present one and from each other, once the user's keys are fixed."""
        if not question.applies(self.recipe.settings(FEWEST_UNITS)):
            return []
        if question is COLOUR and not self.machines.pictures.has_colours:
            return []
        distinct: dict[str, Recipe] = {}
        for recipe in (self.recipe, *map(self.recipe.but, question.answers)):
            distinct.setdefault(recipe.sized(FEWEST_UNITS, 1, 1).model_dump_json(), recipe)
        return list(distinct.values())[1:]

    def _run(self, recipe: Recipe, question: Question) -> Result | None:
        if question.jittered:
            return self.machines.run(recipe, self.jittered)
        return self.machines.run(recipe.without_jitter(), self.plain)

    def _advance(self, trials: int) -> None:
        self._done += trials
        self.progress("Trying settings", self._done, TRIALS)


def _gain(best: Result, present: Result) -> str:
    before = percent(present.score.accuracy)
    after = percent(best.score.accuracy)
    if round(best.score.accuracy, 3) > round(present.score.accuracy, 3):
        return f"{after} right, up from {before}"
    return f"{after} right against {before} before, but by safer leads"
