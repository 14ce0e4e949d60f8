"""What makes work quick: when to compile, the way in to numba, knowing stale code from fresh, vectors and threads."""
