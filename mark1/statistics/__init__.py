"""How far a score can be trusted: intervals, folds and the paired test."""
