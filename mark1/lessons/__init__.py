"""Lessons: files of steps, the facts that they quote and check, and what plays them."""
