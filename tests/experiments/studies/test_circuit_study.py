"""The study of poor parts, and the two keys that it rests on."""

import pytest

from mark1.errors import Mark1Error
from mark1.experiments.studies.one_seed import run_seed
from mark1.experiments.studies.study import read_study
from mark1.files.resources import CONFIGS

STUDY = CONFIGS / "studies" / "cost-circuit.yaml"


def test_only_the_machine_that_learns_through_poor_supplies_bears_them():
    study = read_study(STUDY)
    vary = study.vary.model_copy(update={"values": [1, 15]})
    small = {"panels": study.panels[2:3], "vary": vary, "set": study.set | {"data.count": 20}}
    scores = {(name.partition(": ")[2], x): score for name, x, score in run_seed(study.model_copy(update=small), 0)}
    assert scores["learns with ideal sums", 1] > 0.8
    assert scores["learns with ideal sums", 15] < 0.5
    assert scores["learns through them", 15] > 0.8


def test_settings_to_multiply_need_something_to_multiply_by(tmp_path):
    (tmp_path / "mine.yaml").write_text(STUDY.read_text("utf-8").replace("key: times", "key: retina.noise"), "utf-8")
    with pytest.raises(Mark1Error, match="'times' goes both"):
        read_study(tmp_path / "mine.yaml")
