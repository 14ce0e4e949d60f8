"""Asking a trained machine: its answers, its score and its reasons. Nothing here changes it."""
