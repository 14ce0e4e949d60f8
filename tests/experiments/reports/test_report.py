"""report.html and its figures."""

import csv
import io
import re
from pathlib import Path

import numpy as np
from PIL import Image

import mark1


def table(path):
    return list(csv.DictReader(Path(path).read_text("utf-8").splitlines()))


def test_the_report_is_self_contained_escaped_and_says_what_is_wrong(cli):
    np.savez("d.npz", images=np.eye(16).reshape(16, 4, 4), labels=["<b>", "$\\x$ 中"] * 8)
    result = cli("train", "--data", "d.npz", "--set", "association.threshold=50", "--out", "run")
    page = Path("run/report.html").read_text("utf-8")
    assert "No A-unit ever fires" in page and "association.threshold" in result.out and "Glyph" not in result.err
    assert "<td>&lt;b&gt;</td>" in page and "<td><b>" not in page and "taken for" in page
    assert {source[:5] for source in re.findall(r'(?:src|href)="([^"]*)', page)} == {"data:"}
    assert len(list(Path("run/figures").glob("*.svg"))) == len(list(Path("run/figures").glob("*.png"))) == 4
    assert [row["trials"] for row in table("run/history.csv")][:2] == ["12", "24"]


def test_the_terminal_and_the_report_give_the_interval_the_guess_and_the_baseline(cli):
    shown = cli("train", "letters", "--out", "run").out
    low, high = cli("train", "letters", "--no-report", "--json").json["test_interval"]
    page = Path("run/report.html").read_text("utf-8")
    for text in (shown, page):
        assert f"{100 * low:.1f}" in text and f"{100 * high:.1f}" in text and "commonest" in text
    assert "ridge regression" in page.lower()


def test_a_machine_shows_itself_in_a_notebook():
    machine = mark1.Machine("letters", settings={"data.count": 5})
    before = machine._repr_png_()
    machine.train()
    assert Image.open(io.BytesIO(machine._repr_png_())).width > 200 and machine._repr_png_() != before
