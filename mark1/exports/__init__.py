"""Takes a machine out of mark1, as files for other programs and for real hardware. Start at `formats`."""
