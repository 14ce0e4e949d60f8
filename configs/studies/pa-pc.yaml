# The formulas for Pa and Pc against a simulated plugboard
title: Pa and Pc
kind: theory
standing: Rosenblatt, Psychological Review 65(6), 1958, with the misprinted limits of its sums corrected.
assumed: 100,000 A-units wired at random with replacement, and random stimuli with the given overlap.
experiment: letters
set: {response.layout: full, association.units: 100000, plugboard.fan_out: 0}
panels:
  - name: 3+1 wires
    set: {plugboard.excitatory: 3, plugboard.inhibitory: 1, association.threshold: 2}
    given: {lit: 0.2, lost: 0.25, gained: 0.0625}
  - name: 5+5 wires
    set: {plugboard.excitatory: 5, plugboard.inhibitory: 5, association.threshold: 1}
    given: {lit: 0.5, lost: 0.2, gained: 0.2}
  - name: 10+10 wires
    set: {plugboard.excitatory: 10, plugboard.inhibitory: 10, association.threshold: 4}
    given: {lit: 0.25, lost: 0.4, gained: 0.13333333333333333}
cases:
  - {name: Pa, measure: pa}
  - {name: formula for Pa, measure: pa-formula}
  - {name: Pc, measure: pc}
  - {name: formula for Pc, measure: pc-formula}
standard_errors: 2
claims:
  - {published: The chance that a unit fires, case: Pa, minus: formula for Pa, least: -0.002, most: 0.002}
  - {published: The chance that it fires for a second stimulus too, case: Pc, minus: formula for Pc, least: -0.01, most: 0.01}
