"""Which column is taken for the words, and which for the tags."""

import csv
import io
from pathlib import Path

import pytest

from mark1 import Mark1Error
from mark1.structured import Tagger, read_corpus

NAMES = [
    (["Frank", "Rosenblatt", "left", "Ithaca", ",", "smiling"], ["B-PER", "I-PER", "O", "B-LOC", "O", "O"]),
    (["#otters", "met", "Hay"], ["O", "O", "B-PER"]),
    (["7", "came", "to", "New", "York"], ["O", "O", "O", "B-LOC", "I-LOC"]),
]


def laid_out(row, header="", above="", between="\n", sentences=NAMES, name="c.txt"):
    """In `row`, s is the sentence's number, i the word's from 0, n from 1, and k counts through the whole file."""
    blocks = []
    k = 0
    for s, sentence in enumerate(sentences, 1):
        blocks.append(above)
        for i, (word, tag) in enumerate(zip(*sentence)):
            first = "" if i else f"Sentence: {s}"
            quoted = '","' if word == "," else word
            blocks[-1] += row.format(s=s, i=i, n=i + 1, k=k, first=first, word=word, quoted=quoted, tag=tag) + "\n"
            k += 1
    Path(name).write_text(header + between.join(blocks), "utf-8")
    return name


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "layout",
    [
        {"row": "{i}\t{word}\t{tag}"},
        {"row": "{k} {word} {tag}"},
        {"row": "{s}-{n}\t{k}\t{word}\t{tag}"},
        {"row": "news/a.txt s{s} w{n} {word} {tag}"},
        {"row": "{s}\t{word}\t{tag}", "between": ""},
        {"row": "{n}\t{word}\t{tag}", "between": ""},
        {"row": "{tag}\t{word}"},
        {"row": "{n} {tag} {word}"},
        {"row": "{n}\t{word}\t{tag}", "above": "#\ta source\t[2020-01-01]\n"},
        {"row": "{word}\t{tag}", "above": "#\ta source\t[2020-01-01]\n"},
        {"row": "{first},{quoted},X,{tag}", "header": "Sentence #,Word,POS,Tag\n", "between": ""},
        {"row": "{first}\t{word}\t{tag}", "between": ""},
        {"row": "{k},{s},{quoted},{tag}", "header": ",sentence_id,words,labels\n", "between": ""},
        {"row": "{word};{tag};{s}", "header": "token;ner;sentence\n", "between": ""},
        {"row": "{quoted},{tag}", "between": ",\n", "name": "c.csv"},
    ],
    ids=str,
)
def test_the_words_and_the_tags_are_found(layout):
    assert read_corpus(laid_out(**layout)) == NAMES


@pytest.mark.parametrize(
    ("row", "doubt"),
    [
        ("{n}\t{word}\t{tag}\t-\tann{s}", "marks no spans, but column 3 does.*3 holds B-LOC.*5 holds ann1"),
        ("{n}\t{word}\t{tag}\tO", "marks no spans"),
        ("{n}\t{word}\t{tag}\t{tag}", "the same tags as column 3"),
    ],
)
def test_where_two_columns_may_be_the_tags_the_user_chooses(row, doubt):
    with pytest.raises(Mark1Error, match=doubt):
        read_corpus(laid_out(row))
    chosen = read_corpus("c.txt", column=3)
    assert chosen == NAMES and not chosen[0][0].columns


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("{word} {tag} {word}", "repeats the words.*--column"),
        ("{word} {tag} _", "often blank.*--column"),
        ("{word} {tag} {k}", "only counts.*--column"),
        ("{word} {tag} annotator{s}", "same all through a sentence.*--column"),
        ("{n} {word}", "numbered words with no tags"),
        ("{tag} {word}", "column 1 holds ADJ.*Put the word first"),
    ],
)
def test_parts_of_speech_in_doubt_are_refused(row, cause):
    with pytest.raises(Mark1Error, match=cause):
        read_corpus(laid_out(row, sentences=read_corpus("sample")[:5]))


def test_short_sentences_stay_as_they_are():
    sentences = [(["#lamps"], ["X"])] * 4 + [(["#lamps", "#dials"], ["X", "Y"])]
    for row in ("{n}\t{word}\t{tag}", "{word}\t{tag}"):
        assert read_corpus(laid_out(row, sentences=sentences)) == sentences


@pytest.mark.parametrize("slip", ["n/a", "#REF!"])
def test_one_spoilt_number_does_not_make_the_others_words(slip):
    file = Path(laid_out("{n}\t{word}\t{tag}"))
    file.write_text(slip + file.read_text()[1:])
    with pytest.raises(Mark1Error, match="column 1 holds numbers"):
        read_corpus(file, column=3)


def test_an_empty_row_does_not_end_a_numbered_sentence():
    assert read_corpus(laid_out("{first},{quoted},{tag}\n,,", header="Sentence #,Word,Tag\n")) == NAMES


def test_a_header_settles_the_order():
    sample = read_corpus("sample")
    assert read_corpus(laid_out("{tag} {word}", header="POS word\n", sentences=sample)) == sample


def test_numbers_that_count_nothing_are_words_only_under_a_header():
    coded = [(["52", "7", "19"], ["A", "B", "A"]), (["7", "3"], ["B", "B"])]
    assert read_corpus(laid_out("{word} {tag}", sentences=coded)) == coded
    with pytest.raises(Mark1Error, match="holds numbers"):
        read_corpus(laid_out("{word} X {tag}", sentences=coded))
    assert read_corpus(laid_out("{word} X {tag}", header="word pos tag\n", sentences=coded)) == coded


@pytest.mark.parametrize("separator", ["\t", " "])
@pytest.mark.parametrize("word", [" ", "\N{NO-BREAK SPACE}", "10\N{NO-BREAK SPACE}000"])
def test_a_word_may_be_a_space_or_hold_one(separator, word):
    sentences = [*NAMES, (["in", word, "York"], ["O", "O", "B-LOC"])]
    words, tags = read_corpus(laid_out("{word}" + separator + "{tag}", sentences=sentences))[-1]
    assert ([one.strip() for one in words], tags) == (["in", word.strip(), "York"], ["O", "O", "B-LOC"])


def test_a_table_comes_back_as_a_table_with_one_more_column(cli):
    Tagger().fit([(words, words) for words, _ in NAMES]).save("t")  # so one tag is a comma
    file = laid_out("{first},{quoted}", header="Sentence #,Word\n", between="")
    header, *rows = csv.reader(io.StringIO(cli("tagger", "tag", "t", file).out))
    assert header == ["Sentence #", "Word", "tag"]
    assert [row[1:] for row in rows] == [[word, word] for words, _ in NAMES for word in words]


def test_a_tagger_is_scored_on_the_column_of_its_training(cli):
    """Even one that took the last column for granted."""
    Tagger().fit(read_corpus(laid_out("{word} {tag} {tag}"), column=3)).save("t")
    assert cli("tagger", "evaluate", "t", "c.txt", "--json").json["f1"] == 1
