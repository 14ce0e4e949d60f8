"""Shares the budget out: how large the sample and the trial machines may be, and then the final machine."""

import math
from typing import NamedTuple

from ...config.settings import Settings
from ...training.search import work
from ...training.search.questions import QUESTIONS
from ...training.search.recipe import FEWEST_UNITS, Recipe
from ...training.search.search import SIZE_STEP
from ...training.search.trial_machines import Effort

SEARCH_SHARE = 0.4  # of the budget, at most. The final run may have all that is left
SMALLEST_SAMPLE = 200
MOST_KEPT_PIXELS = 400_000_000
SMALL_SAMPLE = 3000  # up to here there are four folds, if the budget allows. Otherwise there are two
MOST_DEALS = 4  # a smaller sample is dealt into folds several times, to even out the luck of one deal

# For each square root of a step of budget, so that more budget buys both larger machines and more pictures.
TRIAL_STEPS = 0.015
PLAIN_PASSES = 6
JITTERED_PASSES = 16

FINAL_TRIALS = 2_000_000  # a small set gets more passes, towards this many trials
FINAL_PASSES = (30, 100)
UNJITTERED_PASSES = 20  # more would only learn the same slides by heart
UNITS_PER_SQUARED_PASS = 150  # under a tight budget, passes are given up to keep this many A-units


class Plan(NamedTuple):
    pictures: int
    folds: int
    deals: int
    plain: Effort
    jittered: Effort


def plan_search(budget: float, pictures: int, classes: int, stored_pixels: float, kept_pixels: float) -> Plan:
    steps = TRIAL_STEPS * math.sqrt(budget)
    plain = Effort(steps, PLAIN_PASSES)
    jittered = Effort(2 * steps, JITTERED_PASSES)

    cameras = sum(len(question.answers) for question in QUESTIONS if question.moves_the_camera) - 3  # some repeat
    seeing = work.DECODING_PIXEL * stored_pixels + cameras * work.of_photographing(kept_pixels)
    plain_runs = sum(len(question.answers) for question in QUESTIONS if not question.jittered)
    jittered_runs = sum(len(question.answers) for question in QUESTIONS if question.jittered) + SIZE_STEP
    learning = plain_runs * (plain.passes + 1) * (work.SLIDE + plain.steps)
    learning += jittered_runs * (jittered.passes + 1) * (work.SLIDE + work.JITTER + jittered.steps)

    allowed = SEARCH_SHARE * budget
    for deals in range(min(MOST_DEALS, SMALL_SAMPLE // pictures), 0, -1):
        if pictures * (seeing + deals * 3 * learning) <= allowed:  # three folds of the four learn each picture
            return Plan(pictures, 4, deals, plain, jittered)
    affordable = min(allowed / (seeing + learning), MOST_KEPT_PIXELS / max(1, kept_pixels))
    return Plan(max(SMALLEST_SAMPLE, 4 * classes, int(affordable)), 2, 1, plain, jittered)


def plan_final_run(
    recipe: Recipe, activity: float, classes: int, slides: int, most_units: float, steps: float
) -> tuple[Settings, float]:
    """The largest run that `steps` pays for, or else the smallest there is; and its work."""
    plain = recipe.settings(FEWEST_UNITS)
    most_passes = UNJITTERED_PASSES
    if plain.training.jitters:
        most_passes = min(max(FINAL_TRIALS // slides, FINAL_PASSES[0]), FINAL_PASSES[1])

    def cost(units: int, passes: int) -> float:
        return work.of_a_run(recipe.sized(units, passes, activity), activity, classes, slides, slides)

    largest = recipe.units_near(most_units, classes)
    for passes in range(most_passes, 0, -1):
        fewest = min(largest, recipe.units_near(UNITS_PER_SQUARED_PASS * passes**2, classes))
        if cost(fewest, passes) <= steps:
            break
    units = largest
    while units > FEWEST_UNITS and cost(units, passes) > steps:
        units = recipe.units_near(units - 1, classes)
    return recipe.sized(units, passes, activity), cost(units, passes)
