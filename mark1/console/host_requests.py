"""What the console wants of its host, the program that owns the window and the devices."""

from enum import Enum, StrEnum, auto


class Switch(StrEnum):
    """A state that lasts until it is switched off. The value is the name of its control."""

    WEIGHTS = "weights"  # every class's weight picture is on show
    FORCING = "forcing"  # the forcing switches stand in place of the teach keys
    HELP = "help"
    LARGE = "large"
    FULLSCREEN = "fullscreen"
    SOUND = "sound"
    WEBCAM = "webcam"
    FILM = "film"


class Request(Enum):
    """Something for the host to do once."""

    PHOTO = auto()
    NEXT_CAMERA = auto()
    QUIT = auto()


class Switches:
    def __init__(self) -> None:
        self.on: frozenset[Switch] = frozenset()
        self.set_by_hand: frozenset[Switch] = frozenset()

    def __contains__(self, switch: Switch) -> bool:
        return switch in self.on

    def flip(self, switch: Switch) -> None:
        self.on ^= {switch}
        self.set_by_hand |= {switch}

    def suggest(self, switch: Switch) -> None:
        """Turns it on, unless the user has made a choice of their own."""
        if switch not in self.set_by_hand:
            self.turn_on(switch)

    def turn_on(self, switch: Switch) -> None:
        self.on |= {switch}

    def turn_off(self, switch: Switch) -> None:
        self.on -= {switch}


class Requests:
    def __init__(self) -> None:
        self._waiting: set[Request] = set()

    def __contains__(self, request: Request) -> bool:
        return request in self._waiting

    def make(self, request: Request) -> None:
        self._waiting.add(request)

    def take(self, request: Request) -> bool:
        """Returns whether this request was waiting. The host must then carry it out."""
        was_waiting = request in self._waiting
        self._waiting.discard(request)
        return was_waiting
