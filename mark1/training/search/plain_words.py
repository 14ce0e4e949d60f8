"""Settings in plain words."""

from ...config.settings import Settings
from ...hardware.retina import SIDE
from ...i18n.formatting import counted

GROUNDS = {
    "keep": "the figure against its ground",
    "auto": "the writing without its paper",
    "paper": "the writing without its paper",
    "backdrop": "the thing without its backdrop",
}
GREYS = {"grey": "all the greys", "absolute": "the greys as they are", "contrast": "local contrast"}


def tones(settings: Settings) -> str:
    camera = settings.camera
    if camera.tones == "ink":
        return GROUNDS[camera.background] + (", with fine strokes broadened" if camera.pen else "")
    return GREYS[camera.tones] + (", as a negative" if camera.polarity == "dark" else "")


def colour(settings: Settings) -> str:
    return "through colour filters (an extension)" if settings.camera.colour else "without colour"


def what_is_seen(settings: Settings) -> str:
    camera = settings.camera
    also = {
        "proportions": camera.frame and not camera.stretch,
        "size": not camera.frame,
        "place": not (camera.frame or camera.centre),
        "shades": camera.tones != "ink",
        "colour (through filters, an extension)": camera.colour,
    }
    *others, last = ["shape", *(name for name, is_seen in also.items() if is_seen)]
    return f"each figure's {', '.join(others)} and {last}" if others else "only each figure's shape"


def framing(settings: Settings) -> str:
    if settings.camera.frame:
        return "zoomed in on the figure"
    return "the whole picture, centred" if settings.camera.centre else "the whole picture"


def slant(settings: Settings) -> str:
    return "sheared upright" if settings.camera.deskew else "not sheared upright"


def stretch(settings: Settings) -> str:
    share = settings.camera.stretch
    return f"stretched {share:.0%} of the way to a square" if share else "not stretched"


def fill(settings: Settings) -> str:
    return f"spanning {settings.camera.fill:.0%} of the retina"


def sharpening(settings: Settings) -> str:
    return "sharpened" if settings.camera.sharpen else "not sharpened"


def thresholds(settings: Settings) -> str:
    retina = settings.retina
    if retina.dither:
        return f"a pattern of four thresholds around {retina.threshold:.0%} of full light"
    return f"one threshold at {retina.threshold:.0%} of full light"


def window(settings: Settings) -> str:
    board = settings.plugboard
    if board.scheme != "local" or board.window == SIDE:
        return "the whole retina"
    return f"a square of {board.window}×{board.window} cells"


def wires(settings: Settings) -> str:
    board = settings.plugboard
    if settings.direct:
        return "one wire from each cell"
    drawn = (
        "wires from a file" if board.file else f"{board.excitatory} excitatory and {board.inhibitory} inhibitory wires"
    )
    return f"{drawn} with θ = {settings.association.threshold}"


def jitter(settings: Settings) -> str:
    training = settings.training
    kinds = [
        (training.jitter_shift, f"shifts of {_cells(training.jitter_shift)}"),
        (training.jitter_bend, f"bends of {_cells(training.jitter_bend)}"),
        (training.jitter_rotation, turning(settings)),
        (training.jitter_size, f"size changes of {training.jitter_size:.0%}"),
    ]
    return ", ".join(text for amount, text in kinds if amount) or "no jitter"


def _cells(length: float) -> str:
    return "1 cell" if length == 1 else f"{length:g} cells"


def turning(settings: Settings) -> str:
    degrees = settings.training.jitter_rotation
    return f"turns of {degrees:g}°" if degrees else "no turns"


def margin(settings: Settings) -> str:
    return f"a margin of {settings.reinforcement.margin:,} for {size(settings)}"


def size(settings: Settings) -> str:
    return counted(settings.a_units, "A-unit")


def whole_machine(settings: Settings) -> list[str]:
    camera = [tones, framing, *([stretch, fill] if settings.camera.frame else []), slant, sharpening, colour]
    drawn_here = not (settings.direct or settings.plugboard.file)
    passes = counted(settings.training.epochs, "pass")
    return [
        f"Camera: {'; '.join(describe(settings) for describe in camera)}.",
        f"Retina: {thresholds(settings)}.",
        f"Wiring: {wires(settings)}" + (f", from {window(settings)}." if drawn_here else "."),
        f"Jitter: {jitter(settings)}.",
        f"Size: {size(settings)} for {passes}, with a margin of {settings.reinforcement.margin:,} "
        f"and a travel of {settings.memory.travel:,}.",
    ]
