"""Fetches a machine's pictures: for the first time, or again for a machine that was saved."""

import contextlib
from collections.abc import Callable, Iterator

from ..config.experiment import changed
from ..config.settings import Settings
from ..data.readers.opening import DataSource
from ..data.slides import DataSet, Progress, load_data
from ..errors import Mark1Error

# Format 1 read these layouts without asking. Now they are called ambiguous, or are read in another way.
OLDER_READINGS = ({"data.class_level": 1}, {"data.label_column": "first"})


def load_pictures(settings: Settings, source: DataSource | None, progress: Progress | None = None) -> DataSet:
    if source is None and not settings.data.path and settings.data.source == "none":
        return DataSet("taught by hand", [])
    return load_data(settings.data, settings.camera, source, progress)


def find_training_data(settings: Settings, source: DataSource | None, is_it: Callable[[DataSet], bool]) -> DataSet:
    """The very slides that a saved machine was trained on, which `is_it` knows by their fingerprint."""
    try:
        data = load_pictures(settings, source)
        if is_it(data):
            return data
        failure = Mark1Error(
            f"The training pictures ({data.title}) are not those that this machine was trained on. "
            "Give the same data to resume, or train a new machine."
        )
    except Mark1Error as error:
        failure = error
    for data in _as_format_1_had_them(settings, source):
        if is_it(data):
            return data
    raise failure


def _as_format_1_had_them(settings: Settings, source: DataSource | None) -> Iterator[DataSet]:
    if source is not None:
        return
    if settings.data.path:
        for reading in OLDER_READINGS:
            with contextlib.suppress(Mark1Error):
                yield load_pictures(changed(settings, reading), None)
