"""The word reader: on rendered words, on a person's own letters, and on real handwriting."""

from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT
from PIL import Image, ImageDraw, ImageFont

from mark1 import Mark1Error
from mark1.files.resources import FONTS
from mark1.structured import WordReader
from mark1.structured.words.handwriting import FACES, letter_picture, read_words
from mark1.structured.words.held_out_words import held_out, open_words
from mark1.structured.words.letter_statistics import LetterStatistics, words_of

SMALL = {"association.units": 400, "training.epochs": 3}


@pytest.fixture(autouse=True)
def few_trial_words(monkeypatch):
    """Choosing the weight of the statistics reads each of them a dozen times."""
    for module in ("word_training", "held_out_words"):
        monkeypatch.setattr(f"mark1.structured.words.{module}.MOST_WORDS", 30)


def written(text, face=FACES[0]):
    return np.hstack([letter_picture(letter, face, 26) for letter in text])


def letter_folder(letters, count=6):
    for letter in letters:
        Path("own", letter).mkdir(parents=True)
        for number in range(count):
            Image.fromarray(letter_picture(letter, FACES[number % 2], 21 + number % 6)).save(
                f"own/{letter}/{number}.png"
            )


@pytest.mark.slow
def test_context_helps_on_new_spellings_which_it_was_not_told_of_and_survives_saving(rendered):
    training, test = held_out(rendered[::3], 0, whole_words=True)
    unseen = {word.text for word in test}
    reader = WordReader.train(training, settings=SMALL, unseen=unseen)
    scores = reader.evaluate(test)
    assert scores["accuracy"] > scores["letter_by_letter_accuracy"] + 0.02

    longest = max(unseen, key=len)
    told = LetterStatistics.count(words_of("english"), reader.letters)
    assert reader.context.statistics.log_chance(longest) < told.log_chance(longest)
    reader.save("reader.mark1")
    assert WordReader.load("reader.mark1").evaluate(test) == scores


def test_a_persons_own_letters_are_learned_and_their_word_is_read(cli):
    letter_folder("aehinorst")
    trained = cli("words", "train", "--data", "own", "--set", "association.units=1000", "--out", "r.mark1", "--json")
    assert trained.json["n_train"] == 45 and trained.json["test_accuracy"] > 0.9
    Image.fromarray(written("shorten")).save("word.png")
    assert cli("words", "read", "r.mark1", "word.png", "--json").json["in_context"] == "shorten"


def test_a_letters_only_picture_is_never_held_out():
    letter_folder("ab", count=11)
    letter_folder("c", count=1)
    with pytest.warns(UserWarning, match="only one picture of c"):
        training, test = open_words(Path("own"), 0, False, None)
    assert "".join(word.text for word in test) == "aabb"
    assert "".join(word.text for word in training) == "a" * 9 + "b" * 9 + "c"


def test_letters_and_languages_that_do_not_fit_are_named(cli):
    letter_folder("абвг", count=3)
    train = ("words", "train", "--data", "own", "--set", "association.units=200", "--out", "r.mark1", "--overwrite")
    assert "English is not used" in " ".join(cli(*train).err.split())
    assert cli(*train, "--language", ROOT / "LICENSE").refused("hardly use the reader's letters")
    assert cli(*train, "--whole-words").refused("single letters")
    Path("own/г").rename("own/star")
    assert cli(*train).refused("'star' is not a single letter")


def test_words_are_read_from_one_picture(cli, rendered, monkeypatch):
    monkeypatch.setattr("mark1.structured.words.held_out_words.built_in_words", lambda: rendered[::3])
    trained = cli(
        "words", "train", "--out", "w.mark1", "--set", "association.units=1024", "--language", "none", "--json"
    ).json
    assert trained["test_accuracy"] >= trained["letter_by_letter_accuracy"] > 0.85
    assert cli("words", "evaluate", "w.mark1", "--json").json["accuracy"] == trained["test_accuracy"]
    picture = Image.new("L", (400, 100), "white")
    font = ImageFont.truetype(FONTS / "ibm-plex-mono/IBMPlexMono-Regular.ttf", 60)
    ImageDraw.Draw(picture).text((20, 5), "bright", "black", font)
    picture.save("w.png")
    assert cli("words", "read", "w.mark1", "w.png", "--trellis", "t.png", "--json").json["in_context"] == "bright"
    assert cli("words", "read", "w.mark1", "w.png", "--trellis", "t.png").refused("--overwrite")
    Path("list.txt").write_text("Blight\nyellow\nno\n")
    assert cli("words", "read", "w.mark1", "w.png", "--word-list", "list.txt", "--json").json["in_context"] == "blight"
    Image.new("L", (9, 9)).save("blank.png")
    assert Path("t.png").exists() and cli("words", "read", "w.mark1", "blank.png").refused("blank")


def test_letter_files_and_whole_words(rendered):
    rows = [f"{i}\t{c}\t0\t{i // 2}\t{i % 2}\t{i // 2}\t" + "\t".join("01" * 64) for i, c in enumerate("onto")]
    Path("letter.data").write_text("\n".join(rows))
    assert [(word.text, word.fold) for word in read_words(".")] == [("on", 0), ("to", 1)]
    Path("letter.data").write_text("\n".join(rows)[:-2])
    with pytest.raises(Mark1Error, match="line 4"):
        read_words(".")
    training, test = held_out(rendered, 0, whole_words=True)
    assert test and not {word.text for word in training} & {word.text for word in test}


@pytest.mark.slow
def test_real_handwriting_in_new_spellings(shared):
    training, test = held_out(read_words(shared / "ocr-letters")[::5], 0, whole_words=True)
    reader = WordReader.train(training, settings={"association.units": 1000}, unseen={word.text for word in test})
    scores = reader.evaluate(test)
    assert scores["accuracy"] > scores["letter_by_letter_accuracy"] + 0.03


@pytest.mark.parametrize("language", ["english", None])
def test_a_reader_that_is_stopped_before_it_has_a_context_reads_letter_by_letter(rendered, language):
    passes = []
    words = rendered[::20]
    reader = WordReader.train(
        words, settings=SMALL, language=language, progress=lambda *_: passes.append(1), should_stop=lambda: bool(passes)
    )
    reader.save("reader.mark1")
    readings = [WordReader.load("reader.mark1").read(list(word.pictures)) for word in words[:20]]
    assert len(passes) == 1 and reader.evaluate(words)["accuracy"] > 0.3
    assert [reading.in_context for reading in readings] == [reading.letter_by_letter for reading in readings]
