"""The compiled twin of the hardware, as far as the sums. `training/compiled/` adds the learning."""
