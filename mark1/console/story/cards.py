"""The cards, in the order in which they are read."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from ...i18n.language import _
from ..console import Console
from ..exhibit import worded
from .extras import extras_of


class Drawing(Enum):
    """A picture of ours, which the panel knows how to draw."""

    PROPOSAL = auto()
    PRESS = auto()
    MACHINE = auto()
    SEEING = auto()
    ADDING = auto()
    MOTOR = auto()
    SPIRALS = auto()
    LAYERS = auto()
    COMPARISON = auto()


@dataclass(frozen=True, eq=False)
class Card:
    title: str
    text: str
    picture: Drawing | np.ndarray | None  # a curator's own is an array of pixels
    when: str = ""


def open_card(console: Console) -> Card:
    return story_cards(console)[console.dialogs.story_card or 0]


def story_cards(console: Console) -> list[Card]:
    comparison = Card(_("What this model adds"), extras_of(console.trainer), Drawing.COMPARISON, _("Here"))
    own = [Card(worded(card.title), worded(card.text), card.picture) for card in console.exhibit.cards]
    return [*_history(), comparison, *own]


def _history() -> list[Card]:
    return [
        Card(
            _("An idea on paper"),
            _(
                "At the Cornell Aeronautical Laboratory in Buffalo, Frank Rosenblatt proposed a machine that would "
                "learn from examples. Show it squares while you hold one light on, and circles with another. Then it "
                "should pick the light by itself. He called it a perceptron."
            ),
            Drawing.PROPOSAL,
            "1957",
        ),
        Card(
            _("The press runs ahead"),
            _(
                "The US Navy showed reporters a perceptron. It was still a program on an IBM computer, and in 50 "
                "tries it learned to tell left from right. The New York Times reported that the Navy expected such "
                "a machine to walk, talk, see, write and be conscious."
            ),
            Drawing.PRESS,
            "1958",
        ),
        Card(
            _("The Mark I"),
            _(
                "The laboratory built the machine with the Navy's money, and showed it in June 1960. It was a wall "
                "of cabinets, about as tall as a door, and it learned to tell letters apart. The Smithsonian "
                "keeps it today."
            ),
            Drawing.MACHINE,
            "1960",
        ),
        Card(
            _("It sees with 400 cells"),
            _(
                "A camera threw the letter on 20 by 20 light cells. A tangle of wires, plugged in by hand and at "
                "random, joined them to 512 units, shown here as lamps. Each unit came on for a pattern of its own."
            ),
            Drawing.SEEING,
            "1960",
        ),
        Card(
            _("Its memory is dials"),
            _(
                "Each unit had a potentiometer, like the dial for a radio's volume. It set how much that unit "
                "counted for an answer (blue), or against it (orange). The machine added up the dials of the units "
                "that were on, and the sum decided."
            ),
            Drawing.ADDING,
            "1960",
        ),
        Card(
            _("Mistakes turn the dials"),
            _(
                "When it was wrong, the operator forced the right answer with a switch. Electric motors then turned "
                "the dials of the units that were on, a little at a time. Nobody told it what a letter looks like."
            ),
            Drawing.MOTOR,
            "1960",
        ),
        Card(
            _("What it cannot learn"),
            _(
                "Is each figure one line, or two? Marvin Minsky and Seymour Papert proved that one layer of dials "
                "cannot always tell, if each unit sees only a small patch. They knew that more layers can do more. "
                "But interest and money fell away until the 1980s."
            ),
            Drawing.SPIRALS,
            "1969",
        ),
        Card(
            _("What networks kept"),
            _(
                "Today's neural networks still add up weighted signals, and still learn by small corrections after "
                "each error. But many layers learn at once, by a method that became well known in 1986. Their dials "
                "are numbers in a computer, and there can be billions."
            ),
            Drawing.LAYERS,
            _("Today"),
        ),
    ]
