"""The structured perceptron, and its jobs: reading words, tagging and parsing. See docs/structured.md."""

from .chain.linear_chain import Chain
from .parsing.parser import Parser
from .parsing.treebank import read_treebank
from .parsing.trees import Tree
from .perceptron import StructuredPerceptron
from .tagging.corpus import read_corpus
from .tagging.hmm import HiddenMarkovModel
from .tagging.sentences import Words
from .tagging.tagger import Tagger
from .tagging.templates import TEMPLATES
from .words.reader import WordReader

__all__ = [
    "TEMPLATES",
    "Chain",
    "HiddenMarkovModel",
    "Parser",
    "StructuredPerceptron",
    "Tagger",
    "Tree",
    "WordReader",
    "Words",
    "read_corpus",
    "read_treebank",
]
