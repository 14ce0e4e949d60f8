"""What the compiled twins share: the way in to numba, vectors and threads."""
