"""mark1 languages"""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..errors import Mark1Error
from ..files.resources import LOCALE
from ..files.storage import write_text
from ..i18n import catalogues
from . import destinations, options
from .output import say, table


def languages(
    new: Annotated[str | None, Option(metavar="CODE", help="Start a translation, such as de or pt_BR.")] = None,
    out: Annotated[
        Path | None, Option(metavar="F.po", help="The file for --new. Default: one that the panel finds.")
    ] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """List the panel's languages, or start a translation."""
    if new is not None:
        _start_translation(new.replace("-", "_"), out, overwrite)
    elif out:
        raise Mark1Error("--out needs --new, with the code of a language.")
    else:
        table(["", "", ""], [(each.code, each.name, each.credit) for each in catalogues.available()], left=3)
        say(f"\nYour own translations go in {catalogues.own_folder()}")
        say(f"The template is {catalogues.TEMPLATE}")


def _start_translation(code: str, out: Path | None, overwrite: bool) -> None:
    """A bundled language is copied, so that it can be corrected."""
    from ..i18n import po_files

    catalogue = po_files.new_catalogue(po_files.read_po(catalogues.TEMPLATE), code)
    bundled = LOCALE / f"{catalogue.locale}.po"
    if bundled.exists():
        catalogue = po_files.read_po(bundled)
    path = out or catalogues.own_folder() / bundled.name
    destinations.file(path, overwrite, ".po")
    write_text(path, po_files.po_text(catalogue))
    say(f"Saved {len(catalogue):,} messages in {path}. Translate them in Poedit or a text editor.")
    say(f"To see the result: mark1 --lang {out or path.stem}")
