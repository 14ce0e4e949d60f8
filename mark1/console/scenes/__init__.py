"""What can stand in the cabinets' place: the plane, or a word on the scene."""
