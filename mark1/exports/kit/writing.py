"""Writes the kit: the pages to print, and their circuit for ngspice."""

from ...config.experiment import flatten, load_settings
from ...config.settings import Settings
from ...errors import Mark1Error
from ...files.storage import write_text
from ...hardware.wiring import blocks_across
from ...html_pages import write_page
from ...training.trainer import Trainer
from ..order import Order, Written
from . import cards
from .components import KNOBS, SWITCHES, components, purchases
from .diagram import diagram
from .netlist import netlist

FILES = ["kit.html", "kit.cir"]
MOST_TEACHING_CARDS = 16
NEW_CARDS = 8
# A machine that differs from the built-in in one of these would not answer as the printed circuit does.
SOLDERED_IN = (
    "association.",
    "circuit.",
    "response.",
    "memory.travel",
    "memory.own_potentiometer",
    "retina.dead",
    "retina.stuck",
)


def write(order: Order) -> Written:
    trainer = order.trainer
    tabletop = load_settings("tabletop")
    if difference := _difference(trainer, tabletop):
        raise Mark1Error(
            f"The kit is for the built-in 'tabletop', but this machine {difference}. "
            "Make one with 'mark1 train tabletop', or get this one's own circuit with --format spice."
        )

    hardware = trainer.hardware
    taught = cards.cards_of(trainer.routine.slides, hardware)
    if not taught:
        raise Mark1Error("This machine has no training slides to print as cards. Teach it some, and save it again.")
    seen = {card.switches.tobytes() for card in taught}
    unseen = [card for card in cards.cards_of(trainer.data.test, hardware) if card.switches.tobytes() not in seen]
    teaching = cards.some_of(taught, MOST_TEACHING_CARDS)
    rehearsal = cards.rehearse(teaching, tabletop, trainer.classes)
    parts = components(tabletop.circuit)
    knobs = hardware.memory.positions[0]
    write_page(
        order.folder / "kit.html",
        "kit.html",
        circuit=tabletop.circuit,
        travel=tabletop.memory.travel,
        purchases=purchases(parts),
        diagram=diagram(parts),
        classes=trainer.classes,
        teaching=teaching,
        new=cards.some_of(unseen, NEW_CARDS),
        per_mark=cards.microamps_per_mark(tabletop),
        goal=cards.goal(tabletop),
        rehearsal=rehearsal,
        knobs=knobs.tolist(),
        reading=lambda card: cards.microamps(hardware, card),
    )
    switches = teaching[0].switches if order.light is None else hardware.look(order.light).a_units
    write_text(order.folder / "kit.cir", netlist(parts, knobs / tabletop.memory.travel, switches))

    notes = [
        "Open kit.html in a browser, and print it at 100% on A4 or Letter. We have simulated it, but not built it."
    ]
    if not knobs.any():
        notes.append("This machine is not trained, so its knob settings are all 0.")
    if len(teaching) < len(taught):
        notes.append(f"The teaching cards show {len(teaching)} of its {len(taught):,} patterns.")
    if not rehearsal:
        notes.append(f"The rule did not learn these cards in {cards.MOST_ROUNDS} rounds. Try patterns less alike.")
    return Written(FILES, notes)


def _difference(trainer: Trainer, tabletop: Settings) -> str | None:
    """The first way in which the machine is not the one that is printed."""
    hardware = trainer.hardware
    if hardware.plugboard.units != SWITCHES or not blocks_across(hardware.plugboard):
        return "is not wired as 4×4 switches"
    if len(trainer.classes) != 2:
        return "does not have two classes, one for each side of the meter"
    for key, wanted in flatten(tabletop.model_dump()).items():
        value = trainer.settings.value_of(key)
        if key.startswith(SOLDERED_IN) and value != wanted:
            return f"has {key} set to {value}, where the kit has {wanted}"
    if hardware.association.pulled.any() or hardware.memory.fitted.sum() != KNOBS:
        return "has had an A-unit or a potentiometer taken out"
    return None
