"""The site speaks every language that this computer's mark1 does: the bundled ones, and a teacher's own."""

import hashlib
import warnings
from collections.abc import Callable

from ...i18n import catalogues, language, po_files
from ...i18n.language import _
from .runtime import Files


def own_languages() -> Files:
    """Compiled, since a browser cannot read a .po file. They lie among the bundled ones, or replace them."""
    files = {}
    for own in catalogues.available():
        if own.file and own.file.suffix == ".po":
            catalogue = po_files.read_po(own.file)
            with warnings.catch_warnings(action="ignore"):  # `available` has given them
                po_files.safe_translations(catalogue, own.file)  # takes out what could not be filled in
            files[f"mark1/assets/locale/{own.code}.mo"] = po_files.compiled(catalogue)
    return files


def own_languages_mark() -> str:
    """Changes when one of a teacher's languages does. It is empty if there are none."""
    paths = [path for path in catalogues.files().values() if path and path.suffix == ".po"]
    return " ".join(hashlib.sha256(path.name.encode() + path.read_bytes()).hexdigest()[:12] for path in paths)


def in_every_language(table: Callable[[], dict[str, str]]) -> dict[str, dict[str, str]]:
    """Each language's table also has its `language_name`."""
    words = {}
    with language.in_english(), warnings.catch_warnings(action="ignore"):  # `own_languages` gives them, once
        for each in catalogues.available():
            catalogues.choose(each.code)
            words[each.code] = table() | {"language_name": each.name}
    return words


def page_words() -> dict[str, str]:
    """Of the page around the panel. They are needed before Python starts, so the site lists them translated."""
    return {
        "about": _("In 1960, this machine learned to see. Its motors turn 512 dials, and you can teach it."),
        "loading": _("Fetching the machine…"),
        "starting": _("Switching it on…"),
        "draw": _("DRAW HERE"),
        "reload": _("Reload the page"),
        "unreachable": _("The machine could not be fetched. Check your connection."),
        "missing": _("A file is missing from this site. If reloading does not help, tell whoever gave you the link."),
        "damaged": _("A file of this site is damaged. If reloading does not help, tell whoever gave you the link."),
        "mistyped": _("This web host sends scripts as another kind of file. Try the site with 'mark1 site --serve'."),
        "unserved": _("This page cannot be opened as a file. Put it on a web host, or use 'mark1 site --serve'."),
        "no_memory": _("This device ran out of memory. Close some other tabs."),
        "crashed": _("The machine has stopped, because of a fault in its program. You did nothing wrong."),
        "old": _("This browser is too old for the machine. Please try a newer one."),
        "open": _("Open a file"),
        "photograph": _("Take a photo"),
        "save": _("Save"),
        "fullscreen": _("Full screen"),
    }
