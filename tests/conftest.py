import gc
import json
import os
import signal
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from mark1.i18n import catalogues

os.environ["LANGUAGE"] = "en"  # on every system, this comes before the developer's own language
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("OMP_NUM_THREADS", "2")
gc.set_threshold(100_000)  # or Python spends much of the run searching the libraries' objects for garbage
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts a background job with Ctrl-C ignored

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MARK1_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def english():
    yield
    catalogues.reset()


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the public data sets in ../shared/data")
    return SHARED


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def refused(self, *words):
        assert (self.status, self.out) == (2, ""), self
        assert sum(line.startswith("Error:") for line in self.err.splitlines()) == 1
        for word in words:
            assert word in self.err
        return True


@pytest.fixture
def cli(capsys):
    from mark1.cli import main

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run
