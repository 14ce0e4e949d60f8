# From light to an answer: follow one picture through the machine
title: From light to an answer
steps:
  - setup: [task tiny, train 7, clear]
    say: >-
      The Mark I was shown to the public in 1960. This small one is halfway through learning to tell a horizontal bar
      from a vertical one. Press STEP twice to show it a slide.
    picture: slide 2, slide 3
    highlight: sensory
    offer: [step]
    check: [stage = 2, trials = 8]
    hint: STEP is below this card. The right arrow key does the same.
    then: >-
      Light falls on 400 photocells, the S-units. Cells switched on: {lit}. From here on the machine has no picture,
      only which cells are on.
    solution: [repeat step]
  - setup: [task tiny, train 7, step, step]
    say: Cords carry each lit cell's signal to the A-units. Nobody designed the wiring; it is random. Press STEP.
    highlight: plugboard
    offer: [step]
    check: [stage = 3]
    hint: Press STEP once.
    then: >-
      These A-units fire: {firing_units}. A blue cord on a lit cell excites its unit, and an orange one inhibits it.
      A unit fires when excitation minus inhibition reaches its threshold.
    solution: [step]
  - say: Click the dial of a unit whose lamp is dark, and find out why it is silent.
    highlight: dials
    offer: [a-unit]
    keep: [a-unit]
    check: [a_unit_fires = no]
    hint: The lamp is just below each dial. Pick one that is not glowing.
    then: >-
      Click any dial, and the monitor marks the cells that its unit is wired to. Every A-unit asks one fixed question
      about a few cells. Learning never changes those questions.
    solution: [a-unit 2]
  - setup: [task tiny, train 7, step, step, step]
    say: Only units that fire take part. Add up the dials above the glowing lamps. Choose the sum, then press STEP.
    choices: ["−1", "+1", "+2", "+4"]
    answer: "+2"
    hint: The firing units are {firing_units}. The figure under each dial is its weight.
    highlight: dials
    offer: [step]
    check: [stage = 4, sum = 2]
    then: The sum is {sum}, and the first meter shows it. Those dials are the weights, and they are all that the machine knows.
    solution: [step]
  - say: Above zero, the R-unit's lamp lights, and that means 'vertical'. Otherwise it means 'horizontal'. What will it answer? Choose, then press STEP.
    choices: [horizontal, vertical]
    answer: "{response}"
    if_wrong: That may be what you see, but the machine goes only by its sum.
    hint: The sum is {sum}. Press STEP once you have answered.
    highlight: response
    offer: [step]
    check: [stage = 5, target = horizontal]
    then: It says '{response}', and the slide is '{target}'. The next lesson is about what it does with such a mistake.
    solution: [step]
recap:
  - Light switches cells on, and random cords carry their signals to the A-units.
  - The dials of the units that fire are added up, and the sum gives the answer.
  - The machine keeps no pictures, only dials.
