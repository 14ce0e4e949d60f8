"""Serves a site to this computer alone, to try it."""

import functools
import http.server
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...errors import Mark1Error, reason

LOOPBACK = "127.0.0.1"
# Python's own table follows the registry on Windows, which may call a script plain text. A browser then refuses it.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page was closed while it loaded
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A visit asks for dozens of files, and the terminal stays quiet."""


def server_for(
    folder: Path, port: int, handler: Callable[..., QuietHandler] = QuietHandler
) -> http.server.ThreadingHTTPServer:
    try:
        return http.server.ThreadingHTTPServer((LOOPBACK, port), functools.partial(handler, directory=folder))
    except OSError as error:
        raise Mark1Error(f"Cannot listen on port {port} ({reason(error)}). Choose another with --port.") from None
