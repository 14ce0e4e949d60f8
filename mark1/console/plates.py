"""What each cabinet's plate says: a plain name, and beneath it the historic term."""

from typing import NamedTuple

from ..i18n.language import N_


class Plate(NamedTuple):
    name: str
    term: str


# By the name that a lesson gives the cabinet. Any of these can be zoomed.
CABINETS = {
    "sensory": Plate(N_("EYE"), N_("S-units")),
    "plugboard": Plate(N_("WIRING"), N_("plugboard")),
    "dials": Plate(N_("MEMORY"), N_("A-units")),
    "weights": Plate(N_("PICTURES"), N_("weights")),
    "response": Plate(N_("ANSWER"), N_("R-units")),
    "meters": Plate(N_("METERS"), N_("sums")),
    "desk": Plate(N_("DESK"), N_("keys, knobs and chart")),
}
