"""What users stored with a release opens whole.

`tests/fixtures/` has a folder for each release, named by its commit. That release wrote the files, and each
`expected.json` holds what it answered for them. Add a folder for a new release; never change or regenerate one.
"""

import csv
import hashlib
import itertools
import json
import shutil
import warnings
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, drawing, picture_folder
from PIL import Image, ImageFilter

from mark1 import Machine
from mark1.classroom import board
from mark1.classroom.store import Store as ClassStore
from mark1.console.student.records import read_results
from mark1.console.student.store import Store as StudentStore
from mark1.hosts.browser.kept_work import KeptWork
from mark1.hosts.website.builder import own_files_in
from mark1.i18n import catalogues
from mark1.i18n.language import _
from mark1.structured import Parser, StructuredPerceptron, Tagger, WordReader, Words, read_treebank
from mark1.structured.words.handwriting import FACES, letter_picture

FIXTURES = ROOT / "tests" / "fixtures"
FIRST = FIXTURES / "e803deb"
SECOND = FIXTURES / "152f8ff"
PROBES = [SECOND / "probes" / f"{name}.png" for name in ("ring", "cross", "ell")]
FIGURES = ("trials", "corrections", "stop_reason", "train_accuracy", "test_accuracy")


def expected(folder):
    return json.loads((folder / "expected.json").read_bytes())


def copy_of(folder):
    """For what is written to when it is opened."""
    return Path(shutil.copytree(folder, folder.name))


def short_id(value):
    return value.relative_to(FIXTURES).as_posix() if isinstance(value, Path) else None


def digest(array):
    return hashlib.sha256(json.dumps(np.asarray(array).tolist()).encode()).hexdigest()


def wires_of(machine):
    return digest([machine.plugboard.s_unit, machine.plugboard.a_unit, machine.plugboard.sign])


# Machines


def assert_whole(machine, then):
    looks = [machine.look(probe) for probe in PROBES]
    assert machine.classes == then["classes"]
    assert digest(machine.memory.positions).startswith(then["wipers"])
    assert wires_of(machine).startswith(then["wires"])
    assert (len(machine.history), machine.trainer.hardware.trials) == (then["passes"], then["trials"])
    assert [example.label for example in machine.trainer.examples] == then["taught"]
    assert [look.response for look in looks] == then["answers"]
    assert [look.sums.tolist() for look in looks] == then["sums"]


def assert_trains_as_it_did(machine, then):
    with warnings.catch_warnings(action="error"):
        metrics = machine.train()
    assert {name: metrics[name] for name in FIGURES} == {name: then[name] for name in FIGURES}
    assert digest(machine.memory.positions).startswith(then["wipers"])


@pytest.mark.parametrize("name", expected(SECOND / "machines"))
def test_a_machine_is_whole_and_stays_so_when_it_is_saved_again(name):
    then = expected(SECOND / "machines")[name]
    file = SECOND / "machines" / f"{name}.mark1"
    assert_whole(Machine.load(file), then)
    Machine.load(file).save("again.mark1")
    assert_whole(Machine.load("again.mark1"), then)
    with np.load(file) as old, np.load("again.mark1") as new:  # its faults and its taught pictures are among these
        assert [array for array in old if not np.array_equal(old[array], new[array])] == ["manifest.json"]


@pytest.mark.parametrize("name", expected(SECOND / "machines"))
def test_a_machine_can_be_trained_further(name):
    moved_pictures = SECOND / "pictures" if name in ("folder", "folder-finished") else None
    machine = Machine.load(SECOND / "machines" / f"{name}.mark1", data=moved_pictures)
    assert_trains_as_it_did(machine, expected(SECOND / "machines")[name]["resumed"])


def test_a_machine_whose_slides_come_out_otherwise_starts_a_new_round_and_says_so():
    pictures = copy_of(SECOND / "pictures")
    for file in pictures.rglob("*.png"):
        with Image.open(file) as picture:
            softened = picture.filter(ImageFilter.GaussianBlur(0.5))  # as another camera's rounding might
        softened.save(file)
    then = expected(SECOND / "machines")["folder"]
    machine = Machine.load(SECOND / "machines" / "folder.mark1", data=pictures)
    assert_whole(machine, then)
    with pytest.warns(UserWarning, match="new round"):
        metrics = machine.train()
    assert metrics["trials"] > then["trials"] and metrics["train_accuracy"] == 1
    assert wires_of(machine).startswith(then["wires"])


def test_the_first_releases_machines_answer_and_can_be_trained_further():
    machine = Machine.load(FIRST / "machines" / "machine.mark1")
    assert machine.look(drawing("ell")).sums.tolist() == expected(FIRST)["sums"]
    machine.train()
    assert machine.memory.positions.tolist() == expected(FIRST)["resumed"]
    alphabet = Machine.load(FIRST / "machines" / "alphabet.mark1")
    assert_trains_as_it_did(alphabet, expected(FIRST / "configs")["alphabet"])


def test_a_machine_with_a_part_of_the_users_own(cli):
    folder = copy_of(SECOND / "own-part")
    machine, parts = folder / "machine.mark1", ("--parts", folder / "mine.py", "--json")
    assert [answer["label"] for answer in cli("classify", machine, *PROBES, *parts).json] == expected(folder)["answers"]
    metrics = cli("train", "--resume", machine, "--set", "training.epochs=3", "--no-report", *parts).json
    assert metrics.items() >= expected(folder)["resumed"].items()


# Configurations and wire lists


@pytest.mark.parametrize("name", expected(FIRST / "configs"))
def test_a_configuration_of_the_first_release_repeats_its_run(name):
    shapes = {"ring": "ring", "cross": "cross", "ell": "ell"}
    pictures = picture_folder("pics", shapes, 8) if name == "pictures" else None
    machine = Machine(FIRST / "configs" / f"{name}.yaml", data=pictures)
    assert_trains_as_it_did(machine, expected(FIRST / "configs")[name])


@pytest.mark.parametrize("name", expected(SECOND / "configs"))
def test_a_configuration_of_the_second_release_repeats_its_run(name):
    then = expected(SECOND / "configs")[name]
    machine = Machine(SECOND / "configs" / f"{name}.yaml", data=SECOND / "pictures" if name == "folder" else None)
    assert machine.classes == then["classes"] and wires_of(machine).startswith(then["wires"])
    assert_trains_as_it_did(machine, then["trained"])


# Taggers, parsers, word readers and structured perceptrons


def as_stored_and_saved_again(kind, file):
    kind.load(file).save("again.mark1")
    return [kind.load(file), kind.load("again.mark1")]


@pytest.mark.parametrize("folder", [FIRST / "structured", SECOND / "structured"], ids=short_id)
def test_a_tagger_tags_as_it_did(folder):
    then = expected(folder)["tagger"]
    for tagger in as_stored_and_saved_again(Tagger, folder / "tagger.mark1"):
        assert tagger.tag(then["words"]) == then["tags"]
        scores = [tagger.explain(then["words"], place)["score"] for place in range(len(then["words"]))]
        assert scores == pytest.approx(then["scores"])


def test_curly_quotes_are_their_own_words_or_straight_ones_as_they_were_in_training():
    for tagger in as_stored_and_saved_again(Tagger, FIRST / "structured" / "quotes.mark1"):
        assert tagger.tag_all([["“"], ["”"], ['"']]) == [["OPEN"], ["CLOSE"], ["PLAIN"]]
    for tagger in as_stored_and_saved_again(Tagger, SECOND / "structured" / "tagger.mark1"):
        assert tagger.explain(["n’t"], 0)["known"]


def test_a_tagger_of_spans_keeps_its_scheme_and_its_columns():
    then = expected(SECOND / "structured")["tagger-of-spans"]
    for tagger in as_stored_and_saved_again(Tagger, SECOND / "structured" / "tagger-of-spans.mark1"):
        assert (tagger.scheme, tagger.tag_column) == ("IOB2", "3")
        assert tagger.tag(Words(then["words"], then["columns"])) == then["tags"]
    words = Words(["Wightman", "left", "New", "York"], {"2": ["NNP", "VBD", "NNP", "NNP"]})
    assert Tagger.load(SECOND / "structured" / "names.mark1").tag(words) == ["B-PER", "O", "B-LOC", "I-LOC"]


def test_parsers_find_the_trees_that_they_did():
    folder = SECOND / "structured"
    then = expected(folder)["small-parser"]
    for parser in as_stored_and_saved_again(Parser, folder / "small-parser.mark1"):
        assert [tree.conllu() for tree in parser.parse_text(then["text"])] == [then["conllu"]]
    trees = read_treebank(folder / "parsed.conllu")
    assert Parser.load(folder / "parser.mark1").parse_all([tree.words for tree in trees]) == trees


@pytest.mark.parametrize("name", ["reader-with-language", "reader-no-language"])
def test_a_word_reader_reads_as_it_did(name):
    then = expected(SECOND / "structured")[name]
    for reader in as_stored_and_saved_again(WordReader, SECOND / "structured" / f"{name}.mark1"):
        reading = reader.read(SECOND / "probes" / "clock.png")
        assert (reader.letters, reading.letter_by_letter) == (then["letters"], then["letter_by_letter"])
        assert dict(reading.alternatives) == pytest.approx(dict(then["alternatives"]))


def test_word_readers_read_rows_of_letters_as_they_did():
    word, score = expected(FIRST)["reading"]
    reading = WordReader.load(FIRST / "structured" / "reader.mark1").read([drawing("ring"), drawing("cross")])
    assert reading.alternatives[0] == (word, pytest.approx(score))
    letters = [letter_picture(letter, FACES[2], 26) for letter in "shorten"]
    reading = WordReader.load(SECOND / "structured" / "reader.mark1").read(letters)
    assert reading.alternatives[0] == ("shorten", pytest.approx(2043.2957))


def test_structured_perceptrons_keep_their_weights_and_options():
    def pairs(words, order):
        return list(itertools.combinations(order, 2))

    def best_order(words, weights):
        return max(itertools.permutations(words), key=lambda order: sum(weights[pair] for pair in pairs(words, order)))

    then = expected(SECOND / "structured")["order"]
    model = StructuredPerceptron.load(SECOND / "structured" / "order.mark1", pairs, best_order)
    assert model.shuffle and model.predict([then["x"]]) == [tuple(then["y"])]
    model = StructuredPerceptron.load(SECOND / "structured" / "structured.mark1", pairs, best_order)
    assert (model.weights_, model.random_state) == ({(1, "a"): 0, (2, "a"): -1, (2, "b"): 1}, 3)


# Experiments that were stopped halfway


@pytest.mark.parametrize(
    ("command", "runs"),
    [
        pytest.param("sweep letters --vary association.units=8,16 --seeds 2", 4, marks=pytest.mark.slow),
        ("sweep digits --set data.limit=5 --vary association.units=8,16 --seeds 1", 2),
    ],
)
def test_a_sweep_of_the_first_release_is_resumed(cli, command, runs):
    folders = set(copy_of(FIRST / "sweeps" / "runs").iterdir())
    result = cli(*command.split(), "--workers", 1, "--json").json
    assert (result["runs"], result["resumed"], result["failed"]) == (runs, runs // 2, 0)
    assert len(list(Path("runs").iterdir())) == len(folders)


@pytest.mark.parametrize("name", expected(SECOND / "sweeps"))
def test_a_sweep_of_the_second_release_is_resumed(cli, name):
    def accuracies(ranking):
        return [(row["train_accuracy_mean"], row["validation_accuracy_mean"]) for row in ranking]

    then = expected(SECOND / "sweeps")[name]
    copy_of(SECOND / "sweeps" / "runs")
    result = cli(*then["command"].split(), "--json").json
    assert (result["runs"], result["resumed"]) == (then["runs"], then["finished"])
    assert accuracies(result["ranking"]) == accuracies(then["ranking"])


def test_the_finished_seeds_of_a_study_are_not_run_again(cli, monkeypatch):
    monkeypatch.chdir(copy_of(SECOND / "reproduce"))
    then = expected(Path())
    marked = 0.123  # no run gives this score, so it can only come from the stored file
    for file in Path("results", "finished-seeds").iterdir():
        (case, x, _), *others = json.loads(file.read_bytes())
        file.write_text(json.dumps([[case, x, marked], *others]))
    assert cli(*then["command"].split()).status == 0
    rows = Path("results", "runs.csv").read_text("utf-8").splitlines()
    changed = [row for row, before in zip(rows, then["runs.csv"], strict=True) if row != before]
    assert [float(cells[-1]) for cells in csv.reader(changed)] == [marked] * then["finished"]


# Lessons, students and classes


@pytest.mark.slow
@pytest.mark.parametrize("lesson", sorted(FIXTURES.glob("*/lessons/*.yaml")), ids=short_id)
def test_a_teachers_lesson_can_be_passed(cli, lesson):
    result = cli("lesson", lesson, "--autoplay")
    assert result.status == 0, result.err


@pytest.mark.parametrize(
    ("home", "progress"),
    [
        (FIRST / "home", {"1-light": 3, "2-motor": 1}),
        (SECOND / "home", {"1-light": 3, "5-xor": 1}),
        (SECOND / "browser-home", {"2-motor": 2}),
    ],
    ids=short_id,
)
def test_progress_is_read(home, progress):
    assert StudentStore(copy_of(home)).shared_progress() == progress


def test_a_students_results_are_read_from_a_file_a_home_folder_and_a_browser():
    for results in (
        read_results(SECOND / "lessons" / "results.json"),
        StudentStore(copy_of(SECOND / "home")).load("zoë"),
        StudentStore(copy_of(SECOND / "browser-home")).load("Ada"),
    ):
        quiz = results.lessons["quiz"]
        predicted, chosen, written = quiz.steps
        assert (quiz.title, quiz.steps_done, predicted.prediction.text) == ("Quiz", 3, "no")
        assert ([answer.text for answer in chosen.answers], chosen.hints) == (["a", "b"], 1)
        assert written.written == "bo tak, żółw"


def test_a_users_own_translation_is_used():
    copy_of(SECOND / "home")  # this is where tests have their MARK1_HOME
    catalogues.choose("de")
    assert _("Showing {file}.") == "Das ist {file}."


@pytest.mark.parametrize("task", ["welcome", "drawings"])
def test_work_that_a_browser_kept_is_found_and_can_be_taught_more(task):
    home = copy_of(SECOND / "browser-home")
    machine = Machine.from_trainer(KeptWork(home).find(task))
    assert_whole(machine, expected(home)[task])
    for _trial in range(20):
        machine.teach(drawing("cross"), "kiss")
    assert machine.classify(drawing("cross")) == "kiss"


def test_a_class_keeps_its_students_their_results_and_their_drawings():
    folder = copy_of(SECOND / "class")
    then = expected(folder)
    with closing(ClassStore(folder / "class.sqlite")) as store:
        assert [store.code, store.secret, store.classes, store.hold] == [
            then[name] for name in ("code", "secret", "classes", "hold")
        ]
        assert {store.nickname(store.student_with(token)): token for token in then["tokens"].values()} == then["tokens"]
        assert [row[: board.COLUMNS.index("points")] for row in board.csv_rows(store.students())] == then["rows"]
        for now, before in zip(store.drawings(), then["drawings"], strict=True):
            assert vars(now).items() >= before.items()
            assert store.lines(now.number) == then["lines"][str(now.number)]
        assert store.nickname(store.join("cy", "d" * 32)) == "Cy"  # the teacher had let this one rejoin


def test_a_class_keeps_the_teachers_lesson_and_machine():
    own = {Path(name).name: content for name, content in own_files_in(SECOND / "class" / "site").items()}
    assert own["quiz.yaml"] == (SECOND / "lessons" / "quiz.yaml").read_bytes()
    Path("machine.mark1").write_bytes(own["machine.mark1"])
    assert_whole(Machine.load("machine.mark1"), expected(SECOND / "machines")["folder-finished"])


# Sheets, and folders of pictures


@pytest.mark.parametrize(
    ("folder", "counts"),
    [
        (SECOND / "sheets" / "cut", {"sun": 3, "why?": 5}),
        (SECOND / "class" / "drawings", {"ring": 2, "why?": 2}),
        (SECOND / "tray" / "drawings", {"kółko": 2, "why?": 2, "010": 2}),
    ],
    ids=short_id,
)
def test_a_folder_of_drawings_keeps_the_names_of_its_classes(cli, folder, counts):
    small = ("--set", "association.units=64", "--set", "data.test=0")
    assert cli("train", "--data", folder, *small, "--no-report", "--out", "run").status == 0
    scores = cli("evaluate", "run/machine.mark1", folder, "--json").json
    assert {name: scores["per_class"][name]["n"] for name in scores["classes"]} == counts


def test_a_printed_sheet_is_cut_and_is_known_in_the_folder_that_it_was_cut_into(cli):
    photograph = SECOND / "sheets" / "filled.png"
    drawings = Counter(expected(SECOND / "sheets")["drawings"])
    assert Counter(cli("data", "cut", photograph, "--out", "new", "--json").json["added"]) == drawings
    folder = copy_of(SECOND / "sheets" / "cut")
    before = set(folder.rglob("*.png"))
    assert cli("data", "cut", photograph, "--out", folder).status == 0
    assert set(folder.rglob("*.png")) == before
