"""mark1 lesson and mark1 worksheet"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..config.experiment import load_settings, locate
from ..console.console import Console
from ..errors import Mark1Error
from ..files.resources import LESSONS
from ..i18n import language
from ..lessons import menu
from ..lessons.autoplay import autoplay as play_through
from ..lessons.script import Lesson, built_in_files, read_lesson
from ..lessons.session import Session
from ..training.trainer import Trainer
from . import destinations, options
from .options import Size
from .output import errors, say
from .panel import parse_size

MOST_SHEETS = 200


def lesson(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A lesson, its number, or a file. Default: a menu.")
    ] = None,
    autoplay: Annotated[bool, Option("--autoplay", help="Play it through with no display, to check it.")] = False,
    restart: Annotated[bool, Option("--restart", help="Start at the first step, not where you stopped.")] = False,
    nickname: Annotated[
        str | None, Option("--name", metavar="NICKNAME", help="Whose place and answers to keep. Default: ask.")
    ] = None,
    lang: options.Lang = None,
    size: Size = None,
) -> None:
    """Take a lesson on the panel."""
    pixels = parse_size(size)
    options.use_language(lang)
    if autoplay:
        if name is None:
            raise Mark1Error("--autoplay needs a lesson's name or file.")
        _check_lesson(_lesson_file(name))
        return
    console = _new_console()
    if nickname is not None:
        console.logbook.use_nickname(nickname)
    if name is None:
        menu.choose_lesson(console)
    else:
        menu.begin(console, read_lesson(_lesson_file(name)), restart=restart)

    from ..hosts.desktop.window import open_window

    open_window(console, pixels)


def worksheet(
    seed: Annotated[int, Option(metavar="N", min=0, max=2**63 - 1, help="Each seed gives another sheet.")] = 0,
    count: Annotated[int, Option(metavar="N", min=1, max=MOST_SHEETS, help="How many different sheets.")] = 1,
    lang: options.Lang = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write a run of 'tiny' as a printable worksheet, with its answers."""
    from ..lessons.worksheet import FILES, write_worksheet

    options.use_language(lang)
    folder = destinations.folder(out, "worksheet", FILES, overwrite)
    write_worksheet(seed, folder, count)
    say(f"Saved in {folder}: {', '.join(FILES)}. Print them from a browser.")


def _lesson_file(name: str) -> Path:
    if built_in := menu.full_name(name):
        return built_in_files()[built_in]
    return locate(name, LESSONS, what="lesson")


def _new_console(kiosk: bool = False) -> Console:
    return Console(Trainer.new(load_settings("tiny")), "tiny", lesson_menu=menu.choose_lesson, kiosk=kiosk)


def _check_lesson(path: Path) -> None:
    script = read_lesson(path)
    try:
        cards, notes = _proofread(script)
    except Mark1Error as error:
        raise Mark1Error(f"{path}, {error}") from None
    say("\n".join(dict.fromkeys(cards)))  # a card that reads the same once it is passed is printed once
    for note in dict.fromkeys(notes):
        errors.print(f"Warning: {path}, {note}")
    say(f"\nAll {len(script.steps)} steps of '{script.title}' can be passed.")


def _proofread(script: Lesson) -> tuple[list[str], list[str]]:
    """The text of each card, and notes on what could be better."""
    from ..hosts.desktop.proofreading import Proofreader, check_letters

    check_letters(script)
    console = _new_console(kiosk=True)  # a kiosk writes no files
    proofreader = Proofreader(console)
    cards: list[str] = []

    def look(session: Session) -> None:
        proofreader.check_card(f"step {session.number + 1}")
        choices = "".join(f"\n   [{choice}]" for choice in session.card.choices)
        cards.append(f"{session.number + 1}. {session.words}{choices}")

    try:
        session = play_through(console, script, look)
    except Mark1Error:
        with language.in_english():  # it fails again, and so the console's refusal reaches the terminal in English
            play_through(_new_console(kiosk=True), script, lambda session: None)
        raise
    if script.recap:
        session.next()
        proofreader.check_card("recap")
        cards += [paragraph.text for paragraph in session.card.paragraphs]
    return cards, proofreader.notes
