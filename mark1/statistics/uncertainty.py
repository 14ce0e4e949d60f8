"""mark1/__init__.py is moving to paired_test.py."""

from .paired_test import Difference

__all__ = ["Difference"]
