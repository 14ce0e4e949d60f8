"""`mark1 compare`."""

from pathlib import Path


def test_compare(cli):
    result = cli(
        "compare",
        "gates",
        "--set",
        "data.gate=xor",
        "--rules",
        "perceptron,kernel",
        "--seeds",
        1,
        "--passes",
        50,
        "--json",
    )
    scores = {row["rule"]: row["accuracy_mean"] for row in result.json["rules"]}
    assert scores["perceptron"] <= 0.75 and scores["linear SVM"] <= 0.75 and scores["kernel"] == 1
    assert cli("compare", "--rules", "poket").refused("pocket")


def test_the_comparison_has_readable_axes(cli):
    cli("compare", "letters", "--rules", "perceptron,adaline", "--seeds", 1, "--out", "c")
    drawing = Path("c/compare.svg").read_text("utf-8")
    assert "<!-- Updates -->" in drawing and "mathdefault" not in drawing
