"""The list of commands, and how their errors are shown."""

import signal
import sys
import warnings
from importlib import import_module

import typer

from .. import __version__
from ..errors import Mark1Error, reason
from ..i18n import catalogues
from ..training.interrupts import handling, uninterrupted
from . import destinations, options
from .output import errors, say

# Each command's module in this folder, and its function or its group of commands there.
COMMANDS = {
    "panel": "panel.panel",
    "lesson": "lesson.lesson",
    "worksheet": "lesson.worksheet",
    "assignments": "assignments.assignments",
    "languages": "languages.languages",
    "site": "site.site",
    "class": "classroom.classroom",
    "train": "train.train",
    "evaluate": "evaluate.evaluate",
    "damage": "damage.damage",
    "classify": "evaluate.classify",
    "read": "read.read",
    "retina": "evaluate.retina",
    "data": "data.app",
    "export": "export.export",
    "sweep": "sweep.sweep",
    "reproduce": "reproduce.reproduce",
    "compare": "compare.compare",
    "words": "words.app",
    "tagger": "tagger.app",
    "parser": "parser.app",
    "list": "listing.list_built_ins",
}


def app_for(arguments: list[str]) -> typer.Typer:
    """If the arguments begin with a command, only that one is imported. Otherwise all are."""
    app = typer.Typer(
        help="A simulator of Rosenblatt's Mark I Perceptron. With no command, opens the simple view.",
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_without_a_command)
    for name in arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS:
        module, attribute = COMMANDS[name].split(".")
        command = getattr(import_module(f".{module}", __package__), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _without_a_command(
    context: typer.Context,
    version: bool = typer.Option(False, "--version", help="Print the version."),
    view: options.View = None,
    kiosk: options.Kiosk = False,
    fullscreen: options.Fullscreen = False,
    size: options.Size = None,
    lang: options.Lang = None,
) -> None:
    if version:
        say(f"mark1 {__version__}")
        raise typer.Exit
    if context.invoked_subcommand in (None, "panel", "lesson"):
        # A window takes SIGTERM as a click on its close button, but only if nobody else handles that signal.
        context.with_resource(handling([signal.SIGTERM], signal.SIG_DFL))
    if context.invoked_subcommand is None:
        from .panel import panel

        panel(view=view or options.ViewName.SIMPLE, kiosk=kiosk, fullscreen=fullscreen, size=size, lang=lang)
    elif view or kiosk or fullscreen or size:  # a kiosk that quietly opened unlocked would be worse than an error
        raise Mark1Error(
            "Write --view, --kiosk, --fullscreen and --size after the command, as in 'mark1 panel --kiosk'."
        )
    elif lang is not None:
        options.use_language(lang)


def run(arguments: list[str] | None) -> None:
    with uninterrupted():  # a library that is stopped halfway through loading may crash
        app = app_for(sys.argv[1:] if arguments is None else arguments)
    catalogues.reset()  # an earlier command in this process may have chosen a language
    with warnings.catch_warnings(), destinations.reserved:
        warnings.showwarning = lambda message, *_, **__: errors.print(f"Warning: {message}", style="yellow")
        try:
            app(arguments, prog_name="mark1")
        except Mark1Error as error:
            _fail(" ".join([str(error), *getattr(error, "__notes__", [])]))
        except OSError as error:
            _fail(f"{error.filename or 'The operating system reports'}: {reason(error)}.")
        except MemoryError:
            _fail("The computer ran out of memory. Use less data or, for a machine, fewer A-units.")


def _fail(message: str) -> None:
    errors.print(f"Error: {message}", style="red")
    sys.exit(2)
