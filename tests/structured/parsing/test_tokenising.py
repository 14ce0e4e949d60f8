"""Plain text is cut as the treebank cuts it."""

import re

import pytest

from mark1.structured import Parser, Tree
from mark1.structured.parsing.tokenising import cut, learn_spellings, learn_uncut
from mark1.structured.parsing.trees import Token


def tree_of(marked):
    """A bar parts two words with no space between, and a tilde is a space inside a word."""
    pairs = re.findall(r"([^ |]+)(\|?)", marked)
    tokens = [Token(word.replace("~", " "), space_after=not bar) for word, bar in pairs]
    count = len(tokens)
    return Tree([token.text for token in tokens], ["X"] * count, list(range(count)), ["dep"] * count, tokens=tokens)


FRENCH = ["Il boit l'|eau aujourd'hui|.", "M. Roy dit|-il qu'|elle l'|a|.", "Peut-être un arc-en-ciel|."]
VIETNAMESE = ["Học~sinh hát|.", "Học~sinh~viên học bài|.", "học~bài đi", "Tôi học bài|."]
ENGLISH = ["An e-mail on a well|-|known lamp|.", "It is U.S.A. made|, etc|.", "A so|-|called dial|."]


@pytest.mark.parametrize(
    ("treebank", "sentences"),
    [
        (FRENCH, ["Aujourd’hui|, l'|arc-en-ciel|.", "Il voit M. Blanc|."]),
        (FRENCH, ["Le porte-plume - oui|, dit|-il|."]),
        (FRENCH, ["Il a vu M.", "Oui|."]),
        (VIETNAMESE, ["học~sinh học bài|.", "Học~sinh~viên hát|, học|, sinh|."]),
        (ENGLISH, ["A half|-|read E-mail|."]),
        (["Ankara'da kaldı|."], ["İzmir'e gitti|."]),
    ],
)
def test_new_text_is_cut_as_the_treebank_is(treebank, sentences):
    trees, wanted = list(map(tree_of, treebank)), list(map(tree_of, sentences))
    text = "\n".join(tree.conllu().split("\n")[0].removeprefix("# text = ") for tree in wanted)
    for keep_lines in (False, True):
        found = cut(text, learn_spellings(trees), learn_uncut(trees), keep_lines)
        assert list(found) == [(tree.words, tree.tokens) for tree in wanted]


def test_a_saved_parser_cuts_in_the_same_way():
    Parser(beam=1, passes=1).fit([tree_of(FRENCH[0]), tree_of(VIETNAMESE[0])]).save("p.mark1")
    [tree] = Parser.load("p.mark1").parse_text("Học  sinh aujourd'hui.")
    assert tree.words == ["Học sinh", "aujourd'hui", "."]
