"""The `mark1` command. Each command reads its options, calls the parts above, and prints."""

import sys
import warnings

import typer

from .. import __version__
from ..errors import Mark1Error, reason
from . import compare, data, evaluate, lesson, listing, panel, studies, tagger, train, words
from .output import errors, say

app = typer.Typer(
    help="A simulator of Rosenblatt's Mark I Perceptron. With no command, opens the front panel.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(panel.panel)
app.command()(lesson.lesson)
app.command()(lesson.worksheet)
app.command()(train.train)
app.command()(evaluate.evaluate)
app.command()(evaluate.classify)
app.command()(evaluate.retina)
app.add_typer(data.app, name="data")
app.command()(data.export)
app.command()(studies.sweep)
app.command()(studies.reproduce)
app.command()(compare.compare)
app.add_typer(words.app, name="words")
app.add_typer(tagger.app, name="tagger")
app.command("list")(listing.list_built_ins)


@app.callback(invoke_without_command=True)
def _without_a_command(
    context: typer.Context, version: bool = typer.Option(False, "--version", help="Print the version.")
) -> None:
    if version:
        say(f"mark1 {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        panel.panel()


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a class name that the terminal cannot show must not end a run
            stream.reconfigure(errors="backslashreplace")
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: errors.print(f"Warning: {message}", style="yellow")
        try:
            app(arguments, prog_name="mark1")
        except Mark1Error as error:
            _fail(str(error))
        except OSError as error:
            _fail(f"{error.filename or 'A file'}: {reason(error)}.")
        except MemoryError:
            _fail("The computer ran out of memory. Use fewer A-units, or fewer pictures with data.limit.")


def _fail(message: str) -> None:
    errors.print(f"Error: {message}", style="red")
    sys.exit(2)
