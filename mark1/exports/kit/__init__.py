"""The plans of the tabletop perceptron, to print. Start at `writing.py`."""
