"""A curator's exhibit, as it goes into a site: for the panel, and for the page that comes before it."""

import io
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from PIL import Image, ImageOps

from ...config.experiment import built_ins, load_settings
from ...console.exhibit import Exhibit
from ...errors import Mark1Error
from ...lessons.exhibit_file import is_saved_machine
from ...training import practice
from ...training.trainer import Trainer
from ..browser.folders import EXHIBIT_FILE
from . import own_files
from .program import browser_tasks
from .runtime import Files

LOGO_SIDE = 400  # pixels, on the page


def panel_files(exhibit: Exhibit) -> Files:
    """The curator's file is written anew, since the site is public and its comments and paths are not."""
    files: Files = {}

    def stored(name: str, pixels: np.ndarray | None) -> str:
        if pixels is None:
            return ""
        files.update(own_files.picture_file("own", name, pixels))
        return name

    cards = [
        {"title": card.title, "text": card.text, "picture": stored(f"card-{place}.png", card.picture)}
        for place, card in enumerate(exhibit.cards)
    ]
    values: dict[str, Any] = {
        "title": exhibit.title,
        "logo": stored("logo.png", exhibit.logo),
        "machine": exhibit.machine if exhibit.machine in built_ins() else "",
        "view": exhibit.view.value,
        "languages": list(exhibit.languages),
        "cards": cards,
        "idle_seconds": int(exhibit.idle_seconds),
        "hide": sorted(exhibit.hidden),
    }
    return files | {f"own/{EXHIBIT_FILE}": yaml.safe_dump(values, sort_keys=False, allow_unicode=True).encode()}


def machine_files(machine: str) -> Files:
    """A built-in is in every site. An experiment is trained here, as its pictures stay on this computer."""
    if machine in built_ins() and machine not in browser_tasks():
        raise Mark1Error(f"'{machine}' cannot run in a browser. Use a built-in that is not -large.")
    if not machine or machine in built_ins():
        return {}
    if is_saved_machine(machine):
        return own_files.machine_files(Path(machine))
    trainer = Trainer.new(load_settings(machine))
    own_files.check_size(trainer, machine)
    while len(trainer.data.train) and not trainer.stop_reason:
        practice.show_slides(trainer, len(trainer.data.train))
    trainer.finish()
    return own_files.trainer_files(trainer)


def logo_for_the_page(logo: np.ndarray) -> bytes:
    """A square PNG, since it takes the place of the square icon."""
    square = ImageOps.pad(Image.fromarray(logo).convert("RGBA"), (LOGO_SIDE, LOGO_SIDE))
    content = io.BytesIO()
    square.save(content, "PNG")
    return content.getvalue()
