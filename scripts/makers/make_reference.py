"""Rewrites the docs' tables of keys from the code: python -m scripts.makers.make_reference"""

import json
import re
from pathlib import Path
from typing import Literal, get_args, get_origin

from mark1.config.experiment import SECTIONS
from mark1.config.settings import Settings
from mark1.console.controls import GROUPS
from mark1.lessons.facts import FACTS

DOCS = Path(__file__).resolve().parents[2] / "docs"


def row(key, field):
    kinds = [kind for kind in (field.annotation, *get_args(field.annotation)) if get_origin(kind) is Literal]
    limits = [getattr(rule, name) for rule in field.metadata for name in ("ge", "le") if hasattr(rule, name)]
    allowed = " to ".join(f"{limit:,}" if limit < 2**62 else "2⁶³−1" for limit in limits) + " or more" * (
        len(limits) == 1
    )
    allowed = ", ".join(get_args(kinds[0])) if kinds else allowed
    default = json.dumps(field.default).replace('"', "")
    return f"| `{key}` | `{default}` | {allowed} | {field.description} |"


def settings_table():
    lines = ["| Key | Default | Allowed | Meaning |", "|---|---|---|---|", row("seed", Settings.model_fields["seed"])]
    for section in SECTIONS:
        fields = Settings.model_fields[section].annotation.model_fields
        lines += [row(f"{section}.{name}", field) for name, field in fields.items()]
    return lines


def controls_table():
    lines = ["| Keys | Control | Does |", "|---|---|---|"]
    for controls in GROUPS.values():
        lines += [f"| {' '.join(f'`{key}`' for key in c.keys.split())} | `{c.name}` | {c.tip} |" for c in controls]
    return lines


def lesson_words():
    return ["| Fact | Meaning |", "|---|---|", *(f"| `{name}` | {fact.meaning} |" for name, fact in FACTS.items())]


def pages():
    """Each page with its table brought up to date."""
    for name, table in (
        ("configuration.md", settings_table()),
        ("panel.md", controls_table()),
        ("teaching.md", lesson_words()),
    ):
        text = (DOCS / name).read_text("utf-8")
        start, end = re.search(r"<!-- generated -->\n(.*)<!-- end -->", text, re.S).span(1)
        yield DOCS / name, text[:start] + "\n".join(table) + "\n" + text[end:]


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, "utf-8")
