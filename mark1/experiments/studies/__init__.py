"""Studies: cases to run, and published claims to judge by them."""
