"""The camera's steps, compiled by numba for large data sets."""
