"""The files that anybody may fetch. They are read once, at the start, so no request ever names a path on the disk."""

import gzip
import hashlib
import json
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse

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
COMPRESSED_ALREADY = (".pack", ".npz", ".mark1", ".png")
PIECE_BYTES = 1 << 16


@dataclass(frozen=True)
class File:
    content: bytes

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, 6)

    @cached_property
    def tag(self) -> str:
        return f'W/"{hashlib.sha256(self.content).hexdigest()[:20]}"'


class PublicFiles:
    def __init__(self, site: Path, words: Mapping[str, object], mark: str) -> None:
        """Each table of `words` becomes a JSON file of its name. Each page is given the `mark` of its class."""
        manifest = json.loads((site / MANIFEST).read_bytes())
        names = [MANIFEST, *manifest["sizes"]]
        self._files = {f"web/{name}": File((site / name).read_bytes()) for name in names}
        # The class's own pages share some of the site's scripts, and do not know the hash in their folder's name.
        self._files |= {name.replace(f"/{manifest.get('page')}/", "/"): file for name, file in self._files.items()}
        self._files |= {f"class/{path.name}": File(path.read_bytes()) for path in PAGES.iterdir()}
        self._files |= {f"class/{name}.json": File(json.dumps(table).encode()) for name, table in words.items()}
        marked_head = f'<head><meta name="mark1-class" content="{mark}" />'.encode()
        for name in self._files.keys() & ADDRESSES.values():
            self._files[name] = File(self._files[name].content.replace(b"<head>", marked_head, 1))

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
        content = file.content
        if "gzip" in request.headers.get("Accept-Encoding", "") and not name.endswith(COMPRESSED_ALREADY):
            content = file.compressed
            headers["Content-Encoding"] = "gzip"
        return StreamingResponse(_pieces(content), 200, headers | {"Content-Length": str(len(content))}, kind)


async def _pieces(content: bytes) -> AsyncIterator[bytes]:
    """Sent whole, a large file would be copied for each student who is fetching it."""
    for start in range(0, len(content), PIECE_BYTES):
        yield content[start : start + PIECE_BYTES]
