"""What `mark1 words`, `mark1 tagger` and `mark1 parser` share."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..errors import Mark1Error
from ..files.text_files import decode
from ..structured import Parser, Tagger, WordReader
from ..structured.stopping import NothingLearned
from ..structured.tagging.corpus import read_bytes
from ..training.interrupts import deferred_interrupt
from .output import errors, progress_bars

# All the input is held in memory, at about a kilobyte a word.
MAX_INPUT_BYTES = 100_000_000
MAX_INPUT_WORDS = 3_000_000  # counted by the spaces and line ends, before anything is cut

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
    name = "standard input" if file == "-" else file
    content = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1) if file == "-" else read_bytes(file, MAX_INPUT_BYTES + 1)
    words = content.count(b" ") + max(content.count(b"\n"), content.count(b"\r"))
    if len(content) > MAX_INPUT_BYTES or words > MAX_INPUT_WORDS:
        limits = f"{MAX_INPUT_BYTES:,} bytes or {MAX_INPUT_WORDS:,} words"
        raise Mark1Error(f"{name}: holds more than the limit of {limits}. Give it a part at a time.")
    return decode(content, name).split("\n"), name
