"""Scores a trained machine on a data set that it may never have met."""

import warnings

from ..config.settings import Settings
from ..errors import Mark1Error, nearest
from ..stimuli.collection import PART_NAMES, PARTS
from ..stimuli.readers import DataSource, open_collection
from ..stimuli.slides import Progress, Slides, make_slides, scored_part
from ..stimuli.splits import split
from .bench import Bench
from .scoring import Evaluation, score


def _named(part: str | None) -> str | None:
    if part is not None and part.lower() not in ("all", *PART_NAMES):
        raise Mark1Error(f"There is no split '{part}'. {nearest(part, ['all', *PARTS])}")
    return part and PART_NAMES.get(part.lower(), "all")


def _lacking(title: str, part: str, settings: Settings) -> Mark1Error:
    none_held_out = part in ("validation", "test") and not getattr(settings.data, part)
    why = f": the machine was trained with data.{part} at 0" if none_held_out else " of this machine's classes"
    return Mark1Error(f"{title} has no '{part}' pictures{why}.")


def slides_for(
    bench: Bench, source: DataSource, part: str | None, progress: Progress | None = None
) -> tuple[str, Slides]:
    part = _named(part)
    data, collection = bench.settings.data, open_collection(source)
    part, numbers = scored_part(collection, part, bench.classes if data.classes else None)
    has_own = set(collection.parts) != {"train"} and part == "test" and len(numbers)
    if part != "all" and not has_own:  # the split that training would have made
        present = [name for name in bench.classes if name in collection.classes]
        numbers = split(collection, present, data)[part]
    slides = make_slides(collection, numbers, bench.classes, bench.settings.camera, data.skip_unreadable, progress)
    if not len(slides):
        raise _lacking(collection.title, part, bench.settings)
    return part, slides


def examine(bench: Bench, source: DataSource | None, part: str | None, progress: Progress | None = None) -> Evaluation:
    if source is None:
        data = bench.data
        parts = {"train": bench.routine.slides, "validation": data.validation, "test": data.test}
        part = _named(part) or ("test" if len(data.test) else "train")
        if part == "all":
            raise Mark1Error("The machine's own pictures are scored a part at a time. For split='all', give the data.")
        if not len(parts[part]):
            raise _lacking("This machine's data", part, bench.settings)
        return score(bench.hardware, parts[part], part)
    part, slides = slides_for(bench, source, part, progress)
    seen = bench.provenance.seen(slides)
    if seen > 0.02 * len(slides):
        warnings.warn(
            f"{seen:,} of these {len(slides):,} pictures are training data, so the score flatters the machine.",
            stacklevel=3,
        )
    return score(bench.hardware, slides, part)
