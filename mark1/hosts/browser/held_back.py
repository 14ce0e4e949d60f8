"""Files and modules that a site holds back until they are needed. `assets/web/runtime.js` fetches them."""

import importlib
import sys
import zipfile
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from ...errors import TranslatedError
from ...files import resources
from ...i18n.language import _

# Only a site has these archives. Beside each is a list of the modules in it.
OWN_MODULES = resources.ASSETS / "held-back" / "own-modules.zip"
LIBRARY_MODULES = resources.ASSETS / "held-back" / "modules.zip"


def list_of(archive: Path) -> Path:
    return archive.with_suffix(".txt")


def expect(paths: Iterable[str], fetch: Callable[[str], str | None]) -> None:
    """`fetch` puts a file on the disk, if it is not there yet. If it cannot, it returns why."""
    for path in paths:
        resources.held_back[Path(path)] = partial(_fetch, fetch, path)
    sys.meta_path.append(_ModuleFinder())


class _ModuleFinder:
    """Python asks it last, for a module that is not on the disk."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        for archive in (OWN_MODULES, LIBRARY_MODULES):
            if name in list_of(archive).read_text("utf-8").split():
                with zipfile.ZipFile(resources.fetched(archive)) as modules:
                    modules.extractall("/")
                importlib.invalidate_caches()
                return PathFinder.find_spec(name, path)
        return None


def _fetch(fetch: Callable[[str], str | None], path: str) -> None:
    if not (failure := fetch(path)):
        return
    if failure.startswith("[unreachable]"):
        message = _("This needs a file that has not come yet. Check your connection, and try again.")
    else:
        message = _("This needs a file that is missing from the site, or damaged. Reload the page.")
    raise TranslatedError(message) from OSError(failure)  # which tells the page why, if it cannot go on
