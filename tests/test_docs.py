"""The manual is true: its `sh` and `python` blocks run, page by page, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest
from helpers import ROOT

import mark1.machine
from scripts.makers import make_reference

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_examples_run_and_links_resolve(page, cli):
    text, names = page.read_text("utf-8"), {}
    for language, saved_as, block in re.findall(r"^```(\w+)(?: title=(\S+))?\n(.*?)^```", text, re.S | re.M):
        if saved_as:
            with open(saved_as, "w", encoding="utf-8") as file:
                file.write(block)
        elif language == "python":
            exec(block, names)
        elif language == "sh":
            for words in (shlex.split(line, comments=True) for line in block.replace("\\\n", " ").splitlines()):
                if words[:1] == ["mark1"]:
                    result = cli(*words[1:])
                    assert result.status == 0, (words, result.err)
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link


def test_generated_tables_are_current():
    for path, text in make_reference.pages():
        assert path.read_text("utf-8") == text, "run scripts/makers/make_reference.py"


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"^python3 -m venv .*pytest$", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert command in (ROOT / ".ci" / "run").read_text()


def test_docstring_examples():
    results = doctest.testmod(mark1.machine)
    assert results.attempted and not results.failed
