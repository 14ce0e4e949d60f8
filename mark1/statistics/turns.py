"""A test score for pictures that come in few groups.

One page, or two students, may be easy or hard by luck. So the other groups take turns as the test part, each before a
machine that has learned the rest, and the score is that of all the turns together.
"""

from dataclasses import replace

import numpy as np

from ..config.settings import DataSettings
from ..data.slides import DataSet, Slides
from ..data.splits import deal_folds

ENOUGH_GROUPS = 10  # in a test part, for it to stand alone
FEWEST_IN_A_GROUP = 2  # pictures, on average. Smaller groups are hardly more than single pictures
MOST_PICTURES = 3000  # Each turn trains a machine, which for more would be a long wait
MOST_TURNS = 10


def turns_of(data: DataSet, settings: DataSettings) -> list[DataSet]:
    """The data as it is, and then, if its groups are few, with each fold of the training part as the test part."""
    if not _needs_turns(data, settings):
        return [data]
    pool = together([data.train, data.test])
    folds = int(np.clip(round(len(data.train) / len(data.test)), 1, MOST_TURNS - 1))
    fold_of = np.full(len(pool), -1)
    fold_of[: len(data.train)] = deal_folds(data.train.targets, data.train.groups, folds, settings.seed)
    turns = [data]
    for fold in range(fold_of.max() + 1):
        train, test = np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)
        has_every_class = len(np.unique(pool.targets[train])) == len(data.classes)
        has_enough_to_learn = 2 * len(train) >= len(test)
        if has_every_class and has_enough_to_learn:
            turns.append(replace(data, train=pool.take(train), test=pool.take_with_originals(test)))
    return turns


def tested_in(turns: list[DataSet]) -> Slides:
    return together([turn.test for turn in turns])


def together(parts: list[Slides]) -> Slides:
    if len(parts) == 1:
        return parts[0]
    places = [(part, number) for part in parts for number in range(len(part))]
    # Where a part has no groups, each of its slides is one.
    groups = [f"slide {at}" if part.groups is None else part.groups[number] for at, (part, number) in enumerate(places)]
    return Slides(
        np.concatenate([part.light for part in parts]),
        np.concatenate([part.targets for part in parts]),
        [name for part in parts for name in part.names],
        lambda at: places[at][0].picture(places[at][1]),
        groups=np.array(groups),
    )


def _needs_turns(data: DataSet, settings: DataSettings) -> bool:
    """A test part that was given is used as it is. So is one beside a training part that was cut to a size."""
    if not (data.test_was_drawn and len(data.test)) or settings.limit or data.train.groups is None:
        return False
    pool = len(data.train) + len(data.test)
    tested_groups = len(data.test) if data.test.groups is None else len(np.unique(data.test.groups))
    all_groups = tested_groups + len(np.unique(data.train.groups))
    return tested_groups < ENOUGH_GROUPS and FEWEST_IN_A_GROUP * all_groups <= pool <= MOST_PICTURES
