"""Chooses a machine's settings on validation pictures, within a budget of work.

    some pictures ─▶ questions, each settled by small trials ─▶ the size of the final run ─▶ a Choice

This file imports nothing, so that the command's help can name the default budget at no cost.
"""

DEFAULT_BUDGET = 300  # billions of steps; see training/search/work.py
MOST_BUDGET = 1_000_000
