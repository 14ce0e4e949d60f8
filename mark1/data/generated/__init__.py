"""Figures that mark1 draws for itself."""
