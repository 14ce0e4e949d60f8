"""A hardware simulator of Rosenblatt's Mark I Perceptron."""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import Mark1Error

__version__ = "1.0.0"
__all__ = [
    "Choice",
    "Difference",
    "Epoch",
    "Evaluation",
    "Machine",
    "Mark",
    "Mark1Error",
    "Page",
    "StopTraining",
    "Table",
    "Trial",
    "choose_settings",
    "compare",
    "cross_validate",
    "damage",
    "learning_curve",
    "pa",
    "pc",
    "sweep",
]

# Each name is imported when it is first used, so that the `mark1` command is ready for Ctrl-C before numpy loads.
_MODULE_OF = {
    "Choice": ".experiments.auto.choice",
    "Difference": ".statistics.paired_test",
    "Epoch": ".training.routine",
    "Evaluation": ".answering.evaluation",
    "Machine": ".machine",
    "Mark": ".answering.reading",
    "Page": ".answering.reading",
    "StopTraining": ".training.runs",
    "Table": ".experiments.tables",
    "Trial": ".hardware.trial",
    "choose_settings": ".experiments.auto.choice",
    "compare": ".experiments.scripting",
    "cross_validate": ".experiments.scripting",
    "damage": ".experiments.scripting",
    "learning_curve": ".experiments.studies.formulas",
    "pa": ".experiments.studies.formulas",
    "pc": ".experiments.studies.formulas",
    "sweep": ".experiments.scripting",
}

if TYPE_CHECKING:
    from .answering.evaluation import Evaluation
    from .answering.reading import Mark, Page
    from .experiments.auto.choice import Choice, choose_settings
    from .experiments.scripting import compare, cross_validate, damage, sweep
    from .experiments.studies.formulas import learning_curve, pa, pc
    from .experiments.tables import Table
    from .hardware.trial import Trial
    from .machine import Machine
    from .statistics.paired_test import Difference
    from .training.routine import Epoch
    from .training.runs import StopTraining
else:

    def __getattr__(name: str) -> object:
        if name in ("figures", "parts"):
            return import_module(f".{name}", __name__)
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'mark1' has no attribute '{name}'")
        return getattr(import_module(_MODULE_OF[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
