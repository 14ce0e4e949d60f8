"""What the panel is drawn with: colours, text, and pictures of knobs, lamps and screws."""
