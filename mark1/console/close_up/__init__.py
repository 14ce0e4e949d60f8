"""What the close-up shows and says of one A-unit. The electricity comes from `hardware/probe.py`."""
