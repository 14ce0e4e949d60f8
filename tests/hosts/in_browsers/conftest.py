"""Real Chromium, on a site that is served from loopback."""

import functools
import http.server
import os
import shutil
import threading
from pathlib import Path

import pytest
from visitor import BROWSER_FLAGS, Visitor

from mark1.cli.site import checked_files, write_site


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def runtime():
    if not os.environ.get("MARK1_RUNTIME"):
        pytest.skip("needs Chromium, and MARK1_RUNTIME set to a folder that 'mark1 site' wrote; .ci/run does both")
    return os.environ["MARK1_RUNTIME"]


@pytest.fixture(scope="session")
def chromium(runtime):
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert program, "MARK1_RUNTIME is set, but Chromium is not on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)


@pytest.fixture(scope="session")
def web_host(tmp_path_factory):
    """A folder, and the address at which it is served."""
    root = tmp_path_factory.mktemp("www")
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=root))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield root, f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


@pytest.fixture(scope="session")
def publish(runtime, web_host):
    """Builds a site under a path of the host, and returns its address."""

    def build(path, lessons=(), load=None):
        write_site(web_host[0] / path, checked_files(list(map(Path, lessons)), load and Path(load)), runtime)
        return f"{web_host[1]}/{path}/"

    return build


@pytest.fixture(scope="session")
def site(publish):
    return publish("some/path")


@pytest.fixture
def visit(chromium):
    """Opens an address as a new visitor. Afterwards, no page may have failed or asked another host for anything."""
    visitors = []

    def open_page(address, wait=True, **device):
        visitors.append(Visitor(chromium, address, wait, **device))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [trouble for visitor in visitors for trouble in visitor.troubles] == []
