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

# Two new faults of the motors: some are wired backward, and all may be sluggish. Neither is 0 by default.
ADDITIONS = [
    ("config/settings.py", "    own_motor:", "    backward: float = key(0.5, '')\n    drag: int = key(1, '')\n"),
    (
        "hardware/motors.py",
        '        array("remainder")',
        "drawn_fault('memory.backward', 'backward'), fault('memory.drag'),",
    ),
    ("hardware/motors.py", "        jammed: float", "backward=0.0, drag=0,"),
    ("hardware/motors.py", "        self.stall = ", "        self.drag = drag\n"),
    (
        "hardware/motors.py",
        "        self.stall = ",
        "        self.backward = Chance(seed, '').pick(backward, shape[1])\n",
    ),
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
"""


def test_a_new_fault_is_built_edited_saved_absent_from_old_files_and_refused_by_the_twin():
    machine = Machine("gates")
    machine.train()
    machine.save("old.mark1")
    shutil.copytree(ROOT / "mark1", "mark1", ignore=shutil.ignore_patterns("*.nb?", "panel", "console"))
    shutil.copytree(ROOT / "configs", "configs")
    for file, before, addition in ADDITIONS:
        source = Path("mark1", file)
        source.write_text(source.read_text("utf-8").replace(before, addition + before, 1), "utf-8")
    done = subprocess.run([sys.executable, "-c", USE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_twin_knows_every_key_at_its_default_and_no_key_that_is_not_declared():
    assert [key for key, value in flatten(Settings().model_dump()).items() if not declares(key, value)] == []
    assert not declares("memory.stall", 0.1) and not declares("memory.undeclared", 0)
