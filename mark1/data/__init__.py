"""What the machine is shown: slides, where they come from, and how they are split."""
