"""The perceptron family, as scikit-learn estimators, and its bounds. See docs/family.md."""

from .adaline import Adaline
from .association import AssociationLayer
from .averaged import AveragedPerceptron
from .kernel import DualPerceptron, KernelPerceptron
from .machine import Mark1Classifier
from .perceptron import Perceptron
from .pocket import PocketPerceptron
from .sigma_pi import SigmaPi
from .stability import AdaTron, Maxover, MinOver
from .theory import freund_schapire_bound, is_separable, margin, novikoff_bound, radius
from .voted import VotedPerceptron
from .winnow import Winnow

__all__ = [
    "AdaTron",
    "Adaline",
    "AssociationLayer",
    "AveragedPerceptron",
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
