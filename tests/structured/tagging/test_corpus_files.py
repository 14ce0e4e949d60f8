"""Tagged files as users bring them."""

import gzip
import warnings
from pathlib import Path

import pytest

from mark1 import Mark1Error
from mark1.structured import (
    read_corpus,
)
from mark1.structured.tagging.corpus import open_corpus
from mark1.structured.tagging.file_layouts import layout_of_input
from mark1.structured.tagging.sentences import check_sentences

CLEAN = [(["Lamps", "glow"], ["NOUN", "VERB"]), (["Dials", "turn"], ["NOUN", "VERB"])]
TWO_COLUMNS = "Lamps NOUN\nglow VERB\n\nDials NOUN\nturn VERB\n"
FOUR_COLUMNS = "-DOCSTART- -X- -X- O\n\nCornell NNP B-NP B-ORG\nbuilt VBD B-VP O\n\nBuffalo NNP B-NP B-LOC\n"
CONLLU = "# text = Lamps glow\n1\tLamps\tlamp\tNOUN\tNNS\tNumber=Plur\t2\tnsubj\t_\t_\n2\tglow\tglow\tVERB\tVBP\t_\t0\troot\t_\t_\n"  # noqa: E501


def read(text, **options):
    Path("c.txt").write_text(text, "utf-8")
    with warnings.catch_warnings(action="error"):
        return read_corpus("c.txt", **options)


@pytest.mark.parametrize(
    "text",
    [
        "Lamps/NOUN glow/VERB\nDials/NOUN turn/VERB",
        "# my corpus\n\tLamps_NOUN  glow_VERB\n\n\nDials_NOUN turn_VERB\n",
        "Lamps/NOUN\nglow/VERB\n\nDials/NOUN\nturn/VERB",
        "Lamps|NNS|NOUN glow|VBP|VERB\nDials|NNS|NOUN turn|VBP|VERB",
        "Words\tTags\n" + TWO_COLUMNS.replace(" ", "\t"),
        "\nToken NER_tag\n\n" + TWO_COLUMNS,
        "# corpus\n# sent_id = 1\n" + TWO_COLUMNS,
        "-DOCSTART- O\n" + TWO_COLUMNS.replace("\n\n", "\n-DOCSTART- O\n"),
        "# id = 1\n1 Lamps x NOUN\n2 glow x VERB\n\n# id = b\n1 Dials x NOUN\n2 turn x VERB",
        "# Exported: 2024-11-07\n# Source: UN\nLamps x NOUN\nglow x VERB\n\n# part 2b\nDials x NOUN\nturn x VERB",
    ],
)
def test_other_forms_give_the_clean_result(text):
    assert read(text) == CLEAN


def test_words_that_look_like_marks():
    sentences = read("#otters NOUN\nswim VERB\n\n# SYM\n12 NUM\n# SYM\n\n" + TWO_COLUMNS)
    assert sentences[:2] == [(["#otters", "swim"], ["NOUN", "VERB"]), (["#", "12", "#"], ["SYM", "NUM", "SYM"])]
    assert read("# # B-NP\n5 CD I-NP\n\nx NN B-NP")[0][0] == ["#", "5"]
    assert read("1/2/CD //SYM a_b/NN #/SYM") == [(["1/2", "/", "a_b", "#"], ["CD", "SYM", "NN", "SYM"])]
    assert read("a N_1 B_NP\nb/c N_1 I_NP") == [(["a", "b/c"], ["B_NP", "I_NP"])]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("My corpus\n\n" + TWO_COLUMNS, "line 1: 'My corpus' looks like a title"),
        ("My corpus\nby me\n\n" + TWO_COLUMNS, "line 1.*title"),
        ("Wort Wortart\n" + TWO_COLUMNS, "line 1.*header"),
        ("Corpus 2024\n" + TWO_COLUMNS, "line 1.*title"),
        ("My own corpus\n\n" + TWO_COLUMNS, "line 1: found 3.*title"),
        (TWO_COLUMNS + "New York NOUN", "line 6: found 3"),
        ("# sym\n" + TWO_COLUMNS.lower(), "line 1.*comment or a tagged word"),
        ("Lamps/NOUN glow/VERB\nDials/NOUN turn", "line 2: 'turn' is not word/TAG"),
        ("a/b_C d/e_F", "either / or _"),
        ("Lamps,NOUN\nglow,VERB", "found 1 column"),
        (CONLLU + "3\tx\ty", "line 4.*ten"),
        (CONLLU.replace("VERB", "_"), "line 3: the tag is missing"),
    ],
)
def test_doubtful_files_are_refused(text, cause):
    with pytest.raises(Mark1Error, match=cause):
        read(text)


def test_choosing_columns():
    [(words, tags), _] = read(FOUR_COLUMNS)
    assert (words, tags) == (["Cornell", "built"], ["B-ORG", "O"])
    assert words.columns == {"2": ["NNP", "VBD"], "3": ["B-NP", "B-VP"]}
    [(words, tags), _] = read(FOUR_COLUMNS, column=2)
    assert tags == ["NNP", "VBD"] and not words.columns
    [(words, tags)] = read(CONLLU)
    assert tags == ["NOUN", "VERB"] and not words.columns
    [(words, tags)] = read(CONLLU, column="feats", use_columns=[5])
    assert tags == ["Number=Plur", "_"] and words.columns == {"XPOS": ["NNS", "VBP"]}
    for options, cause in (({"column": "XPOS"}, "Choose from: 2, 3, 4"), ({"use_columns": [4]}, "holds the tags")):
        with pytest.raises(Mark1Error, match=cause):
            read(FOUR_COLUMNS, **options)


def test_a_folder_gives_the_file_that_is_named_for_each_part():
    Path("set").mkdir()
    Path("set/esp.train.gz").write_bytes(gzip.compress(TWO_COLUMNS.encode()))
    for name in ("esp.testa", "esp.testb", "latest.txt"):
        Path("set", name).write_text(f"{name} X")
    assert read_corpus("set") == CLEAN
    assert [open_corpus("set", part).words() for part in ("dev", "test")] == [[["esp.testa"]], [["esp.testb"]]]
    Path("set/ned.train").touch()
    with pytest.raises(Mark1Error, match="2 files with 'train'"):
        read_corpus("set")


def test_sentences_as_nltk_gives_them():
    assert check_sentences(list(zip(*sentence)) for sentence in CLEAN) == CLEAN
    assert check_sentences([[("a", "x")], [], [("b", "y"), ("c", "z")]]) == [(["a"], ["x"]), (["b", "c"], ["y", "z"])]
    [(words, tags)] = check_sentences([[("Frank", "NNP", "B-PER")]])
    assert (words, words.columns, tags) == (["Frank"], {"2": ["NNP"]}, ["B-PER"])
    assert check_sentences([[("Lamps", "glow"), ("NOUN", "VERB")]]) == [[("Lamps", "glow"), ("NOUN", "VERB")]]
    for sentences in ([[("a", "b"), ("c", "d")]], [("Lamps", "NOUN")], ["text"], [[("a", "X"), ("b",), ("c", "X")]]):
        with pytest.raises(Mark1Error):
            check_sentences(sentences)


def test_corpus_forms():
    treebank = "# text = vámonos\n1-2\tvámonos{0}\n1\tvamos\t_\tVERB{1}\n2\tnos\t_\t代名詞{1}\n2.1\tx{0}\n\n\n".format(
        "\t_" * 8, "\t_" * 6
    )
    Path("a.conllu.gz").write_bytes(gzip.compress(treebank.replace("\n", "\r\n").encode("utf-8-sig")))
    Path("b.txt").write_text("\nvamos VERB\nnos\t代名詞 ", "utf-8")
    assert read_corpus("a.conllu.gz") == read_corpus("b.txt") == [(["vamos", "nos"], ["VERB", "代名詞"])]
    for text, cause in (("#\tSYM\na\tB\tC", "line 2"), ("a\tB\n\tC", "line 2: the word"), ("\n", "no tagged")):
        Path("c.txt").write_text(text)
        with pytest.raises(Mark1Error, match=f"c.txt.*{cause}"):
            read_corpus("c.txt")


def test_two_columns_from_a_spreadsheet():
    Path("c.tsv").write_text('"Word"\t"Tag"\n"He"\t"PRON"\n""""\tPUNCT\n"\tPUNCT\n')
    assert read_corpus("c.tsv") == [(["He", '"', '"'], ["PRON", "PUNCT", "PUNCT"])]
    Path("c.tsv").write_text("".join(f"{t}\t{w}\n" for sentence in read_corpus("sample") for w, t in zip(*sentence)))
    with pytest.raises(Mark1Error, match="Put the word first"):
        read_corpus("c.tsv")


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("The lamp glowed\nThe dial turned", "text"),
        ("and/or", "text"),
        ("THE LAMP\nTHE DIAL", "text"),
        ("So do I\nSo am I", "text"),
        ("1 2 3 4 5 6 7 8 9 10", "text"),
        ("lamp\ndial", "text"),
        ("Lamps\nglow\n.\n\nDials", "columns"),
        (TWO_COLUMNS, "columns"),
        ("Lamps NNS\nglow VBP", "columns"),
        ("Lamps/NOUN glow/VERB", "slashes"),
        (CONLLU, "conllu"),
    ],
)
def test_plain_text_is_told_from_a_corpus(text, layout):
    assert layout_of_input(text.split("\n"), {"NOUN", "VERB"}) == layout
