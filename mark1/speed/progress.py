"""How a long piece of work tells how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # what is being done, how much of it, and of how much
