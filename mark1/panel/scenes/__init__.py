"""What can stand in the place of the cabinets."""
