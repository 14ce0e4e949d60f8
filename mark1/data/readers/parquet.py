"""Data sets in Parquet files, as Hugging Face writes them: each picture's file in a cell, and its class as a number."""

import json
from collections.abc import Sequence
from typing import Any

from ...errors import Mark1Error, reason
from ...files.resources import needing_extra
from ..collection import Collection
from .file_trees import File, FileTree, Route, check_size, path_or_stream
from .in_memory import unlabelled
from .named_columns import Columns, from_parts, pictures_among
from .naming import hinted_part, part_of_file, plain_part, some


def read_parquet_file(file: File, label_column: str | None) -> Collection:
    return from_parts(str(file), [("train", *_table_in(file))], label_column)


def pictures_in(file: File) -> Collection:
    columns, _ = _table_in(file)
    return unlabelled(columns[pictures_among(str(file), columns)], "row")


def read_parquet_files(tree: FileTree, routes: list[Route], label_column: str | None) -> Collection:
    """A part may be cut into several files. Each folder of parts is a data set of its own."""
    homes = {"/".join(folder for folder in route[:-1] if not plain_part(folder)) for route in routes}
    if len(homes) > 1:
        raise Mark1Error(f"{tree.path}: holds the data sets {some(homes)}. Give the folder of one.")
    parts = [part_of_file(route) for route in routes]
    if "train" in parts:  # beside it, 'extra' or 'unlabeled' is not for training
        routes = [route for route, part in zip(routes, parts) if part]
    elif len({hinted_part(route[-1]) for route in routes}) == 1:
        return from_parts(str(tree.path), [("train", *_table_in(tree.file(route))) for route in routes], label_column)
    tables = [(part_of_file(route) or "train", *_table_in(tree.file(route))) for route in routes]
    return from_parts(str(tree.path), tables, label_column)


def _table_in(file: File) -> tuple[Columns, dict[str, Sequence[str]]]:
    try:
        import pyarrow.parquet
    except ImportError:
        raise Mark1Error(f"{file}: {needing_extra('Parquet files', 'parquet')}") from None
    source = path_or_stream(file)
    try:
        with pyarrow.parquet.ParquetFile(source) as table:
            facts = table.metadata
            check_size(file, sum(facts.row_group(group).total_byte_size for group in range(facts.num_row_groups)))
            return table.read().to_pydict(), _class_names(table.schema_arrow.metadata or {})
    except Mark1Error:
        raise
    except (pyarrow.ArrowException, OSError, ValueError, MemoryError) as error:
        raise Mark1Error(
            f"{file}: cannot be read as Parquet ({reason(error)}). If git fetched it, 'git lfs pull' gets all of it."
        ) from None


def _class_names(notes: dict[bytes, bytes]) -> dict[str, Any]:
    try:
        features = json.loads(notes[b"huggingface"])["info"]["features"]
        return {name: list(feature["names"]) for name, feature in features.items() if "names" in feature}
    except (KeyError, TypeError, AttributeError):  # another program wrote it
        return {}
