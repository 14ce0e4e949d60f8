"""Shows training as it goes: in a notebook as one picture that changes, and elsewhere as a line for each pass."""

import base64
import io
import sys
import time

from ...answering.weight_images import weight_sheet
from ...i18n.formatting import counted, percent
from ...training.routine import STOP_REASONS
from ...training.trainer import Trainer
from . import score_drawings

SECONDS_BETWEEN_PICTURES = 0.25


class LiveView:
    def __init__(self, trainer: Trainer) -> None:
        self._trainer = trainer
        self._passes_printed = len(trainer.bookmark.history)
        self._drawn_at = time.monotonic()
        self._output = None
        if _in_a_notebook():
            from IPython.display import display

            self._output = display(self._picture("Training"), raw=True, display_id=True)

    def progress(self, work: str, done: int, total: int) -> None:
        if self._output is None:
            self._print_new_passes()
        elif time.monotonic() - self._drawn_at >= SECONDS_BETWEEN_PICTURES:
            this_pass = len(self._trainer.bookmark.history) + 1
            title = f"Training: pass {this_pass}, {percent(done / max(1, total), 0)} of the way"
            self._output.update(self._picture(title), raw=True)
            self._drawn_at = time.monotonic()

    def finish(self) -> None:
        if self._output is None:
            return self._print_new_passes()
        because = STOP_REASONS[self._trainer.stop_reason or "interrupted"]
        title = f"Stopped after {counted(len(self._trainer.bookmark.history), 'pass')}: {because}"
        self._output.update(self._picture(title), raw=True)

    def _picture(self, title: str) -> dict[str, str]:
        """The learning curve above each class's weights, as a notebook takes them."""
        hardware = self._trainer.hardware
        weights = io.BytesIO()
        weight_sheet(hardware, f"Weights after {counted(hardware.corrections, 'correction')}").save(weights, "PNG")
        pictures = {
            "svg+xml": score_drawings.of_history(self._trainer.bookmark.history, title).encode(),
            "png": weights.getvalue(),
        }
        tags = [
            f'<div><img src="data:image/{kind};base64,{base64.b64encode(content).decode()}"></div>'
            for kind, content in pictures.items()
        ]
        return {"text/html": "".join(tags), "text/plain": title}

    def _print_new_passes(self) -> None:
        for epoch in self._trainer.bookmark.history[self._passes_printed :]:
            line = f"Pass {epoch.epoch}: {percent(epoch.running_accuracy)} right as shown"
            if epoch.validation_accuracy is not None:
                line += f", {percent(epoch.validation_accuracy)} on validation"
            print(f"{line}, {counted(epoch.corrections, 'correction')}", flush=True)
            self._passes_printed += 1


def _in_a_notebook() -> bool:
    """IPython in a terminal has no kernel, and cannot show pictures."""
    return "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel")
