"""The compiled twin of the hardware's learning, for many trials at once. `hardware/` is the definition.

`abilities` says which machines the twin can stand in for, and does not import numba.
"""
