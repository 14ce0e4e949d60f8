"""A hardware simulator of Rosenblatt's Mark I Perceptron."""

from .errors import Mark1Error
from .experiments.formulas import learning_curve, pa, pc
from .hardware.trial import Trial
from .training.machine import Machine
from .training.routine import Epoch
from .training.scoring import Evaluation

__version__ = "1.0.0"
__all__ = ["Epoch", "Evaluation", "Machine", "Mark1Error", "Trial", "learning_curve", "pa", "pc"]
