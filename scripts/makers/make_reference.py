"""Rewrites the manual's lists of settings, controls and facts from the code: python -m scripts.makers.make_reference"""

import json
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from mark1.config.experiment import SECTIONS
from mark1.config.settings import Settings
from mark1.console.controls import GROUPS
from mark1.lessons.facts import FACTS

DOCS = Path(__file__).resolve().parents[2] / "docs"
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.S)
LINE_WIDTH = 120
LARGEST_SEED = 2**63 - 1


def allowed(field: FieldInfo) -> str:
    """A setting's choices, or its limits."""
    for kind in (field.annotation, *get_args(field.annotation)):
        if get_origin(kind) is Literal:
            return ", ".join(get_args(kind))
    limits = [getattr(rule, name) for rule in field.metadata for name in ("ge", "le") if hasattr(rule, name)]
    written = ["2⁶³−1" if limit == LARGEST_SEED else f"{limit:,}" for limit in limits]
    return f"{written[0]} or more" if len(written) == 1 else " to ".join(written)


def setting_row(key: str, field: FieldInfo) -> str:
    default = json.dumps(field.default).replace('"', "")
    return f"| `{key}` | `{default}` | {allowed(field)} | {field.description} |"


def settings_table() -> list[str]:
    lines = ["| Key | Default | Allowed | Meaning |", "|---|---|---|---|"]
    lines.append(setting_row("seed", Settings.model_fields["seed"]))
    for section in SECTIONS:
        fields = Settings.model_fields[section].annotation.model_fields
        lines += [setting_row(f"{section}.{name}", field) for name, field in fields.items()]
    return lines


def control_names() -> list[str]:
    names = [f"`{control.name}`" for controls in GROUPS.values() for control in controls]
    return textwrap.wrap(", ".join(names) + ".", LINE_WIDTH, break_on_hyphens=False)


def facts_table() -> list[str]:
    return ["| Fact | Meaning |", "|---|---|", *(f"| `{name}` | {fact.meaning} |" for name, fact in FACTS.items())]


LISTS = {"settings": settings_table, "controls": control_names, "facts": facts_table}


def rewritten(block: re.Match[str]) -> str:
    opening, name, closing = block.groups()
    return opening + "\n".join(LISTS[name]()) + "\n" + closing


def pages() -> Iterator[tuple[Path, str]]:
    """Each page that has generated lists, and its text with those brought up to date."""
    for path in (DOCS / "reference.md", DOCS / "teaching.md"):
        yield path, GENERATED.sub(rewritten, path.read_text("utf-8"))


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, "utf-8")
