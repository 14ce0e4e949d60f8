"""Studies: cases to run, and published claims to judge by them. docs/studies.md describes their files."""

from .running import run_seed
from .study import Results, SeedResults, Study, read_study
from .verdicts import judge

__all__ = ["Results", "SeedResults", "Study", "judge", "read_study", "run_seed"]
