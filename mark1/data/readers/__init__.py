"""Readers of data sets, one for each form that they come in. Start with opening.py."""
