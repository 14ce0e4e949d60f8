"""A dependency parser: the structured perceptron on trees. Read moves.py, features.py, beam.py and then parser.py."""
