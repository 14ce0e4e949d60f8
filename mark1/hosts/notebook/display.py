"""Tells IPython how to draw a trial and an evaluation, so that neither need know of notebooks."""

import sys

from ...answering.evaluation import Evaluation
from ...hardware.trial import Trial
from .score_drawings import of_evaluation
from .trial_drawing import of_trial


def register() -> None:
    """Does nothing outside IPython. A kernel is always running before any cell can import mark1."""
    shell = sys.modules["IPython"].get_ipython() if sys.modules.get("IPython") else None
    if shell:
        drawings = shell.display_formatter.formatters["image/svg+xml"]
        drawings.for_type(Trial, of_trial)
        drawings.for_type(Evaluation, of_evaluation)
