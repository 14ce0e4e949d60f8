"""A version with more settings still finds the sweeps of an older one."""

from pathlib import Path

import pytest

from mark1 import Mark1Error
from mark1.config.schema import Section
from mark1.config.settings import RetinaSettings, Settings
from mark1.experiments.sweeps.sweep_identity import describe_run, describe_sweep, holds_this_sweep


class LaterRetina(RetinaSettings):
    glare: float = 0.0


class Weather(Section):
    damp: bool = False


class Later(Settings):
    retina: LaterRetina = LaterRetina()
    weather: Weather = Weather()


def test_new_keys_count_only_when_they_are_changed():
    assert describe_run(Later()) == describe_run(Settings())
    assert describe_sweep(Later(), ["a"]) == describe_sweep(Settings(), ["a"])
    runs = [Later(), Later(retina={"glare": 0.5}), Later(weather={"damp": True})]
    assert len(set(map(describe_run, runs))) == len({describe_sweep(run, []) for run in runs}) == 3


def test_a_key_that_sweep_json_lacks_was_at_its_default():
    glaring = Later(retina={"glare": 0.5})
    Path("sweep.json").write_text(describe_sweep(Settings(), []))
    assert holds_this_sweep(Path(), Later(), [])
    with pytest.raises(Mark1Error, match=r"glare is 0\.0, not 0\.5"):
        holds_this_sweep(Path(), glaring, [])
    Path("sweep.json").write_text(describe_sweep(glaring, []))
    with pytest.raises(Mark1Error, match=r"glare is 0\.5, not 0\.0"):
        holds_this_sweep(Path(), Later(), [])


def test_numbers_and_names_are_spelled_as_version_1_hashed_them():
    settings = Settings(reinforcement={"decay": 1e-7}, data={"classes": ["é"]})
    assert '"decay":1e-7,' in describe_run(settings) and '"classes":["é"]' in describe_run(settings)
