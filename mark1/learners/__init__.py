"""The perceptron family, as scikit-learn estimators, and its bounds. See docs/family.md."""

from .adaline import Adaline
from .association import AssociationLayer
from .backpropagation import Backpropagation
from .bounds import freund_schapire_bound, is_separable, margin, novikoff_bound, radius
from .dual import DualPerceptron
from .kernel import KernelPerceptron
from .mark1_classifier import Mark1Classifier
from .perceptron import AveragedPerceptron, Perceptron
from .pocket import PocketPerceptron
from .sigma_pi import SigmaPi
from .voted import VotedPerceptron
from .widest_margin import AdaTron, Maxover, MinOver
from .winnow import Winnow

__all__ = [
    "AdaTron",
    "Adaline",
    "AssociationLayer",
    "AveragedPerceptron",
    "Backpropagation",
    "DualPerceptron",
    "KernelPerceptron",
    "Mark1Classifier",
    "Maxover",
    "MinOver",
    "Perceptron",
    "PocketPerceptron",
    "SigmaPi",
    "VotedPerceptron",
    "Winnow",
    "freund_schapire_bound",
    "is_separable",
    "margin",
    "novikoff_bound",
    "radius",
]
