"""Compares settings by training small machines on a sample of the pictures.

`suiting.py` asks a few questions about the camera, for any new machine. `--auto` asks all those of `questions.py`.
"""
