"""mark1 assignments, and what the real nbgrader makes of its notebooks."""

import csv
import json
import shutil
from pathlib import Path

import pytest
from helpers import ROOT

from mark1.cli.assignments import BLANKS, SOLUTIONS
from scripts.makers import make_assignments

NAMES = ["1-perceptron", "2-capacity", "3-backpropagation"]


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file())


def cells_of(notebook):
    return json.loads(Path(notebook).read_text("utf-8"))["cells"]


def test_a_student_gets_blanks_and_no_solution(cli):
    assert cli("assignments", "my work/week 1").status == 0
    assert files_in("my work/week 1") == [f"{name}.ipynb" for name in NAMES]
    for notebook in Path("my work/week 1").iterdir():
        text = notebook.read_text("utf-8")
        assert "raise NotImplementedError" in text and "YOUR ANSWER HERE" in text and "SOLUTION" not in text


def test_a_teacher_gets_a_course(cli):
    assert cli("assignments", "course", "--teacher").status == 0
    assert files_in("course") == ["nbgrader_config.py", *(f"source/{name}/{name}.ipynb" for name in NAMES)]


def test_a_second_run_keeps_work_and_brings_back_what_is_missing(cli):
    cli("assignments", ".")
    Path("1-perceptron.ipynb").write_text("my answers")
    Path("2-capacity.ipynb").unlink()
    result = cli("assignments", ".")
    assert result.status == 0 and "Kept 1-perceptron.ipynb" in result.out and "Saved 2-capacity.ipynb" in result.out
    assert Path("1-perceptron.ipynb").read_text() == "my answers"
    assert Path("2-capacity.ipynb").read_bytes() == (BLANKS / "2-capacity.ipynb").read_bytes()


def test_a_file_in_the_way_is_refused_before_anything_is_written(cli):
    Path("source").write_text("notes")
    assert cli("assignments", "source").refused("source is a file")
    assert cli("assignments", ".", "--teacher").refused("source is a file")
    assert files_in(".") == ["source"]


@pytest.mark.parametrize("name", NAMES)
def test_a_solution_is_stored_without_outputs(name):
    assert not any(cell.get("outputs") for cell in cells_of(SOLUTIONS / f"{name}.ipynb"))


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_nbgrader_gives_the_solution_full_marks_and_the_blank_none(name, cli, monkeypatch):
    pytest.importorskip("nbgrader")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    course = Path("course").absolute()
    released = make_assignments.make_blank(course, name)
    cli("assignments", "student")
    blank = Path("student", released.name)
    assert cells_of(blank) == cells_of(released), "run python -m scripts.makers.make_assignments"

    edited = json.loads(blank.read_text("utf-8"))
    for cell in edited["cells"]:
        if cell["id"].startswith("check-"):
            cell["source"] = "pass"
    no_checks = Path("no-checks.ipynb")
    no_checks.write_text(json.dumps(edited), "utf-8")

    for student, notebook in {"diligent": SOLUTIONS / blank.name, "idle": blank, "sly": no_checks}.items():
        handed_in = course / "submitted" / student / name
        handed_in.mkdir(parents=True)
        shutil.copy(notebook, handed_in / blank.name)
    make_assignments.nbgrader(course, "autograde", name)
    make_assignments.nbgrader(course, "export")

    rows = csv.DictReader((course / "grades.csv").read_text("utf-8").splitlines())
    marks = {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
    assert marks == {"diligent": (10, 10), "idle": (0, 10), "sly": (0, 10)}

    # The cells that earn no points must work too.
    cells = cells_of(course / "autograded" / "diligent" / name / blank.name)
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    assert [output for output in outputs if output["output_type"] == "error" or output.get("name") == "stderr"] == []
    assert sum("image/png" in output.get("data", {}) for output in outputs) >= 3
