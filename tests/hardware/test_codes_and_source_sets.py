"""R-units in any combination: codes, source sets, the nearest word, and the 1958 paper's rivals."""

from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from helpers import assert_same_state, hardware, random_light

from mark1 import Machine, Mark1Error
from mark1.answering import inference
from mark1.config.experiment import load_settings, parse_assignments, to_yaml
from mark1.hardware import codes

# The most words that 8 lamps allow at each distance, from the published table of binary codes. At distance 3
# the best known has 20 words, but is not linear.
MOST_WORDS = {8: 2, 5: 4, 4: 16, 2: 128, 1: 256}


def words(code):
    return ["".join("01"[int(lamp)] for lamp in word) for word in code]


def least_distance(code):
    return min(int((one != other).sum()) for one, other in combinations(code, 2))


@pytest.mark.parametrize(("distance", "classes"), MOST_WORDS.items())
def test_the_error_correcting_code_is_as_wide_as_eight_lamps_allow(distance, classes):
    assert least_distance(codes.error_correcting(classes, 8)) == distance


def test_every_lamp_of_an_error_correcting_code_has_work_to_do():
    for classes in range(2, 40):
        code = codes.error_correcting(classes, 8)
        assert code.any(axis=0).all() and not code.all(axis=0).any()


def test_the_words_that_saved_machines_rely_on_stay_as_they_are():
    assert words(codes.error_correcting(3, 8)) == ["00000000", "11111100", "00011111"]
    ten = "00000000 11111111 00001111 11110000 00110011 11001100 00111100 11000011 01010101 10101010"
    assert words(codes.error_correcting(10, 8)) == ten.split()


@pytest.mark.parametrize("code", ["shortest", "one-each", "error-correcting"])
@pytest.mark.parametrize("reading", ["exact", "nearest"])
def test_every_pattern_of_lamps_is_read_as_brute_force_reads_it(code, reading):
    response = hardware("abcde", response__code=code, response__reading=reading).response
    for lamps in product([False, True], repeat=response.units):
        wrong = [sum(lamp != wanted for lamp, wanted in zip(lamps, word)) for word in response.code]
        expected = wrong.index(min(wrong)) if reading == "nearest" or 0 in wrong else -1
        assert response.decide(np.where(lamps, 1, 0)) == expected


def test_the_nearest_word_survives_the_loss_of_any_one_source_set():
    settings = {"response.code": "error-correcting", "response.reading": "nearest", "data.count": 15}
    machine = Machine("letters", settings=settings)
    assert machine.train()["train_accuracy"] == 1
    for source_set in machine.response.fitted[:, :-1]:
        machine.association.pulled[:] = source_set
        assert machine.evaluate(split="train").accuracy == 1
    machine.adjust({"response.reading": "exact"})
    assert machine.evaluate(split="train").accuracy < 1


def test_own_sets_and_words_mean_the_same_from_yaml_the_command_line_and_python(tmp_path):
    file = tmp_path / "own.yaml"
    file.write_text(
        "extends: tiny\nassociation: {units: 9}\nresponse:\n  sources: [0-2 7, [3, 4], 8]\n  words: {E: 010, X: 101}\n"
    )
    typed = ["association.units=9", "response.sources=0 - 2 7,3-4,8", "response.words=E=010, X=101"]
    given = {
        "association.units": 9,
        "response.sources": [np.array([0, 1, 2, 7]), range(3, 5), 8],
        "response.words": {"E": "010", "X": "101"},
    }
    again = tmp_path / "again.yaml"
    again.write_text(to_yaml(load_settings(file)))
    classes = {"data.source": "figures", "data.figures": ["E", "X"], "plugboard.scheme": "random"}
    for experiment, changes in ((file, {}), (again, {}), ("tiny", parse_assignments(typed)), ("tiny", given)):
        response = Machine(experiment, settings=classes | changes).response
        assert [np.flatnonzero(bank[:-1]).tolist() for bank in response.fitted] == [[0, 1, 2, 7], [3, 4], [8]]
        assert words(response.code) == ["010", "101"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"sources": ["0-9", "9-20"]}, "A-unit 9 to two R-units"),
        ({"sources": ["0-9", "10-512"]}, "names A-unit 512, but the last is 511"),
        ({"sources": ["0-9", "20-10"]}, "rising range"),
        ({"sources": ["0-9", ""]}, "empty"),
        ({"sources": ["0-9"]}, "no code for 'c'"),
        ({"sources": ["0", "1"], "layout": "rival-sets"}, "each of 3 classes needs one"),
        ({"sources": ["0", "1"], "units": 3}, "must agree"),
        ({"units": 2, "code": "one-each"}, "no code for 'c'"),
        ({"words": {"a": "01", "b": "10"}}, "no word for the class 'c'"),
        ({"words": {"a": "01", "b": "10", "c": "01"}}, "same word"),
        ({"words": {"a": "01", "b": "10", "c": "011"}}, "not as long"),
        ({"words": {"a": "01", "b": "12"}}, "made of 0 and 1"),
        ({"words": {"a": "0" * 9}}, "the machine has 8"),
        ({"words": "a=01,a=10"}, "each class once"),
    ],
)
def test_what_the_machine_cannot_be_wired_to_is_refused(changes, cause):
    with pytest.raises(Mark1Error, match=cause):
        hardware("abc", **{f"response__{key}": value for key, value in changes.items()})


def test_a_key_of_another_layout_draws_a_warning():
    with pytest.warns(UserWarning, match="response.compare has no effect"):
        Machine("letters", settings={"response.compare": "means"})


def test_forced_reward_counts_how_often_each_unit_fired_for_its_own_class():
    machine = hardware("abc", response__layout="rival-sets", reinforcement__rule="reward", reinforcement__mode="forced")
    counts = np.zeros((3, 513), int)
    for number, light in enumerate(random_light(30)):
        counts[number % 3, :-1] += machine.trial(light, number % 3).a_units
    assert np.array_equal(machine.memory.positions, counts * machine.memory.fitted)
    assert (machine.memory.fitted[:, :-1].sum(axis=0) == 1).all()


@pytest.mark.parametrize("compare", ["sums", "means"])
def test_the_rival_with_the_larger_sum_or_mean_wins(compare):
    machine = hardware(
        "abc",
        response__layout="rival-sets",
        response__compare=compare,
        response__sources=["0-299", "300-329", "330-331"],
        memory__start_spread=9,
    )
    light = random_light(40)
    for slide, sums in zip(light, inference.sums(machine, light)):
        look = machine.look(slide)
        active = [
            wipers[on].tolist() for wipers, on in zip(machine.memory.positions, machine.response.inputs(look.a_units))
        ]
        signals = [Fraction(sum(each), max(1, len(each)) if compare == "means" else 1) for each in active]
        assert look.response == "abc"[signals.index(max(signals))]
        assert np.allclose(look.sums, np.array(signals, float), rtol=0, atol=2**-16)
        assert np.array_equal(look.sums, sums)


@pytest.mark.parametrize(
    "settings",
    [
        {"response.code": "error-correcting", "response.reading": "nearest", "response.units": 7},
        {"response.layout": "rival-sets", "response.compare": "means", "reinforcement.rule": "reward"},
        {"response.layout": "halves", "response.compare": "means", "response.words": {"E": "01", "X": "10"}},
        {"response.sources": ["0-9 239", "10-99", "100-150", "160-238"]},
    ],
)
def test_a_saved_machine_answers_as_it_did(tmp_path, settings):
    machine = Machine("letters", settings=settings | {"training.epochs": 2})
    machine.train()
    machine.save(tmp_path / "m.mark1")
    loaded = Machine.load(tmp_path / "m.mark1")
    assert_same_state(loaded.trainer.hardware, machine.trainer.hardware)
    assert loaded.evaluate().labels == machine.evaluate().labels


def test_the_memory_is_kept_only_while_the_old_words_and_sets_stand():
    def keeps(settings, change):
        machine = Machine("demo", settings=settings | {"training.epochs": 1})
        machine.train()
        change(machine.trainer)
        return machine.memory.positions.any()

    assert keeps({"response.units": 3}, lambda trainer: trainer.add_class("new"))
    assert not keeps({"response.code": "error-correcting"}, lambda trainer: trainer.add_class("new"))
    assert not keeps({"response.layout": "rival-sets"}, lambda trainer: trainer.add_class("new"))
    assert keeps({}, lambda trainer: trainer.adjust({"response.reading": "nearest"}))
    assert not keeps({}, lambda trainer: trainer.adjust({"response.sources": ["256-511", "0-255"]}))


@pytest.mark.parametrize("inputs", [2, 3, 4, 9])
def test_xor_of_many_patches_is_their_parity(inputs):
    slides = Machine("gates", settings={"data.gate": "xor", "data.inputs": inputs}).trainer.data.train
    lit = (slides.light > 0).sum(axis=1)
    patches = lit * inputs // lit.max()
    assert len(np.unique(slides.light, axis=0)) == 2**inputs and np.array_equal(patches % 2, slides.targets)
