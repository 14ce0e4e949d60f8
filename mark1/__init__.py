"""A hardware simulator of Rosenblatt's Mark I Perceptron."""

from .errors import Mark1Error
from .experiments.formulas import learning_curve, pa, pc
from .hardware.trial import Trial
from .machine import Machine
from .training.evaluation import Evaluation
from .training.routine import Epoch

__version__ = "1.0.0"
__all__ = ["Epoch", "Evaluation", "Machine", "Mark1Error", "Trial", "learning_curve", "pa", "pc"]
