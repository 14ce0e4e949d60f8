"""Reads YAML as plain text, lists and mappings, and remembers the line of each key."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from ..errors import Mark1Error
from ..text_files import read_text

MAX_BYTES = 256_000
MAX_DEPTH = 16
MAX_VALUES = 20_000
ADVICE = "Put a text in double quotes if it holds a colon or a bracket, and check the indents."


@dataclass
class Document:
    name: str
    values: Any = None
    lines: dict[str, int] = field(default_factory=dict)
    count: int = 0

    def where(self, key: str) -> str:
        while key and key not in self.lines:
            key = key.rpartition(".")[0]
        return f"{self.name}, line {self.lines[key]}" if key else self.name


def read_yaml(path: Path) -> Document:
    document = parse_yaml(read_text(path, MAX_BYTES), str(path))
    if not document.values:
        raise Mark1Error(f"{path}: the file is empty. Was it saved?")
    if not isinstance(document.values, dict):
        raise Mark1Error(f"{path}: expected lines of the form 'key: value'.")
    return document


def parse_yaml(text: str, name: str) -> Document:
    document = Document(name)
    try:
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):  # before composing, which would recurse
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise Mark1Error(f"{name}: nested deeper than the limit of {MAX_DEPTH} levels.")
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = "a tab. Indent with spaces." if "'\\t'" in str(error.problem) else f"{error.problem}. {ADVICE}"
        raise Mark1Error(f"{name}, line {line}: not valid YAML: {problem}") from None
    except yaml.YAMLError as error:
        raise Mark1Error(f"{name}: not valid YAML: {str(error).splitlines()[0]}.") from None
    document.values = _plain(root, (), document) if root else None
    return document


def _plain(node: yaml.Node, path: tuple[str, ...], document: Document) -> Any:
    document.count += 1
    if document.count > MAX_VALUES or len(path) > MAX_DEPTH:  # aliases can multiply a short file
        raise Mark1Error(f"{document.name}: more than the limit of {MAX_VALUES:,} values.")
    document.lines.setdefault(".".join(path), node.start_mark.line + 1)
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*path, str(i)), document) for i, item in enumerate(node.value)]
    mapping = {}
    for key, value in node.value:
        name, line = str(key.value), key.start_mark.line + 1
        if name in mapping:
            raise Mark1Error(f"{document.name}, line {line}: '{name}' is given twice. Keep one.")
        document.lines[".".join((*path, name))] = line
        mapping[name] = _plain(value, (*path, name), document)
    return mapping
