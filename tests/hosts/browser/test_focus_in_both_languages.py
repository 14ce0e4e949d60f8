"""The rule for where the focus goes is written in Python for the desktop, and in JavaScript for the page."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from mark1.panel.kit import focus
from mark1.panel.kit.geometry import Rect
from mark1.panel.kit.hotspot import Hotspot

MIRROR = Path(__file__).parents[3] / "assets/web/mirror.js"
RUN = """
import { readFileSync } from "node:fs";
import { follow } from "./mirror.mjs";
const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([before, keys]) => keys.indexOf(follow(before[0], before, keys)))));
"""


def some_keys(dice):
    places = [Rect(dice.uniform(0, 500), dice.uniform(0, 500), 40, 20) for _ in range(dice.randint(1, 6))]
    return [Hotspot(place, None, print, label=dice.choice("ABCDEF"), suggested=dice.random() < 0.2) for place in places]


def described(keys):
    return [{"label": key.label, "place": focus.place_to_press(key), "suggested": key.suggested} for key in keys]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_page_moves_the_focus_as_the_desktop_does(tmp_path):
    dice = random.Random(0)
    cases = [(some_keys(dice), some_keys(dice)) for _ in range(300)]
    shutil.copy(MIRROR, tmp_path / "mirror.mjs")
    (tmp_path / "run.mjs").write_text(RUN, "utf-8")
    asked = json.dumps([[described(before), described(keys)] for before, keys in cases])
    page = subprocess.run(["node", "run.mjs"], cwd=tmp_path, input=asked, capture_output=True, text=True, check=True)
    assert json.loads(page.stdout) == [keys.index(focus.follow(before[0], before, keys)) for before, keys in cases]
