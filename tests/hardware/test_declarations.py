"""A new fault takes its setting and some lines in its own part. All else follows."""

import shutil
import subprocess
import sys
from pathlib import Path

from helpers import ROOT

from mark1 import Machine
from mark1.config.experiment import flatten
from mark1.config.settings import Settings
from mark1.training.compiled.abilities import declares

# Some motors are wired backward, and all may be sluggish; some jacks are rusty, and some lamps burnt out.
# Each addition goes before the given line of the file. No fault is 0 by default.
ADDITIONS = [
    ("config/settings.py", "    own_motor:", "    backward: float = key(0.5, '')\n    drag: int = key(1, '')\n"),
    ("hardware/motors.py", "    remainder:", "    share: float = drawn_fault('memory.backward', 'backward')\n"),
    ("hardware/motors.py", "    remainder:", "    drag: int = fault('memory.drag')\n"),
    ("hardware/motors.py", "        self._stalls", "        self.backward = jams.pick(self.share, columns)\n"),
    ("config/settings.py", "    own_wiring:", "    rusty: float = key(0.5, '')\n"),
    ("hardware/plugboard.py", "from .errors", "from .declarations import drawn_fault\nfrom .chance import Chance\n"),
    ("hardware/plugboard.py", "    fan_out:", "    share: float = drawn_fault('plugboard.rusty', 'rusty')\n"),
    ("hardware/plugboard.py", "        self.check()", "        self.rusty = Chance(0, '').pick(self.share, CELLS)\n"),
    ("config/response_settings.py", "    bias:", "    burnt: float = key(1, '')\n"),
    ("hardware/response.py", "from .codes", "from .declarations import drawn_fault\n"),
    ("hardware/response.py", "    layout:", "    share: float = drawn_fault('response.burnt', 'burnt')\n"),
    ("hardware/response.py", "        self.code.flags", "        self.burnt = np.full(self.units, self.share > 0)\n"),
]
USE = """
from mark1 import Machine
from mark1.training.compiled.abilities import can_learn

def compiles(machine):
    return can_learn(machine.settings, machine.trainer.hardware)

old = Machine.load("old.mark1")
assert (old.settings.memory.backward, old.motors.drag, old.motors.backward.any()) == (0, 0, False)
assert compiles(old) and not compiles(Machine("gates"))

old.motors.backward[7] = True
assert not compiles(old)
old.motors.drag = 3
assert old.trainer.notice_edits() and not old.trainer.stop_reason
old.adjust({"retina.dead": 0.1})
old.save("new.mark1")
new = Machine.load("new.mark1")
assert (new.settings.memory.drag, new.motors.backward.nonzero()[0].tolist()) == (3, [7])
new.adjust({"memory.backward": 1})
assert new.motors.backward.all() and new.motors.drag == 3

for key, count in (("plugboard.rusty", 400), ("response.burnt", 1)):
    machine = Machine.load("old.mark1")
    machine.plugboard.cut(0)  # so that the settings would give other wires
    machine.adjust({key: 1})
    machine.trainer.zero()
    machine.save("new.mark1")
    new = Machine.load("new.mark1")
    assert new.plugboard.rusty.sum() + new.response.burnt.sum() == count and not compiles(new)
    assert len(new.plugboard) == len(old.plugboard) - 1

growing = Machine("letters", settings={"response.layout": "full"})
growing.response.burnt[0] = False
growing.trainer.add_class("new")
assert growing.response.burnt.tolist() == [False] + [True] * (len(growing.classes) - 1)
"""


def test_a_new_fault_is_built_edited_saved_absent_from_old_files_and_refused_by_the_twin():
    machine = Machine("gates")
    machine.train()
    machine.save("old.mark1")
    shutil.copytree(ROOT / "mark1", "mark1", ignore=shutil.ignore_patterns("*.nb?", "panel", "console"))
    shutil.copytree(ROOT / "configs", "configs")
    shutil.copytree(ROOT / "assets" / "glyphs", "assets/glyphs")
    for file, before, addition in ADDITIONS:
        source = Path("mark1", file)
        source.write_text(source.read_text("utf-8").replace(before, addition + before, 1), "utf-8")
    done = subprocess.run([sys.executable, "-c", USE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_twin_knows_every_key_at_its_default_and_no_key_that_is_not_declared():
    assert [key for key, value in flatten(Settings().model_dump()).items() if not declares(key, value)] == []
    assert not declares("memory.stall", 0.1) and not declares("memory.undeclared", 0)
