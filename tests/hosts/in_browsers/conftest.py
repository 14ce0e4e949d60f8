"""Real browsers, on a site that is served from loopback. A test that takes `engine` runs in all three."""

import contextlib
import itertools
import os
import shutil
from pathlib import Path

import pytest

from mark1.cli.site import checked_files, write_site
from scripts.simulations.browser_engines import ENGINES, LAPTOP, WebHost, browser
from scripts.simulations.web_visitor import Visitor


@pytest.fixture(scope="session")
def runtime():
    if not os.environ.get("MARK1_RUNTIME"):
        pytest.skip("needs browsers, and MARK1_RUNTIME set to a folder that 'mark1 site' wrote; .ci/run does both")
    return os.environ["MARK1_RUNTIME"]


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def web_host(tmp_path_factory):
    with contextlib.closing(WebHost(tmp_path_factory.mktemp("www"))) as host:
        yield host


@pytest.fixture(scope="session")
def publish(runtime, web_host):
    """Builds a site under a path of the host, and returns its address."""

    def build(path, lessons=(), load=None):
        write_site(web_host.folder / path, checked_files(list(map(Path, lessons)), load and Path(load)), runtime)
        return f"{web_host.address}/{path}/"

    return build


@pytest.fixture(scope="session")
def site(runtime, publish, web_host):
    """MARK1_SITE may name one that is already built, such as by an installed copy."""
    if built := os.environ.get("MARK1_SITE"):
        shutil.copytree(built, web_host.folder / "some/path")
        return f"{web_host.address}/some/path/"
    return publish("some/path")


@pytest.fixture
def visit(runtime, tmp_path):
    """Opens an address in a new browser. Afterwards, no page may have failed or asked another host for anything."""
    visitors = []
    numbers = itertools.count()
    with contextlib.ExitStack() as browsers:

        def open_page(address, engine="chromium", device=LAPTOP, wait=True):
            folder = tmp_path / f"browser-{next(numbers)}"
            visitors.append(Visitor(browsers.enter_context(browser(engine, folder, device)), folder, device))
            visitors[-1].go(address, wait)
            return visitors[-1]

        yield open_page
        assert [trouble for visitor in visitors for trouble in visitor.troubles()] == []
