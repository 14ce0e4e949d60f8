"""The manual is true: its `sh` and `python` blocks run, and what it and the code refer to exists."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from helpers import ROOT

import mark1.machine
from scripts.makers import make_reference

MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL]
QUICK_PAGES = ("README", "python")  # the examples of the others take seconds each

BLOCK = re.compile(r"^```(\w+)(?: title=(\S+))?\n(.*?)^```", re.S | re.M)
LINK = re.compile(r"\]\((?!http)([^)#]*)(?:#([^)]+))?\)")
# A path from the root of the checkout, with an ending or a last slash: docs/panel.md, mark1/rules/.
PATH = re.compile(r"(?<![\w/.-])(?:docs|mark1|tests|scripts|configs|examples|assets)/[\w/-]*(?:\.\w+|/)(?![\w{*])")
SCRIPT_MODULE = re.compile(r"\bscripts(?:\.\w+){2}")
BENCHMARK = re.compile(r"`((?:benchmark|measure)_\w+)")


def read(path):
    return path.read_text("utf-8")


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", read(page)), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def files_that_name_paths():
    yield from PAGES
    for folder in ("mark1", "scripts", "configs", "examples", "assets", ".github"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".py", ".yaml", ".yml", ".md", ".ipynb", ".js", ".html"):
                yield path


def with_examples():
    for page in PAGES:
        if re.search(r"^```(sh|python)$", read(page), re.M):
            yield pytest.param(page, id=page.stem, marks=[] if page.stem in QUICK_PAGES else [pytest.mark.slow])


@pytest.mark.parametrize("page", list(with_examples()))
def test_examples_run(page, cli):
    names = {}
    for language, saved_as, block in BLOCK.findall(read(page)):
        if saved_as:
            Path(saved_as).write_text(block, "utf-8")
        elif language == "python":
            exec(block, names)
        elif language == "sh":
            for line in block.splitlines():
                program, *arguments = shlex.split(line, comments=True)
                assert program == "mark1", "commands that the tests cannot run belong in a bash block"
                result = cli(*arguments)
                assert result.status == 0, (line, result.err)


def test_links_lead_to_files_and_headings():
    broken = []
    for page in [*PAGES, ROOT / "docs" / "history" / "results.md"]:
        for file, anchor in LINK.findall(read(page)):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def test_paths_that_are_named_exist():
    missing = []
    for file in files_that_name_paths():
        text = read(file)
        paths = PATH.findall(text)
        paths += [module.replace(".", "/") + ".py" for module in SCRIPT_MODULE.findall(text)]
        if file in MANUAL:
            paths += [f"scripts/benchmarks/{name}.py" for name in BENCHMARK.findall(text)]
        missing += [f"{file.relative_to(ROOT)}: {path}" for path in paths if not (ROOT / path).exists()]
    assert missing == []


def test_the_architecture_names_the_parts_that_there_are():
    table = "".join(re.findall(r"^\| `.*?\|", read(ROOT / "docs" / "architecture.md"), re.M))
    named = {ROOT / "mark1" / name for name in re.findall(r"`(.*?)`", table)}
    packages = {file.parent for file in (ROOT / "mark1").glob("*/__init__.py")}
    assert all(path.exists() for path in named)
    assert packages <= named | {path.parent for path in named}


def test_the_readme_lists_every_page():
    assert [page.name for page in MANUAL if f"(docs/{page.name})" not in read(ROOT / "README.md")] == []


def test_every_picture_is_used():
    text = "".join(read(page) for page in PAGES)
    assert [file.name for file in (ROOT / "docs" / "img").iterdir() if f"img/{file.name}" not in text] == []


def test_generated_lists_are_current():
    for path, text in make_reference.pages():
        assert read(path) == text, "run python -m scripts.makers.make_reference"


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"^python3 -m venv .*pytest$", read(ROOT / "README.md"), re.M)
    assert command in read(ROOT / ".ci" / "run")


def test_docstring_examples():
    results = doctest.testmod(mark1.machine)
    assert results.attempted and not results.failed
