"""The cards from which a class teaches the tabletop by hand, and a rehearsal of the rule that is printed with them."""

from typing import NamedTuple

import numpy as np

from ...config.build import build
from ...config.settings import Settings
from ...data.slides import Slides
from ...hardware.mark1 import Mark1
from .components import MICRO

MOST_ROUNDS = 20  # no class would go through its cards more often


class Card(NamedTuple):
    light: np.ndarray
    switches: np.ndarray
    label: str
    side: int  # where the needle should go: −1 is left, and +1 is right


class Rehearsal(NamedTuple):
    rounds: int  # with the last, in which nothing is turned
    corrections: int


def cards_of(slides: Slides, hardware: Mark1) -> list[Card]:
    """Slides of one class that set the switches alike make one card."""
    cards: dict[tuple[bytes, int], Card] = {}
    for light, target in zip(slides.light, slides.targets):
        switches = hardware.look(light).a_units
        side = 1 if hardware.response.code[target, 0] else -1
        cards.setdefault((switches.tobytes(), side), Card(light, switches, hardware.response.classes[target], side))
    return list(cards.values())


def some_of(cards: list[Card], most: int) -> list[Card]:
    """Taken evenly from each class, whatever the machine makes of them, and left in their order."""
    if len(cards) <= most:
        return cards
    chosen: list[int] = []
    for side in (-1, 1):
        numbers = [number for number, card in enumerate(cards) if card.side == side]
        count = min(len(numbers), most // 2)
        chosen += [numbers[place * len(numbers) // count] for place in range(count)]
    return [cards[number] for number in sorted(chosen)]


def microamps(hardware: Mark1, card: Card) -> float:
    """What the meter reads."""
    return float(hardware.look(card.light).volts[0]) / hardware.circuit.load / MICRO


def microamps_per_mark(tabletop: Settings) -> float:
    """How far the needle moves when one knob is turned by one mark of its scale."""
    return tabletop.circuit.supply / tabletop.memory.travel / tabletop.circuit.resistor / MICRO


def goal(tabletop: Settings) -> int:
    """The microamps that the needle must pass. That is the margin, as a number that can be read off a meter."""
    return round(tabletop.reinforcement.margin * microamps_per_mark(tabletop))


def rehearse(cards: list[Card], tabletop: Settings, classes: list[str]) -> Rehearsal | None:
    """Follows the printed rule on a machine of perfect parts. None if the cards are not learned."""
    hardware = build(tabletop, classes)
    corrections = 0
    for rounds in range(1, MOST_ROUNDS + 1):
        before = corrections
        for card in cards:
            if card.side * microamps(hardware, card) <= goal(tabletop):
                with_the_bias = np.append(card.switches, True)
                hardware.memory.turn(0, card.side * with_the_bias)
                corrections += 1
        if corrections == before:
            return Rehearsal(rounds, corrections)
    return None
