"""Changes to a trained machine that is about to be scored, as `mark1 evaluate --set` makes them."""

from collections.abc import Mapping
from typing import Any

from ..config.experiment import changed
from ..errors import Mark1Error
from .reconfigure import differences
from .trainer import Trainer

DAMAGE = ("retina.", "association.threshold", "association.pulled", "memory.travel", "plugboard.file")
READING = ("camera.", "data.group", "data.label_column", "data.class_level", "data.skip_unreadable")


def damage(trainer: Trainer, changes: Mapping[str, Any]) -> None:
    """Refuses a key that would lose the training, or could not change an answer and so would seem to be harmless."""
    keys = differences(trainer.settings, changed(trainer.settings, changes))
    allowed = (*DAMAGE, *READING) if trainer.hardware.response.full else (*DAMAGE, *READING, "response.threshold")
    for key in sorted(keys):
        if key == "retina.lag" or not key.startswith(allowed):
            raise Mark1Error(
                f"--set: {key} matters only while a machine is built or trained, so give it to 'mark1 train'. After "
                "training, try retina.dead, retina.stuck, retina.noise, association.pulled or memory.travel."
            )
    trainer.adjust({key: changes[key] for key in keys if not key.startswith(READING)}, may_rewire=True)
    trainer.relocate({key: changes[key] for key in keys if key.startswith(READING)})  # needs no training pictures
