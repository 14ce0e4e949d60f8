"""What `mark1 words`, `mark1 tagger` and `mark1 parser` share."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..files.text_files import decode
from ..structured import Parser, Tagger, WordReader
from ..structured.stopping import NothingLearned
from ..structured.tagging.corpus import read_lines
from ..training.interrupts import deferred_interrupt
from .output import errors, progress_bars

Model = TypeVar("Model", Parser, Tagger, WordReader)


def train_and_save(train: Callable[..., Model], out: Path) -> Model:
    """A request to stop, such as Ctrl-C, ends the training early. The command ends once the model is saved."""
    with deferred_interrupt() as interrupted:
        try:
            with progress_bars() as progress:
                model = train(progress=progress, should_stop=interrupted.is_set)
        except NothingLearned:
            errors.print("Interrupted while preparing to learn, so there is no model to save.")
            raise KeyboardInterrupt from None
        model.save(out)
    if interrupted.is_set():
        errors.print(f"Interrupted. What was learned is saved as {out}.")
        raise KeyboardInterrupt
    return model


def read_input(file: str) -> tuple[list[str], str]:
    """The lines of a file, or for "-" those of standard input, and a name for messages."""
    if file == "-":
        return decode(sys.stdin.buffer.read(), "standard input").split("\n"), "standard input"
    return read_lines(file), file
