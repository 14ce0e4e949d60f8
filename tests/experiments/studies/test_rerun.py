"""mark1 reproduce"""

from pathlib import Path


def test_verdicts_follow_the_criteria(cli):
    Path("s.yaml").write_text("""
title: Gates
standing: None
assumed: Nothing
experiment: gates
measure: train
cases: [{name: and}, {name: xor, set: {data.gate: xor, training.epochs: 5}}]
claims:
  - {published: a, case: and, least: 1}
  - {published: b, case: xor, minus: and, least: -0.1}
  - {published: c, case: xor}
""")
    [report] = cli("reproduce", "s.yaml", "--seeds", 2, "--workers", 1, "--json").json
    assert [finding["verdict"] for finding in report["findings"]] == ["agrees", "differs", "not comparable"]
