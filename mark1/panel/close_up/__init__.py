"""One A-unit, close up: as an apparatus, and as a diagram. It is imported when it is first opened."""
