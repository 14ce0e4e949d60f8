# Wiring that learns: nine A-units that find strokes for themselves
title: Wiring that learns
steps:
  - setup:
      - task digits data.classes=3,5,8 data.limit=60 camera.background=keep camera.pen=0 plugboard.window=12 plugboard.excitatory=4
        plugboard.inhibitory=4 reinforcement.margin=16 training.epochs=12 association.units=9
      - speed 2
    say: This machine must tell 3, 5 and 8 apart with only nine A-units, wired at random as on the real Mark I. Press RUN.
    picture: slide 1, slide 90, slide 180
    highlight: plugboard
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN.
    then: It gets {test_accuracy} of new digits right. The dials have done what they can, but the cords happen to watch cells that tell little.
    solution: [run]
  - setup:
      - task digits data.classes=3,5,8 data.limit=60 camera.background=keep camera.pen=0 plugboard.window=12 plugboard.excitatory=4
        plugboard.inhibitory=4 reinforcement.margin=16 training.epochs=12 association.units=9
        rewiring.passes=10 rewiring.reach=19
      - speed 2
    say: >-
      A pass is one round through all the slides. Now, after each pass, a cord that helps little is moved to where it
      helps most. How will the nine units do? Choose, then press RUN.
    choices: [much better, about the same]
    outcome: much better
    if_wrong: It has no more dials than before, but they now weigh better evidence.
    highlight: plugboard
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN, and watch the coloured dots move.
    then: >-
      It gets {test_accuracy} of new digits right, against {earlier.test_accuracy} before. The real Mark I never did
      this: its cords stayed where they were.
    solution: [run]
  - say: >-
      Each picture is one A-unit. Blue dots are its cords that look for ink, and orange ones look for a gap. The grey
      shape is what makes it fire. Tap or click a picture to see its cords.
    highlight: plugboard
    offer: [a-unit, slide]
    keep: [a-unit, slide]
    check: [a_unit >= 0]
    hint: The pictures are under WHAT A-UNITS SEE. On a keyboard, press A.
    then: >-
      Nobody told it which strokes matter. Its cords went wherever they helped most with the digits that were hard to
      tell apart.
    solution: [a-unit 0]
  - setup:
      - task digits data.classes=3,5,8 data.limit=60 camera.background=keep camera.pen=0 plugboard.window=12 plugboard.excitatory=4
        plugboard.inhibitory=4 reinforcement.margin=16 training.epochs=12 association.units=90
      - speed 2
    say: There is another way. Leave the wiring random, and use {a_units} A-units in place of {earlier.a_units}. Press RUN.
    highlight: dials
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN.
    then: >-
      It gets {test_accuracy} right, against {earlier.test_accuracy} with learned wiring. Among many random units some
      are good by luck, but it takes ten times the dials.
    solution: [run]
  - say: What does a machine gain when the cords of its A-units can learn?
    choices: [it needs fewer units, it needs no trainer, it cannot be wrong]
    answer: it needs fewer units
    hint: Nine units with moving cords came close to ninety with random ones.
    beside: recorder
    then: Today's neural networks learn what every layer looks for, though they turn weights and do not move cords.
recap:
  - The dials can only weigh what the A-units see.
  - Moving cords lets a few A-units find the strokes that matter.
  - The real Mark I kept its random wiring. Learning it is our extension.
