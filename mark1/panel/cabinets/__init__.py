"""The five cabinets, in the order of the signal."""
