"""The story's screen, and the picture on each card. Its words are in `console.story`."""
