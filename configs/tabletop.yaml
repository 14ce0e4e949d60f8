# Sixteen switches, 17 knobs and a meter: a perceptron to solder
# mark1 export MACHINE --format kit prints its plans. The values are ours, and we have not built it: docs/tabletop.md.
data:
  figures:    # a class, and the four rows of switches. The test has these with one switch wrong
    - L 1000/1000/1000/1110
    - T 1110/0100/0100/0100
    - L 0100/0100/0100/0111
    - T 0111/0010/0010/0010
    - L 1000/1000/1000/1111
    - T 1111/0100/0100/0100
    - L 0000/1000/1000/1110
    - T 1111/0010/0010/0010
plugboard: {scheme: blocks}
association: {units: 16, threshold: 13}    # a switch is on when most of its 25 cells are lit
memory: {travel: 4, step_seconds: 0.5}     # marks 37.5° apart, which can be set by eye
response: {layout: source-sets, bias: true}
reinforcement: {margin: 3}                 # on the meter, 2 µA
circuit:
  enabled: true
  bus: mean                # no amplifier
  supply: 3                # two AA cells on each side
  potentiometer: 100000    # the 17 together draw 1 mA
  resistor: 1200000        # the least stock value with which fresh cells cannot overload a meter of ±50 µA
  load: 2000               # the meter's coil
training: {epochs: 20, order: cyclic}
