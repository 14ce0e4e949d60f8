"""The page's own files.

Its scripts, styles and fonts lie in a folder that is named by their hash, and `index.html` holds the manifest. So
whichever `index.html` a browser has, all that it then fetches is of one version.
"""

import base64
import hashlib
import html
import json
from string import Template
from typing import Any

from ...files.resources import ASSETS, FONTS
from .program import files_under
from .runtime import Files
from .trimming import matches

WEB = ASSETS / "web"
INDEX = "index.html"
SERVICE_WORKER = "service-worker.js"
BOOT = "boot.js"
ICON = "icon.svg"
WEB_MANIFEST = "app.webmanifest"
NAME = "Mark I Perceptron"
AT_THE_TOP = ("icon*", WEB_MANIFEST, "credits.txt")  # a home screen and a person know these by their addresses


def top_files(title: str = "") -> Files:
    """`title` is a curator's."""
    files = files_under(WEB, AT_THE_TOP) | {"credit-mnist.md": (ASSETS / "mnist-sample" / "CREDIT.md").read_bytes()}
    if title:
        files[WEB_MANIFEST] = json.dumps(
            json.loads(files[WEB_MANIFEST]) | {"name": title, "short_name": title}
        ).encode()
    return files


def hashed_files() -> Files:
    elsewhere = (*AT_THE_TOP, INDEX, SERVICE_WORKER, BOOT)
    fonts = {f"fonts/{name}": content for name, content in files_under(FONTS).items() if "Serif" not in name}
    return fonts | {name: content for name, content in files_under(WEB).items() if not matches(name, elsewhere)}


def index(manifest: dict[str, Any], title: str = "", picture: str = ICON) -> bytes:
    """A curator's `title` and `picture` take the place of the machine's name and icon."""
    boot = _text(BOOT)
    page = Template(_text(INDEX)).substitute(
        page=manifest["page"],
        title=html.escape(title or NAME),
        sign=html.escape(title or NAME.upper()),
        follows_language=' data-word="title"' if title else "",
        picture=picture,
        manifest=json.dumps(manifest).replace("<", "\\u003c"),  # so that no translation can end the element
        boot=boot,
        boot_hash=_integrity(boot.encode()),
    )
    return page.encode()


def service_worker(mark: str, files: Files) -> bytes:
    """It stores `files` in the browser, and the page."""
    stored = {"mark": mark, "hashes": {name: _integrity(content) for name, content in files.items()}}
    return _text(SERVICE_WORKER).replace("$stored", json.dumps(stored)).encode()


def _text(name: str) -> str:
    return (WEB / name).read_text("utf-8")


def _integrity(content: bytes) -> str:
    """A hash, as a browser checks it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
