# From light to an answer: follow one picture through the machine
title: From light to an answer
steps:
  - setup: [task tiny, train 7, clear]
    say: >-
      In 1960 the psychologist Frank Rosenblatt showed the Mark I Perceptron, a machine that learns from examples. This
      small copy is learning two kinds of bar. Press STEP twice to show it a slide: one example picture.
    picture: slide 2, slide 3
    highlight: sensory
    offer: [step]
    check: [stage = 2, trials = 8]
    hint: STEP is below this card. The right arrow key does the same.
    then: >-
      The EYE is a grid of 400 photocells, or S-units (S for sensory). Each cell is a switch that light turns on. Cells
      on now: {lit}. That is all the machine knows of the picture.
    solution: [repeat step]
  - setup: [task tiny, train 7, step, step]
    say: >-
      Cords, or wires, lead from the cells to eight A-units: the rings marked A JACKS. An A-unit is a small counter that
      watches a few cells, picked at random. Press STEP.
    highlight: plugboard
    offer: [step]
    check: [stage = 3]
    hint: Press STEP once.
    then: >-
      A blue cord from a lit cell excites its unit: it counts +1. An orange one inhibits: it counts −1. If the total
      reaches a set number, the threshold (here 1), the unit fires: it lights up. Firing now: {firing_units}.
    solution: [step]
  - say: >-
      Each A-unit has a dial, which holds one number, and a lamp that glows when the unit fires. Tap or click a dial
      whose lamp is dark.
    highlight: dials
    offer: [a-unit]
    keep: [a-unit]
    check: [a_unit_fires = no]
    hint: The lamp is just below each dial. On a keyboard, press A until a dark one is framed.
    then: >-
      That unit's total was below the threshold, so it stayed silent. Pick any dial, and the EYE marks the cells that
      its unit watches. Learning never changes which cells those are.
    solution: [a-unit 2]
  - setup: [task tiny, train 7, step, step, step]
    say: >-
      The number under a dial is its weight: how much its unit counts. Add up the weights of the units that fire. Choose
      the sum, then press STEP.
    choices: ["−1", "+1", "+2", "+4"]
    answer: "+2"
    hint: "Add only the numbers under the glowing lamps: {firing_units}."
    highlight: dials
    offer: [step]
    check: [stage = 4, sum = 2]
    then: The sum is {sum}, as the first of the METERS shows. The weights are all that the machine has learned.
    solution: [step]
  - say: >-
      The sum, {sum}, goes to the R-unit (R for response), the lamp R0. Above zero it lights, meaning 'vertical'. Dark
      means 'horizontal'. What will it say? Choose, then press STEP.
    choices: [horizontal, vertical]
    answer: "{response}"
    if_wrong: That may be what you see, but the machine goes only by its sum.
    hint: Is {sum} above zero? Press STEP once you have answered.
    highlight: response
    offer: [step]
    check: [stage = 5, target = horizontal]
    then: It says '{response}', and the slide is '{target}'. The next lesson is about what it does with such a mistake.
    solution: [step]
recap:
  - Light switches cells on, and random cords carry their signals to the A-units.
  - The dials of the units that fire are added up, and the sum gives the answer.
  - The machine keeps no pictures, only dials.
