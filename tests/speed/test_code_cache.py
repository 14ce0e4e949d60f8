"""Compiled code is kept, and is never stale or cut short."""

import importlib
import os
import sys
from pathlib import Path

import numba
import pytest

from mark1.speed import code_cache

KERNEL = """
from mark1.speed.compiler import jit
from . import others
from .constants import FACTOR

@jit()
def times(x):
    return FACTOR * x + others.OFFSET
"""


@pytest.fixture(autouse=True)
def cache_root(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield tmp_path / "cache" / "mark1-compiled"
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    numba.config.reload_config()


def install(place="one", factor=2, offset=0, unused=0):
    package = Path(place, "sample").resolve()
    if not package.exists():  # some versions of numba take a file's new date for an edit
        package.mkdir(parents=True)
        (package / "__init__.py").write_text("")
        (package / "kernel.py").write_text(KERNEL)
    (package / "constants.py").write_text(f"FACTOR = {factor}\nUNUSED = {unused}")
    (package / "others.py").write_text(f"OFFSET = {offset}")
    return package


def run(package):
    """As a new process would. Returns the answer for 10, and whether the code came from the disk."""
    code_cache.folder_for.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(package.parent)
        try:
            times = importlib.import_module("sample.kernel").times
            return times(10), bool(times.stats.cache_hits)
        finally:
            for name in [name for name in sys.modules if name.partition(".")[0] == "sample"]:
                del sys.modules[name]


def test_only_a_change_in_what_the_code_uses_compiles_it_again(cache_root):
    assert run(install()) == (20, False)
    assert run(install(unused=1)) == (20, True)
    assert run(install(factor=3)) == (30, False)
    assert run(install(factor=3, offset=1)) == (31, False)
    assert len(list(cache_root.iterdir())) == 1


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_file_that_was_cut_short_is_compiled_again(cache_root, suffix):
    package = install()
    run(package)
    [file] = cache_root.rglob(f"*.{suffix}")
    whole = file.read_bytes()
    for damaged in (b"", whole[:-20], whole[:200].ljust(len(whole), b"\0")):
        file.write_bytes(damaged)
        assert run(package) == (20, False)
    assert run(package) == (20, True)


def test_another_install_keeps_its_code_until_it_is_long_unused(cache_root):
    one, other = install("one"), install("other", factor=5)
    assert [run(one), run(other), run(one)] == [(20, False), (50, False), (20, True)]
    for folder in cache_root.iterdir():
        os.utime(folder, (0, 0))
    assert [run(one), run(other)] == [(20, True), (50, False)]


def test_it_runs_where_little_or_nothing_can_be_written():
    Path("cache").write_text("a file, so no folder can be made in it")
    package = install()
    assert [run(package), run(package)] == [(20, False), (20, True)]
    locked = install("locked")
    (locked / "__pycache__").write_text("nor here")
    assert [run(locked), run(locked)] == [(20, False), (20, False)]


def test_other_numba_functions_keep_their_own_cache():
    numba.config.reload_config()
    before = numba.config.CACHE_DIR
    run(install())
    assert before == numba.config.CACHE_DIR
