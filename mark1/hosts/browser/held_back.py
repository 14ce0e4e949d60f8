"""Files that a site holds back until they are read. `assets/web/runtime.js` fetches them."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from ...errors import TranslatedError
from ...files import resources
from ...i18n.language import _


def expect(paths: Iterable[str], fetch: Callable[[str], str | None]) -> None:
    """`fetch` puts a file on the disk, if it is not there yet. If it cannot, it returns why."""
    for path in paths:
        resources.held_back[Path(path)] = partial(_fetch, fetch, path)


def _fetch(fetch: Callable[[str], str | None], path: str) -> None:
    if not (failure := fetch(path)):
        return
    if failure.startswith("[unreachable]"):
        message = _("This needs a file that has not come yet. Check your connection, and try again.")
    else:
        message = _("This needs a file that is missing from the site, or damaged. Reload the page.")
    raise TranslatedError(message) from OSError(failure)  # which tells the page why, if it cannot start
