"""What the machine is shown: the camera, generated figures, data sets and their splits."""
