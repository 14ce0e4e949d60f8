"""Where things are kept for the user."""

from pathlib import Path

import pooch

from mark1.files.user_folders import cache_folder, home_folder


def test_mark1_home_stands_for_both(monkeypatch):
    monkeypatch.setenv("MARK1_HOME", "elsewhere")
    assert home_folder() == cache_folder() == Path("elsewhere")


def test_without_it_progress_and_downloads_are_where_the_releases_put_them(monkeypatch):
    monkeypatch.setenv("MARK1_HOME", "")
    assert home_folder() == Path.home() / ".mark1"
    assert cache_folder() == pooch.os_cache("mark1")
