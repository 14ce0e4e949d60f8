"""What the running machine has that the real one lacked. It is read from the settings, so it is true of any machine."""

from ...hardware.response import HISTORIC_A_UNITS
from ...hardware.with_own_parts import Mark1WithOwnParts
from ...i18n.language import _, ngettext, number
from ...training.trainer import Trainer
from ..wording import paragraph


def dials_of(trainer: Trainer) -> int:
    return int(trainer.hardware.memory.fitted.sum())


def extras_of(trainer: Trainer) -> str:
    found = [words for words, is_there in _extras(trainer).items() if is_there]
    if not found:
        return _(
            "This machine keeps within the limits of 1960, as far as we know them. "
            "Its wiring and its speed are our guesses."
        )
    return paragraph(_("This machine has help that the real one lacked."), *found)


def _extras(trainer: Trainer) -> dict[str, bool]:
    settings = trainer.settings
    camera, training, rule = settings.camera, settings.training, settings.reinforcement
    dials = dials_of(trainer)
    more_dials = ngettext("It has {count} dial, not {real}.", "It has {count} dials, not {real}.", dials)
    retouches = camera.pen or camera.sharpen or camera.even_light or camera.background != "keep"
    jitters = training.jitter_shift or training.jitter_rotation or training.jitter_size or training.jitter_bend
    has_own_parts = isinstance(trainer.hardware, Mark1WithOwnParts) or camera.own_step or settings.plugboard.own_wiring
    return {
        more_dials.format(count=number(dials), real=number(HISTORIC_A_UNITS)): dials > HISTORIC_A_UNITS,
        _("Each answer has a full set of dials."): trainer.hardware.response.full,
        _("Its camera centres the figure."): camera.centre and not camera.frame,
        _("Its camera finds and enlarges the figure."): camera.frame,
        _("It straightens a slanted figure."): camera.deskew,
        _("It retouches the picture."): bool(retouches),
        _("It sees colours."): camera.colour,
        _("It practises on altered copies."): bool(jitters),
        _("It uses later rules for learning."): rule.rule in ("rival", "delta") or rule.margin > 0 or rule.averaging,
        _("It moves its own wires."): settings.rewiring.passes > 0,
        _("It has parts that its owner wrote."): bool(has_own_parts),
    }
