"""Figures for slides and notebooks. Each is a matplotlib Figure, so `savefig` writes it as SVG, PDF or PNG."""

from .machine_diagram import diagram
from .plane_steps import plane

__all__ = ["diagram", "plane"]
