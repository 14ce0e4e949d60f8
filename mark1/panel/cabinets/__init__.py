"""The screen of the cabinets, which stand in the order of the signal, above the desk."""
