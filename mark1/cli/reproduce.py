"""mark1 reproduce"""

from typing import Annotated, Any

from typer import Argument

from ..config.experiment import built_ins, locate
from ..files.resources import STUDIES
from ..i18n.formatting import counted
from . import destinations, options
from .output import advice_on_resuming, progress_bars, say, say_json, table


def reproduce(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A study (see 'list') or a file. Default: all.")
    ] = None,
    seeds: options.Seeds = 10,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Rerun published results, and set the simulation beside the record."""
    from ..experiments.jobs.parallel import Workers
    from ..experiments.studies import rerun
    from ..experiments.studies.study import read_study

    names = [name] if name else list(built_ins(STUDIES))
    paths = [locate(one, STUDIES, what="study") for one in names]
    studies = {path.stem: read_study(path) for path in paths}
    folder = destinations.folder(out, "reproduce", rerun.files(studies), overwrite, resumes_from=[rerun.FINISHED])
    with advice_on_resuming(folder / rerun.FINISHED), progress_bars() as progress:
        reports = rerun.reproduce(studies, seeds, folder, Workers(workers, scheduler), progress)
    if as_json:
        return say_json(reports)
    for report in reports:
        _print_report(report)
    say(f"Over {counted(seeds, 'seed')}. The criteria, tables and plots are in {folder}")


def _print_report(report: dict[str, Any]) -> None:
    say(f"{report['title']} ({report['name']})")
    say(f"  Source: {report['standing']}")
    say(f"  Assumed: {report['assumed']}")
    columns = ["published", "case", "verdict", "simulated"]
    rows = [[finding[column] for column in columns] for finding in report["findings"]]
    table([column.capitalize() for column in columns], rows, left=3)
    if report["remark"]:
        say(f"  {report['remark']}")
    say()
