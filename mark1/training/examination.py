"""Scores a trained machine on a data set that it may never have met."""

import warnings

from ..errors import Mark1Error, nearest
from ..stimuli.collection import PARTS
from ..stimuli.readers import DataSource, open_collection
from ..stimuli.slides import Progress, Slides, make_slides, scored_part
from ..stimuli.splits import split
from .bench import Bench
from .scoring import Evaluation, score


def slides_for(
    bench: Bench, source: DataSource, part: str | None, progress: Progress | None = None
) -> tuple[str, Slides]:
    if part not in (None, "all", *PARTS):
        raise Mark1Error(f"There is no split '{part}'. {nearest(str(part), ['all', *PARTS])}")
    data, collection = bench.settings.data, open_collection(source)
    part, numbers = scored_part(collection, part, bench.classes if data.classes else None)
    has_own = set(collection.parts) != {"train"} and part == "test" and len(numbers)
    if part != "all" and not has_own:  # the split that training would have made
        present = [name for name in bench.classes if name in collection.classes]
        numbers = split(collection, present, data)[part]
    slides = make_slides(collection, numbers, bench.classes, bench.settings.camera, data.skip_unreadable, progress)
    if not len(slides):
        raise Mark1Error(f"{collection.title} has no '{part}' pictures of this machine's classes.")
    return part, slides


def examine(bench: Bench, source: DataSource | None, part: str | None, progress: Progress | None = None) -> Evaluation:
    if source is None:
        data = bench.data
        parts = {"train": bench.routine.slides, "validation": data.validation, "test": data.test}
        part = part or ("test" if len(data.test) else "train")
        if not len(parts.get(part, ())):
            raise Mark1Error(f"This machine's data has no '{part}' pictures.")
        return score(bench.hardware, parts[part], part)
    part, slides = slides_for(bench, source, part, progress)
    seen = bench.provenance.seen(slides)
    if seen > 0.02 * len(slides):
        warnings.warn(
            f"{seen:,} of these {len(slides):,} pictures are training data, so the score flatters the machine.",
            stacklevel=3,
        )
    return score(bench.hardware, slides, part)
