"""What a notebook shows of a machine."""
