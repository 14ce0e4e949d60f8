"""What the saved files of these models share, and the steps that bring older ones up to date.

As in files/migrations.py, a step writes down what a file left unsaid. Never change one that has been released.
"""

import json
from typing import Any

import numpy as np

from ..files.migrations import Arrays, Facts, Steps


def to_array(value: object) -> np.ndarray:
    """The bytes of its JSON. Long lists of texts are kept so, which leaves the manifest short."""
    return np.frombuffer(json.dumps(value).encode(), np.uint8)


def from_array(array: np.ndarray) -> Any:
    return json.loads(array.tobytes())


def _tagger_from_format_2(facts: Facts, arrays: Arrays, prefix: str = "") -> None:
    """Format 3 lists the signs that a tagger takes for others. The first taggers had no spans or columns either.

    None kept the hashes of its sentences.
    """
    straightened = facts.pop("straightens_quotes", False)
    facts["lookalikes"] = {"‘": "'", "’": "'", "“": '"', "”": '"'} if straightened else {}
    facts.setdefault("scheme", None)
    facts.setdefault("tag_column", None)
    arrays[f"{prefix}texts"] = to_array({"columns": {}} | from_array(arrays[f"{prefix}texts"]))
    arrays[f"{prefix}seen"] = np.zeros(0, np.uint32)


def _parser_from_format_2(facts: Facts, arrays: Arrays) -> None:
    """Format 3 lists what the treebank left uncut, and has the hashes of its sentences."""
    arrays["uncut"] = to_array({"tokens": [], "marks": []})
    arrays["seen"] = np.zeros(0, np.uint32)
    for column, tagger_facts in facts["taggers"].items():
        _tagger_from_format_2(tagger_facts, arrays, f"{column}.")


TAGGER_STEPS: Steps = {2: _tagger_from_format_2}
PARSER_STEPS: Steps = {2: _parser_from_format_2}
