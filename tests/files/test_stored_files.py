"""What has been released keeps working. Add to these fixtures; never change or regenerate them."""

import csv
import inspect
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import surface
from helpers import ROOT, drawing, picture_folder

import mark1
import mark1.learners
import mark1.structured
from mark1.lessons.progress import read_progress

FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"
RELEASE_1 = ROOT / "tests" / "fixtures" / "release-1"
EXPECTED = json.loads((FORMAT_1 / "expected.json").read_bytes())


def recorded(name):
    return json.loads((RELEASE_1 / f"{name}.json").read_bytes())


def assert_still_callable(name, then, now):
    """Every call that worked then must work now, and mean the same."""
    by_place = [argument for argument in then if argument[1].startswith("POSITIONAL")]
    assert now[: len(by_place)] == by_place, name
    for argument in then:
        assert argument in now, name
    for argument in now:
        assert argument in then or argument[2] != "required", name


def test_a_format_1_machine_answers_and_resumes():
    machine = mark1.Machine.load(FORMAT_1 / "machine.mark1")
    assert machine.look(drawing("ell")).sums.tolist() == EXPECTED["sums"]
    machine.train()
    assert machine.memory.positions.tolist() == EXPECTED["resumed"]


def test_a_machine_of_generated_letters_resumes():
    machine = mark1.Machine.load(RELEASE_1 / "alphabet.mark1")
    assert surface.outcome(machine) == recorded("wipers")["alphabet"]


def test_format_1_models_answer():
    tagger = mark1.structured.Tagger.load(FORMAT_1 / "tagger.mark1")
    assert tagger.tag(["She", "zorped", "the", "old", "dial", "."]) == EXPECTED["tags"]
    reading = mark1.structured.WordReader.load(FORMAT_1 / "reader.mark1").read([drawing("ring"), drawing("cross")])
    assert reading.alternatives[0] == (EXPECTED["reading"][0], pytest.approx(EXPECTED["reading"][1]))


def test_public_names_and_their_arguments():
    present = surface.python_names()
    for name, arguments in recorded("python").items():
        assert name in present
        if arguments is not None:
            assert_still_callable(name, arguments, present[name])


def test_the_attributes_of_the_parts():
    machine = mark1.Machine("tiny")
    for name, arguments in recorded("parts").items():
        part, attribute = name.split(".")
        member = getattr(getattr(machine, part), attribute)
        assert inspect.ismethod(member) == (arguments is not None)
        if arguments is not None:
            assert_still_callable(name, arguments, surface.arguments(member))


@pytest.mark.parametrize(("name", "then"), recorded("estimators").items())
def test_fitted_estimators(name, then):
    X = np.random.RandomState(0).randint(0, 2, (40, 16)).astype(float)
    y = (X[:, :3].sum(axis=1) > 1).astype(int)
    estimator = getattr(mark1.learners, name)()
    if "random_state" in estimator.get_params():
        estimator.set_params(random_state=0)
    estimator.fit(X, y)
    assert [attribute for attribute in then["attributes"] if not hasattr(estimator, attribute)] == []
    if "scores" in then:
        assert estimator.decision_function(X[:6]) == pytest.approx(then["scores"])


def test_commands_and_flags():
    present = surface.commands()
    for command, then in recorded("commands").items():
        now, count = present[command], len(then["arguments"])
        assert now["arguments"][:count] == then["arguments"] and "required" not in now["arguments"][count:], command
        assert then["flags"].items() <= now["flags"].items(), command
        assert all(flag in then["flags"] or default != "required" for flag, default in now["flags"].items()), command


def test_configuration_keys_keep_their_defaults_and_accept_what_they_did():
    present = surface.keys()
    for key, then in recorded("keys").items():
        now = present[key]
        assert now["default"] == then["default"], key
        assert set(then["choices"]) <= set(now["choices"]), key
        assert now["least"] is None or now["least"] <= then["least"], key
        assert now["most"] is None or now["most"] >= then["most"], key


def test_built_in_names_and_the_words_of_lessons():
    present = surface.names()
    for kind, names in recorded("names").items():
        assert set(names) <= set(present[kind]), kind


@pytest.mark.parametrize(("name", "classes"), recorded("classes").items())
def test_built_ins_keep_their_classes(name, classes):
    assert mark1.Machine(name, settings={"association.units": 64, "data.limit": 1}).classes == classes


@pytest.mark.parametrize(("name", "then"), recorded("wipers").items())
def test_an_old_configuration_repeats_its_run(name, then):
    pictures = picture_folder("pics", {"ring": "ring", "cross": "cross", "ell": "ell"}, 8)
    machine = mark1.Machine(RELEASE_1 / "configs" / f"{name}.yaml", data=pictures if name == "pictures" else None)
    assert surface.outcome(machine) == then


@pytest.mark.parametrize("group", recorded("outputs"))
def test_json_fields_and_csv_columns(cli, group):
    picture_folder("pics", {"ring": "ring", "cross": "cross", "ell": "ell"}, 8)
    drawing("ring").save("ring.png")
    Path("story.txt").write_text("The lamp glowed.")
    then = recorded("outputs")[group]
    for command, fields in then["fields"].items():
        assert set(fields) <= surface.fields(cli(*command.split(), "--json").json), command
    for file, columns in then["columns"].items():
        header = next(csv.reader(Path(file).read_text("utf-8").splitlines()))
        assert header[: len(columns)] == columns, file


def test_a_half_finished_sweep_is_found_and_resumed(cli):
    shutil.copytree(RELEASE_1 / "runs", "runs")
    [folder] = Path("runs").iterdir()
    result = cli("sweep", "letters", "--vary", "association.units=8,16", "--seeds", 2, "--workers", 1, "--json").json
    assert (Path(result["folder"]), result["runs"], result["resumed"]) == (folder, 4, 2)


@pytest.mark.parametrize("name", ["motor", "line", "context"])
def test_an_old_lesson_can_be_passed(cli, name):
    assert cli("lesson", RELEASE_1 / f"{name}.yaml", "--autoplay").status == 0


def test_old_progress_is_read(monkeypatch):
    monkeypatch.setenv("MARK1_HOME", str(RELEASE_1))
    assert read_progress() == {"1-light": 3, "2-motor": 1}


def test_a_sweep_of_a_built_in_that_has_since_improved_is_resumed_as_it_began(cli):
    shutil.copytree(RELEASE_1 / "digits-sweep", "runs")
    [folder] = Path("runs").iterdir()
    sweep = "sweep digits --set data.limit=5 --vary association.units=8,16 --seeds 1 --workers 1 --json"
    result = cli(*sweep.split()).json
    assert (Path(result["folder"]), result["runs"], result["resumed"]) == (folder, 2, 1)
