"""The structured perceptron, and its jobs: reading words, tagging and parsing. See docs/structured.md."""

from .chain import Chain
from .corpus import read_corpus
from .hmm import HiddenMarkovModel
from .parsing.parser import Parser
from .parsing.treebank import read_treebank
from .parsing.trees import Tree
from .perceptron import StructuredPerceptron
from .sentences import Words
from .tagger import Tagger
from .templates import TEMPLATES
from .words import WordReader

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
