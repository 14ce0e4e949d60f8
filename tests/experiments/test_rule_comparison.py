"""`mark1 compare`."""

from pathlib import Path


def test_compare_scores_the_rules_and_draws_readable_axes(cli):
    xor = "gates", "--set", "data.gate=xor"
    result = cli("compare", *xor, "--rules", "perceptron,kernel", "--seeds", 1, "--passes", 50, "--json", "--out", "c")
    scores = {row["rule"]: row["accuracy_mean"] for row in result.json["rules"]}
    assert scores["perceptron"] <= 0.75 and scores["linear SVM"] <= 0.75 and scores["kernel"] == 1
    drawing = Path("c/compare.svg").read_text("utf-8")
    assert "<!-- Updates -->" in drawing and "mathdefault" not in drawing


def test_a_misspelt_rule_is_refused(cli):
    assert cli("compare", "--rules", "poket").refused("pocket")
