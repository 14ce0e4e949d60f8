"""The perceptron family's rules in plain numpy, one to a file. docs/family.md says which is where.

They share these names:

    x       an example: a row of numbers
    y       its label, +1 or −1
    w       the weights. The last one is the bias, whose input is always 1
    sigma   the patterns σ = y·(x, 1), a row for each example. An example is on the right side when w·σ > 0

A rule changes the weights that it is given in place. Nothing here checks its input: the estimators do that.
"""
