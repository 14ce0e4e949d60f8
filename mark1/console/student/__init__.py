"""What is recorded of the student who takes lessons at this console, and where it is kept."""
