"""The list of commands, and how their errors are shown."""

import signal
import sys
import warnings

import typer

from .. import __version__, catalogues
from ..errors import Mark1Error, reason
from ..training.interrupts import handling
from . import (
    claims,
    classroom,
    compare,
    data,
    evaluate,
    export,
    languages,
    lesson,
    listing,
    options,
    panel,
    parser,
    read,
    reproduce,
    site,
    sweep,
    tagger,
    train,
    words,
)
from .output import errors, say

app = typer.Typer(
    help="A simulator of Rosenblatt's Mark I Perceptron. With no command, opens the simple view.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(panel.panel)
app.command()(lesson.lesson)
app.command()(lesson.worksheet)
app.command()(languages.languages)
app.command()(site.site)
app.command("class")(classroom.classroom)
app.command()(train.train)
app.command()(evaluate.evaluate)
app.command()(evaluate.classify)
app.command()(read.read)
app.command()(evaluate.retina)
app.add_typer(data.app, name="data")
app.command()(export.export)
app.command()(sweep.sweep)
app.command()(reproduce.reproduce)
app.command()(compare.compare)
app.add_typer(words.app, name="words")
app.add_typer(tagger.app, name="tagger")
app.add_typer(parser.app, name="parser")
app.command("list")(listing.list_built_ins)


@app.callback(invoke_without_command=True)
def _without_a_command(
    context: typer.Context,
    version: bool = typer.Option(False, "--version", help="Print the version."),
    view: panel.View = None,
    kiosk: panel.Kiosk = False,
    fullscreen: panel.Fullscreen = False,
    size: panel.Size = None,
    lang: options.Lang = None,
) -> None:
    if version:
        say(f"mark1 {__version__}")
        raise typer.Exit
    if context.invoked_subcommand in (None, "panel", "lesson"):
        # A window takes SIGTERM as a click on its close button, but only if nobody else handles that signal.
        context.with_resource(handling([signal.SIGTERM], signal.SIG_DFL))
    if context.invoked_subcommand is None:
        panel.panel(view=view or panel.ViewName.SIMPLE, kiosk=kiosk, fullscreen=fullscreen, size=size, lang=lang)
    elif view or kiosk or fullscreen or size:  # a kiosk that quietly opened unlocked would be worse than an error
        raise Mark1Error(
            "Write --view, --kiosk, --fullscreen and --size after the command, as in 'mark1 panel --kiosk'."
        )
    elif lang is not None:
        options.use_language(lang)


def run(arguments: list[str] | None) -> None:
    catalogues.reset()  # an earlier command in this process may have chosen a language
    with warnings.catch_warnings(), claims.held:
        warnings.showwarning = lambda message, *_, **__: errors.print(f"Warning: {message}", style="yellow")
        try:
            app(arguments, prog_name="mark1")
        except Mark1Error as error:
            _fail(" ".join([str(error), *getattr(error, "__notes__", [])]))
        except OSError as error:
            _fail(f"{error.filename or 'The operating system reports'}: {reason(error)}.")
        except MemoryError:
            _fail("The computer ran out of memory. Use fewer A-units, or fewer pictures with data.limit.")


def _fail(message: str) -> None:
    errors.print(f"Error: {message}", style="red")
    sys.exit(2)
