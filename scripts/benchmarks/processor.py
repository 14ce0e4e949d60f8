"""Names the computer that a benchmark ran on."""

import platform
import re
from pathlib import Path

from mark1.speed.cores import cores


def processor():
    about = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    name = re.search(r"model name\s*: (.*)", about)
    vectors = next((f", {title}" for flag, title in (("avx512f", "AVX-512"), ("avx2", "AVX2")) if flag in about), "")
    return f"{name[1] if name else platform.processor()}{vectors}, {cores()} cores, Python {platform.python_version()}"
