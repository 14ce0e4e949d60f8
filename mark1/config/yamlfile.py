"""Reads YAML as plain text, lists and mappings, and remembers the line of each key."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from ..errors import Mark1Error
from ..files.text_files import read_text
from .schema import spacing_advice

MAX_BYTES = 256_000
MAX_DEPTH = 16
MAX_VALUES = 20_000
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels."
BACKSLASH_ADVICE = "Write a Windows path in single quotes, or with / in place of each \\."


@dataclass
class Document:
    name: str
    values: Any = None
    lines: dict[str, int] = field(default_factory=dict)
    count: int = 0
    escaped: set[str] = field(default_factory=set)  # keys whose double-quoted value has an escape such as \n

    def where(self, key: str) -> str:
        while key and key not in self.lines:
            key = key.rpartition(".")[0]
        return f"{self.name}, line {self.lines[key]}" if key else self.name


def read_yaml(path: Path, may_be_empty: bool = False) -> Document:
    document = parse_yaml(read_text(path, MAX_BYTES), str(path))
    if not document.values and may_be_empty:
        document.values = {}
    elif not document.values:
        raise Mark1Error(f"{path}: the file is empty. Was it saved?")
    if not isinstance(document.values, dict):
        advice = spacing_advice(document.values) or "Check the colons and the indents."
        raise Mark1Error(f"{path}, line {document.lines['']}: expected lines of the form 'key: value'. {advice}")
    return document


def parse_yaml(text: str, name: str) -> Document:
    document = Document(name)
    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line, problem = _diagnose(error, text)
        raise Mark1Error(f"{name}, line {line}: not valid YAML: {problem}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Mark1Error(f"{name}, line {line}: holds an invisible control character. Type the line again.") from None
    except RecursionError:
        raise Mark1Error(f"{name}: {TOO_DEEP}") from None
    except (ValueError, OverflowError):
        raise Mark1Error(f"{name}: a backslash in double quotes names no character. {BACKSLASH_ADVICE}") from None
    document.values = _plain(root, (), document) if root else None
    return document


def _diagnose(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line of the mistake, and the mistake. PyYAML often notices one only on a later line.

    It marks two places: where it gave up, and where the thing began that it was reading then.
    """
    lines = text.split("\n")
    end = error.problem_mark
    start = error.context_mark or end
    noticed = end.line + 1 if end else 1
    began = start.line + 1 if start else 1
    rest = text[end.index :] if end else ""
    opening = text[start.index :] if start else ""
    in_a_word = isinstance(error, yaml.scanner.ScannerError) and bool(error.context_mark)
    if rest.startswith("\t"):
        return noticed, "a tab. Use spaces."
    for number, line in enumerate(lines[max(0, began - 2) : noticed], max(1, began - 1)):
        if line.startswith("```"):
            return number, "``` marks code in a chat or on a web page. Remove the line."
        if re.match(r"\s*([\w.]+:)?\xa0", line):
            return number, "a no-break space, as copied from a web page. Type an ordinary space in its place."
    if in_a_word and opening.startswith('"') and _after_a_backslash(text, len(text) - len(rest)):
        return noticed, f"in double quotes, a backslash starts a special character. {BACKSLASH_ADVICE}"
    if in_a_word and opening.startswith(("'", '"')) and opening.count(opening[0]) % 2:
        return began, "a quote is opened and never closed."
    if isinstance(error, yaml.parser.ParserError) and (opening.startswith(("[", "{")) or not opening):
        return began, "a bracket is not closed, or a comma is missing between its items."
    if rest.startswith("---"):
        return noticed, "'---' starts a second document. Keep one in each file."
    if opening.startswith(("*", "&")):
        return noticed, "a text that starts with * or & must be in quotes."
    if in_a_word:
        advice = spacing_advice(lines[began - 1].strip()) if began <= len(lines) else None
        return began, f"expected 'key: value'. {advice or 'Check the colon and the indent.'}"
    filled = [
        (number, line.strip()) for number, line in enumerate(lines[:noticed], 1) if line.partition("#")[0].strip()
    ]
    for number, line in filled[-2:]:
        if advice := spacing_advice(line):
            return number, f"expected 'key: value'. {advice}"
    return noticed, "check the indent, and put a text in quotes if it holds a colon or starts with a sign."


def _after_a_backslash(text: str, place: int) -> bool:
    r"""As in \d, or in \Users, where the digits of a character's number were expected after the U."""
    return place < len(text) and "\\" in text[max(0, place - 2) : place]


def _plain(node: yaml.Node, path: tuple[str, ...], document: Document) -> Any:
    document.count += 1
    if len(path) > MAX_DEPTH:
        raise Mark1Error(f"{document.name}: {TOO_DEEP}")
    if document.count > MAX_VALUES:  # aliases can multiply a short file
        raise Mark1Error(f"{document.name}: more than the limit of {MAX_VALUES:,} values.")
    document.lines.setdefault(".".join(path), node.start_mark.line + 1)
    if isinstance(node, yaml.ScalarNode):
        if node.style == '"' and re.search("[\0-\x1f\x85\xa0\u2028\u2029]", node.value):
            document.escaped.add(".".join(path))
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*path, str(number)), document) for number, item in enumerate(node.value)]
    mapping = {}
    for key, value in _with_commas_rejoined(node.value):
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise Mark1Error(f"{document.name}, line {line}: a key should be a word. Put text with brackets in quotes.")
        if key.value in mapping:
            raise Mark1Error(f"{document.name}, line {line}: '{key.value}' is given twice. Keep one.")
        document.lines[".".join((*path, key.value))] = line
        mapping[key.value] = _plain(value, (*path, key.value), document)
    return mapping


def _with_commas_rejoined(pairs: list[tuple[yaml.Node, yaml.Node]]) -> list[tuple[yaml.Node, yaml.Node]]:
    """YAML reads {noise: 0,1} as a noise of 0 and a key called 1. This gives the noise its whole text, '0,1'."""
    joined: list[tuple[yaml.Node, yaml.Node]] = []
    for key, value in pairs:
        if joined and value.value == "":
            last_key, last = joined[-1]
            text = f"{last.value},{key.value}"
            if key.start_mark.index == last.end_mark.index + 1 and re.fullmatch(r"[-+]?[\d.,]+(e-?\d+)?", text):
                joined[-1] = (last_key, yaml.ScalarNode(last.tag, text, last.start_mark, key.end_mark))
                continue
        joined.append((key, value))
    return joined
