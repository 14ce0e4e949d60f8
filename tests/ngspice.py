"""Runs a netlist in ngspice, as a user would."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

needs_ngspice = pytest.mark.skipif(not shutil.which("ngspice"), reason="ngspice is not installed")


def printed_by_ngspice(netlist: Path) -> dict[str, float]:
    """Every `name = number` that it prints, such as {'v(r0)': 1.25}."""
    command = ["ngspice", "-b", netlist.name]
    run = subprocess.run(command, cwd=netlist.parent, capture_output=True, encoding="utf-8", errors="replace")
    complains = re.search(
        "error|warning|singular|fail", run.stderr, re.IGNORECASE
    )  # a slow run also shows progress there
    assert run.returncode == 0 and not complains, run.stdout[-2000:] + run.stderr[-2000:]
    return {name: float(value) for name, value in re.findall(r"^(\S+) = (\S+)$", run.stdout, re.MULTILINE)}
