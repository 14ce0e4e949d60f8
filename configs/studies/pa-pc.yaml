# The formulas for Pa and Pc against a simulated plugboard
title: Pa and Pc
standing: Rosenblatt, Psychological Review 65(6), 1958, with the misprinted limits of its sums corrected.
assumed: 100,000 A-units wired at random with replacement, and random stimuli with the given overlap.
experiment: letters
set: {response.layout: full, association.units: 100000, plugboard.fan_out: 0}
cases:
  - name: Pa with 3+1 wires
    measure: pa
    set: &wires0 {plugboard.excitatory: 3, plugboard.inhibitory: 1, association.threshold: 2}
    given: &light0 {lit: 0.2, lost: 0.25, gained: 0.0625}
  - {name: Pc with 3+1 wires, measure: pc, set: *wires0, given: *light0}
  - {name: the formula for Pa with 3+1 wires, measure: pa-formula, set: *wires0, given: *light0}
  - {name: the formula for Pc with 3+1 wires, measure: pc-formula, set: *wires0, given: *light0}
  - name: Pa with 5+5 wires
    measure: pa
    set: &wires1 {plugboard.excitatory: 5, plugboard.inhibitory: 5, association.threshold: 1}
    given: &light1 {lit: 0.5, lost: 0.2, gained: 0.2}
  - {name: Pc with 5+5 wires, measure: pc, set: *wires1, given: *light1}
  - {name: the formula for Pa with 5+5 wires, measure: pa-formula, set: *wires1, given: *light1}
  - {name: the formula for Pc with 5+5 wires, measure: pc-formula, set: *wires1, given: *light1}
  - name: Pa with 10+10 wires
    measure: pa
    set: &wires2 {plugboard.excitatory: 10, plugboard.inhibitory: 10, association.threshold: 4}
    given: &light2 {lit: 0.25, lost: 0.4, gained: 0.13333333333333333}
  - {name: Pc with 10+10 wires, measure: pc, set: *wires2, given: *light2}
  - {name: the formula for Pa with 10+10 wires, measure: pa-formula, set: *wires2, given: *light2}
  - {name: the formula for Pc with 10+10 wires, measure: pc-formula, set: *wires2, given: *light2}
claims:
  - {published: The formula, case: Pa with 3+1 wires, minus: the formula for Pa with 3+1 wires, least: -0.002, most: 0.002}
  - {published: The formula, case: Pc with 3+1 wires, minus: the formula for Pc with 3+1 wires, least: -0.01, most: 0.01}
  - {published: The formula, case: Pa with 5+5 wires, minus: the formula for Pa with 5+5 wires, least: -0.002, most: 0.002}
  - {published: The formula, case: Pc with 5+5 wires, minus: the formula for Pc with 5+5 wires, least: -0.01, most: 0.01}
  - {published: The formula, case: Pa with 10+10 wires, minus: the formula for Pa with 10+10 wires, least: -0.002, most: 0.002}
  - {published: The formula, case: Pc with 10+10 wires, minus: the formula for Pc with 10+10 wires, least: -0.01, most: 0.01}
