"""mark1 train --auto, and choose_settings."""

import json
import warnings
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy import stats

from mark1 import Machine, Mark1Error, choose_settings
from mark1.config.experiment import flatten, load_settings
from mark1.config.settings import DataSettings
from mark1.data.collection import Collection
from mark1.data.groups import with_groups
from mark1.training.routine import Routine
from mark1.training.search import work
from mark1.training.search.penalties import POINTS, TrialScore, penalties
from mark1.training.search.recipe import Recipe
from mark1.training.search.search import CLEARLY
from mark1.training.search.search_pictures import SplitCollection
from mark1.training.search.trial_machines import Effort, TrialMachines

QUICK = 0.1  # a budget


def shaded(count, seed=0):
    """Squares with one outline, whose class shows only in which half is the lighter."""
    chance = np.random.default_rng(seed)
    labels = np.arange(count) % 2
    pictures = np.zeros((count, 20, 20), np.uint8)
    pictures[:, 2:18, 2:18] = chance.integers(150, 180, (count, 16, 16))
    pictures[labels == 0, 2:10, 2:18] += 75
    pictures[labels == 1, 10:18, 2:18] += 75
    return pictures, labels


def save_shaded(name, test_seed=1):
    (x_train, y_train), (x_test, y_test) = shaded(24), shaded(20, test_seed)
    np.savez(name, x_train=x_train, y_train=y_train, x_test=x_test, y_test=y_test)
    return name


def source(labels, names=None, validation=0, **data):
    names = names or [f"{number}.png" for number in range(len(labels))]
    found = Collection("", names, labels, ["train"] * len(labels), lambda _: np.zeros((2, 2), np.uint8))
    numbers = np.arange(len(labels))
    settings = DataSettings(**data)
    return SplitCollection(
        with_groups(found, settings), list(found.classes), numbers[validation:], numbers[:validation], settings
    )


def sample_of(source, size=1000):
    return source.for_search(size, 4, 1, lambda *_: None)


@pytest.mark.slow
def test_it_finds_greys_where_outlines_tell_nothing_and_says_so():
    unframed = {"camera.frame": False, "camera.centre": False, "camera.deskew": False}
    plain = Machine(data=shaded(40), settings=unframed | {"camera.choose": []})
    plain.train()
    assert plain.evaluate(shaded(100, 5)).accuracy < 0.7

    choice = choose_settings(data=shaded(40), settings=unframed, budget=1)
    machine = choice.machine()
    machine.train()
    assert machine.evaluate(shaded(100, 5)).accuracy > 0.95
    assert choice.settings.camera.tones != "ink"
    assert choice.reasons[1].startswith("Tones: ") and "100.0% right, up from" in choice.reasons[1]


def test_a_plain_train_repeats_the_run_from_its_config(cli):
    first = cli("train", "--auto", "--budget", QUICK, "--data", save_shaded("a.npz"), "--no-report", "--out", "a")
    assert first.status == 0, first.err
    for topic in ("Camera:", "Wiring:", "Jitter:", "Size:"):
        assert topic in first.out and f"# {topic}" in Path("a/config.yaml").read_text("utf-8")
    assert cli("train", "a/config.yaml", "--no-report", "--out", "b").status == 0
    one, other = (Machine.load(f"{folder}/machine.mark1") for folder in "ab")
    assert one.settings == other.settings
    assert one.memory.positions.any() and (one.memory.positions == other.memory.positions).all()


@pytest.mark.slow
def test_the_choice_depends_on_neither_the_cores_nor_the_test_part(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    first = choose_settings(data=save_shaded("a.npz"), budget=QUICK)
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    second = choose_settings(data=save_shaded("a.npz", test_seed=2), budget=QUICK)
    assert (first.settings, str(first)) == (second.settings, str(second))


def test_no_test_picture_is_opened_and_a_broken_training_picture_is_named():
    for part in ("train", "test"):
        for number, (picture, label) in enumerate(zip(*shaded(8))):
            Path(f"set/{part}/{label}").mkdir(parents=True, exist_ok=True)
            Image.fromarray(picture).save(f"set/{part}/{label}/{number}.png")
    for path in Path("set/test").rglob("*.png"):
        path.write_bytes(b"broken")
    assert "on 8 training pictures" in str(choose_settings(data="set", budget=0.05))
    Path("set/train/0/2.png").write_bytes(b"broken")
    with pytest.raises(Mark1Error, match=r"2\.png.*skip_unreadable"):
        choose_settings(data="set", budget=0.05)
    skipping = choose_settings(data="set", budget=0.05, settings={"data.skip_unreadable": True})
    assert "on 7 training pictures" in str(skipping)


@pytest.mark.parametrize(
    "fixed",
    [
        {"association.units": 700, "training.epochs": 3, "camera.tones": "ink", "training.jitter_rotation": 7},
        pytest.param(
            {"response.layout": "source-sets", "reinforcement.rule": "independent", "plugboard.fan_out": 40},
            marks=pytest.mark.slow,
        ),
        {"memory.travel": 9, "camera.pen": 1.5, "plugboard.fan_out": 100},
        {"plugboard.scheme": "direct", "reinforcement.margin": 3, "retina.threshold": 0.8},
    ],
)
def test_the_users_keys_stay_fixed(cli, fixed):
    assignments = [word for key, value in fixed.items() for word in ("--set", f"{key}={value}")]
    arguments = "--auto", "--budget", QUICK, "--data", save_shaded("a.npz"), "--no-report", "--out", "a", "--json"
    assert cli("train", *arguments, *assignments).json == json.loads(Path("a/metrics.json").read_text())
    assert fixed.items() <= flatten(load_settings("a/config.yaml").model_dump()).items()


@pytest.mark.slow
@pytest.mark.parametrize("budget", [0.15, 0.6])
def test_the_trials_really_made_stay_within_the_budget(monkeypatch, budget):
    trained = []
    finish = Routine.finish
    monkeypatch.setattr(Routine, "finish", lambda routine: trained.append(routine) or finish(routine))
    choice = choose_settings("digits", settings={"data.limit": 20}, budget=budget)
    choice.machine().train()
    each_trial = (work.of_a_slide(one.settings) + work.UNIT * one.settings.a_units for one in trained)
    least = sum(steps * one.hardware.trials for steps, one in zip(each_trial, trained)) / work.BILLION
    assert len(trained) > 3
    assert budget / 4 < least <= choice.work <= budget


def test_it_says_when_the_budget_or_the_pictures_allow_no_search():
    assert "over the budget" in str(choose_settings(data=shaded(20), budget=1e-6))
    with warnings.catch_warnings(action="ignore"):
        lonely = choose_settings(data=shaded(2), budget=0.01)
    assert "nothing could be compared" in str(lonely)
    assert lonely.machine().train()["n_train"] == 2


def test_bad_requests_are_refused(cli):
    assert cli("train", "--budget", 5).refused("--auto")
    assert cli("train", "--auto", "--resume", "m.mark1").refused("--resume")
    assert cli("train", "images", "--auto").refused("--data")
    assert cli("train", "--auto", "--set", "training.patience=2").refused("data.validation")
    for budget in (0, -1, "nan", "inf"):
        assert cli("train", "--auto", "--budget", budget).refused("budget")
    with pytest.raises(Mark1Error, match="budget"):
        choose_settings(budget="much")


@pytest.mark.parametrize("data", [{}, {"group": r"\.(\w+)\."}])
def test_a_writer_is_never_on_both_sides_of_a_fold(data):
    labels = list("ab") * 60
    writers = np.repeat(["ann", "bob", "cy", "di", "ed", "flo"], 20)
    sample = sample_of(source(labels, [f"{a}.{b}.{n}.png" for n, (a, b) in enumerate(zip(labels, writers))], **data))
    assert sorted(np.concatenate([fold.held_out for fold in sample.folds])) == list(range(120))
    assert all(set(writers[fold.train]).isdisjoint(writers[fold.held_out]) for fold in sample.folds)


def test_a_sample_keeps_the_proportions_and_the_rare_classes():
    sample = sample_of(source(["a"] * 3000 + ["b"] * 1000 + ["c"] * 5), 400)
    assert np.bincount(sample.targets).tolist() == [299, 99, 4]


@pytest.mark.parametrize("validation, folds", [(10, 5), (1000, 1)])
def test_a_validation_part_judges_and_is_never_learned(validation, folds):
    sample = sample_of(source(list("ab") * 1100, validation=validation), 3000)
    held = {f"{number}.png" for number in range(validation)}
    names = np.array(sample.collection.names)
    assert len(sample.folds) == folds and set(names[sample.folds[0].held_out]) == held
    assert all(held.isdisjoint(names[fold.train]) for fold in sample.folds)


def test_narrow_answers_count_in_part():
    sums = np.array([[300, 0, -5], [0, 160, 0], [7, 7, 0], [40, 15, 0], [-20, -5, -90]])  # the mean lead's size is 100
    assert penalties(sums, np.zeros(5, int)).tolist() == [0, POINTS, 500, 250, 650]


def test_clearly_better_is_a_paired_test_that_luck_seldom_passes():
    chance = np.random.default_rng(0)
    passed = 0
    for _ in range(300):
        one, other = (TrialScore(0, POINTS * (chance.random(40) < 0.3)) for _ in range(2))
        one_sided = stats.ttest_rel(other.penalties, one.penalties, alternative="greater").pvalue
        assert one.clearly_beats(other, CLEARLY) == (one_sided < CLEARLY / 2)
        passed += one.clearly_beats(other, CLEARLY)
    assert 0 < passed < 35


def test_a_trial_machines_score_knows_the_writer_of_each_picture():
    writers = np.repeat(["ann", "bob", "cy", "di"], 4)
    names = [f"{writer}.{number}.png" for number, writer in enumerate(writers)]
    machines = TrialMachines(sample_of(source(list("ab") * 8, names, group="^[a-z]+")), 4, 0, np.inf)
    result = machines.run(Recipe.starting_from(load_settings("images"), {}).without_jitter(), Effort(100, 1))
    assert result.score.groups.tolist() == writers.tolist()


@pytest.mark.parametrize("fixed", [{"response.layout": "meter"}, {"reinforcement.rule": "delta"}])
def test_a_meter_keeps_the_delta_rule_and_that_is_given_no_margin(fixed):
    recipe = Recipe.starting_from(load_settings("adaline", fixed), fixed)
    rule = recipe.sized(512, passes=1, activity=0.2).reinforcement
    assert (rule.rule, rule.margin) == ("delta", 0)
