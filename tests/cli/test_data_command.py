"""mark1 data make, show and get"""

import functools
import hashlib
import http.server
import threading
from pathlib import Path

from PIL import Image

from mark1.data.readers import public_sets


def test_make_and_show(cli):
    cli("data", "make", "shapes", "d", "--count", 10)
    shown = cli("data", "show", "d", "--json").json
    assert (shown["train"], shown["test"]) == ([8] * 3, [2] * 3) and Image.open(shown["sheet"]).height > 300
    assert cli("data", "make", "shapes", "d").refused("not empty")


def test_downloads_are_checked_and_kept(cli, monkeypatch):
    Path("site").mkdir()
    for name in public_sets.FILES:
        Path("site", name).write_text(name)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory="site")
    monkeypatch.setattr(http.server.SimpleHTTPRequestHandler, "log_message", lambda *_: None)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setitem(public_sets.SOURCES, "mnist", (address, public_sets.SOURCES["mnist"][1]))
        assert cli("data", "get", "mnist").refused("checksum") and not list(Path("home").rglob("*.gz"))
        assert cli("data", "get", "mnist", "--mirror", f"{address}/nowhere").refused("404")
        checksums = " ".join(hashlib.md5(name.encode()).hexdigest() for name in public_sets.FILES)
        monkeypatch.setitem(public_sets.SOURCES, "mnist", (address, checksums))
        folder = Path(cli("data", "get", "mnist").out.strip())
        server.shutdown()
    assert sorted(file.read_text() for file in folder.iterdir()) == sorted(public_sets.FILES)
    assert cli("data", "get", "mnist").status == 0  # from the cache
