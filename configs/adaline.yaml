# Widrow and Hoff's Adaline of 1960: sixteen switches, 17 dials and a meter
# Every dial in use takes an equal share of the error. docs/machine.md says where we differ from theirs.
data:
  figures:    # a class, and the four rows of switches. The test has these with one switch wrong
    - T 1110/0100/0100/0100
    - G 1110/1000/1110/1110
    - F 1110/1100/1000/1000
    - T 0111/0010/0010/0010
    - G 0111/0100/0111/0111
    - F 0111/0110/0100/0100
plugboard: {scheme: blocks}
association: {units: 16, threshold: 13}    # a switch is on when most of its 25 cells are lit
memory: {travel: 64}
response: {layout: meter, level: 60, bias: true}    # T is +60, G is 0 and F is −60
reinforcement: {rule: delta, rate: 1}               # a trial cancels its slide's whole error
training: {epochs: 100, order: cyclic}
