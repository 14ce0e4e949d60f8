"""The structured perceptron, and two jobs for it: reading words and tagging sentences. See docs/structured.md."""

from .chain import Chain
from .corpus import read_corpus
from .hmm import HiddenMarkovModel
from .perceptron import StructuredPerceptron
from .sentences import Words
from .tagger import Tagger
from .templates import TEMPLATES
from .words import WordReader

__all__ = [
    "TEMPLATES",
    "Chain",
    "HiddenMarkovModel",
    "StructuredPerceptron",
    "Tagger",
    "WordReader",
    "Words",
    "read_corpus",
]
