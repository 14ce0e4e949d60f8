"""The files that anybody may fetch. They are read and compressed once, so no request ever names a path on the disk."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from ..files.resources import ASSETS
from ..hosts.website.builder import MANIFEST

PAGES = ASSETS / "class"
ADDRESSES = {"": "class/student.html", "teacher": "class/teacher.html", "web/": "web/index.html"}
# Python's own table follows the registry on Windows, which may call a script plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
NEVER_CHANGING = ("web/runtime-", "web/mark1-")  # their names hold a version or a hash


@dataclass(frozen=True)
class File:
    content: bytes
    compressed: bytes
    tag: str

    @classmethod
    def of(cls, content: bytes) -> "File":
        return cls(content, gzip.compress(content, 6), f'W/"{hashlib.sha256(content).hexdigest()[:20]}"')


class PublicFiles:
    def __init__(self, site: Path, words: Mapping[str, object]) -> None:
        """Each table of `words` becomes a JSON file of its name."""
        manifest = json.loads((site / MANIFEST).read_bytes())
        names = [MANIFEST, *manifest["sizes"]]
        self._files = {f"web/{name}": File.of((site / name).read_bytes()) for name in names}
        # The class's own pages share some of the site's scripts, and do not know the hash in their folder's name.
        self._files |= {name.replace(f"/{manifest.get('page')}/", "/"): file for name, file in self._files.items()}
        self._files |= {f"class/{path.name}": File.of(path.read_bytes()) for path in PAGES.iterdir()}
        self._files |= {f"class/{name}.json": File.of(json.dumps(table).encode()) for name, table in words.items()}

    async def serve(self, request: Request) -> Response:
        name = ADDRESSES.get(request.path_params["name"], request.path_params["name"])
        file = self._files.get(name)
        if file is None:
            return PlainTextResponse("There is no such page.", 404)
        headers = {
            "ETag": file.tag,
            "Cache-Control": "max-age=31536000, immutable" if name.startswith(NEVER_CHANGING) else "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
        }
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        if request.headers.get("If-None-Match") == file.tag:
            return Response(None, 304, headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return Response(file.compressed, 200, headers | {"Content-Encoding": "gzip"}, kind)
        return Response(file.content, 200, headers, kind)
