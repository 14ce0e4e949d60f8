"""What the panel's controls do, and its state, without pygame. `controls.operate` is the way in."""
