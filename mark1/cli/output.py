"""Results go to standard output; progress and warnings to standard error. Users' text is never markup."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console

from ..errors import Mark1Error
from ..speed.progress import Progress

if TYPE_CHECKING:
    from ..experiments.tables import Section

results = Console(markup=False, highlight=False, emoji=False)
errors = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def say(text: str = "") -> None:
    results.print(text, soft_wrap=True)


def say_json(value: Any) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def table(header: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> None:
    """The first `left` columns hold words, and the rest figures."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=box.SIMPLE_HEAD if any(header) else None, show_header=any(header), show_edge=False)
    for number, heading in enumerate(header):
        grid.add_column(Text(heading), justify="left" if number < left else "right", overflow="fold")
    for row in rows:
        grid.add_row(*(Text(str(cell)) for cell in row))
    if results.is_terminal:
        results.print(grid)
    else:
        Console(width=1000).print(grid)  # a file or a pipe has no right edge


def sections(parts: Iterable["Section"], left: int = 1) -> None:
    """Tables, each with its note."""
    for section in parts:
        table(section.header, section.rows, left)
        results.print(f"\n{section.note}\n", soft_wrap=not results.is_terminal)


@contextmanager
def advice_on_resuming(finished: Path) -> Iterator[None]:
    """If the block stops early, and has left runs in the folder `finished`, says how to go on."""
    advice = f"The finished runs are kept in {finished.parent}. Give the same command again to go on."
    try:
        yield
    except KeyboardInterrupt:
        if finished.is_dir():
            errors.print(f"Interrupted. {advice}")
        raise
    except Mark1Error as error:
        if finished.is_dir():
            error.add_note(advice)
        raise


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """Yields a function that draws a bar for each kind of work that it is told about."""
    if not errors.is_terminal:
        yield lambda *_: None
        return
    from rich import progress as rich

    columns = rich.TextColumn("{task.description:<18}", markup=False), rich.BarColumn(), rich.MofNCompleteColumn()
    bars = rich.Progress(*columns, rich.TimeRemainingColumn(), console=errors, transient=True)
    tasks: dict[str, rich.TaskID] = {}

    def report(work: str, done: int, total: int) -> None:
        if work not in tasks:
            tasks[work] = bars.add_task(work)
        bars.update(tasks[work], completed=done, total=total)

    bars.start()
    try:
        yield report
    finally:
        with suppress(OSError):  # the terminal may have been closed, and the work must still be saved
            bars.stop()
