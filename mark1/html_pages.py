"""Self-contained HTML pages. Every value is escaped, so users' text stays text."""

import base64
import io
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

from .files.resources import ASSETS
from .files.storage import write_text
from .i18n.formatting import duration, percent


def write_page(path: Path, template: str, **values: Any) -> None:
    pages = Environment(loader=FileSystemLoader(ASSETS / "templates"), autoescape=True, undefined=StrictUndefined)
    pages.filters |= {"percent": percent, "duration": duration, "inline": _inline, "commas": "{:,}".format}
    write_text(path, pages.get_template(template).render(values))


def _inline(picture: bytes | Image.Image) -> str:
    if isinstance(picture, Image.Image):
        picture.save(content := io.BytesIO(), "PNG")
        picture = content.getvalue()
    return f"data:image/png;base64,{base64.b64encode(picture).decode()}"
