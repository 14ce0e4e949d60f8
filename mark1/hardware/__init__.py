"""The machine, from light levels on. Light goes one way through these files:

    retina → plugboard → association → memory → response
                                         ↑         │
                                       motors ← reinforcement

`mark1.py` wires them together, and its method `trial` is the whole machine. Each part declares its settings and arrays
in the words of `declarations.py`. Nothing here reads a file, a clock or a screen.
Every integer array names its type, because numpy's default has only 32 bits in a browser.
"""
