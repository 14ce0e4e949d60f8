"""Runs, reports, sweeps, comparisons, and Rosenblatt's formulas and studies."""
