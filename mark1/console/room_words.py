"""What the room says: of each thing in it, and of what the machine has just done."""

from typing import NamedTuple

from ..i18n.language import N_, _, class_name
from .console import Console
from .guidance import verdict
from .host_requests import Switch
from .wording import paragraph


class Thing(NamedTuple):
    name: str
    what: str
    standing: str  # what is documented, and what is our guess


DOCUMENTED = N_("This is documented.")
THINGS = {
    "sign": Thing(
        N_("THE SIGN"),
        N_("Frank Rosenblatt's Mark I was built at the Cornell Aeronautical Laboratory, with US Navy money."),
        DOCUMENTED,
    ),
    "board": Thing(
        N_("THE BOARD"),
        N_("The camera looks at a white letter on a black board: drag the letter, or draw."),
        N_("The board is documented; drawing on it is our idea."),
    ),
    "camera": Thing(
        N_("THE CAMERA"),
        N_("A bellows camera throws the floodlit letter on 400 photocells, and does nothing to centre it."),
        DOCUMENTED,
    ),
    "monitor": Thing(
        N_("THE MONITOR"), N_("Its 400 lamps show what the camera sees, one for each photocell."), DOCUMENTED
    ),
    "switches": Thing(
        N_("THE SWITCHES"), N_("These 400 switches set a picture by hand, without the camera: flip some."), DOCUMENTED
    ),
    "doors": Thing(
        N_("THE PLUGBOARD"),
        N_("Cords plugged in at random join the photocells to the A-units: touch one to follow it."),
        N_("The tangle is documented; the number of cords is our guess."),
    ),
    "racks": Thing(
        N_("THE MEMORY"),
        N_("Motors turn 512 potentiometers, which hold all that it learns: touch one to go closer."),
        N_("The parts are documented; their looks and speed are our guess."),
    ),
    "response": Thing(
        N_("THE R-UNITS"),
        N_("Eight R-units spell the answer in 0s and 1s, and the operator can force each one."),
        N_("Forcing is documented; these keys and lamps are our guess."),
    ),
    "meters": Thing(
        N_("THE METERS"),
        N_("From the top, eight meters each show the R-units' sums, their active A-units and their running motors."),
        N_("The meters are documented; what they read is our guess."),
    ),
    "supplies": Thing(
        N_("THE POWER SUPPLIES"),
        N_("They feed the motors, the relays and the lamps."),
        N_("The meters are documented; what they read is our guess."),
    ),
    "figure": Thing(
        N_("THE OPERATOR"),
        N_("The operator puts up a letter, and forces the right answer when the machine is wrong."),
        N_("The work is documented; the man and his height are our guess."),
    ),
}


def caption(console: Console) -> str:
    if console.messages.text:
        return console.messages.text
    if console.room.touched and not console.under_way:
        thing = THINGS[console.room.touched]
        return paragraph(_(thing.what), _(thing.standing))
    if Switch.WEBCAM in console.switches:
        return console.viewfinder.advice
    return _news(console)


def aloud(console: Console) -> str:
    """A screen reader cannot see the board, so the news begins with the letter that is on it."""
    words = caption(console)
    if console.room.letter is None or words != _news(console):
        return words
    return paragraph(verdict(console), words)


def _news(console: Console) -> str:
    shown = console.monitor.shown
    letter = console.room.letter
    if console.under_way:
        return _("Letter after letter goes up, and each wrong answer is forced right.")
    if shown.moved:
        return _("The answer is forced, and motors turn the potentiometers of the active A-units.")
    if shown.target or shown.forced:
        return _("That was its answer already, so no motor runs. Try the next LETTER.")
    if not shown.light.any():
        return _("Put a letter on the board first.")
    if letter is None:
        return paragraph(_says(console), _("FORCE the right answer."))
    if not console.trainer.hardware.trials:
        return _(
            "The Mark I, built at Cornell for the US Navy, in 1960. Touch anything, or teach it: LETTER, then FORCE."
        )
    if shown.response == console.trainer.classes[letter]:
        return paragraph(_says(console), _("That is right. Try the next LETTER, or move this one."))
    if any(console.room.offset):
        return paragraph(_says(console), _("A moved letter falls on other photocells, so to the machine it is new."))
    return paragraph(_says(console), _("FORCE the right answer."))


def _says(console: Console) -> str:
    response = console.monitor.shown.response
    if response is None:
        return _("Its lamps spell no letter.")
    return _("Its lamps spell {letter}.").format(letter=class_name(response))
