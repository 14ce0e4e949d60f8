"""What a curator has chosen, for the screens to read. `lessons/exhibit_file.py` reads it from the curator's file."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..i18n import language
from .views import ViewName

IDLE_SECONDS = 60.0

Wordings = dict[str, str]  # one text, by the code of each language that it is given in


def worded(wordings: Wordings) -> str:
    """In the language in use, or else as it was first given. It is empty if there is no such text."""
    first = next(iter(wordings.values()), "")
    return wordings.get(language.current(), first)


class OwnCard(NamedTuple):
    title: Wordings
    text: Wordings
    picture: np.ndarray | None  # RGB


@dataclass(frozen=True, eq=False)
class Exhibit:
    title: Wordings = field(default_factory=dict)
    logo: np.ndarray | None = None  # RGB
    machine: str = ""  # a built-in's name, or a file's path
    view: ViewName = ViewName.SIMPLE
    languages: tuple[str, ...] = ()  # it opens in the first. With none, all are on offer
    cards: tuple[OwnCard, ...] = ()
    idle_seconds: float = IDLE_SECONDS
    hidden: frozenset[str] = frozenset()  # names of keys. Ask `offers.hidden`, which knows the exceptions


NO_EXHIBIT = Exhibit()
