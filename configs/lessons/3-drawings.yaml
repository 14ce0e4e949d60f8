# Teach it your own drawings, then fool it
title: Teach it, then fool it
steps:
  - setup: [task drawings, class circle, class triangle]
    say: >-
      This machine knows nothing yet. Draw a circle on the monitor, then press the teach key 'circle'. Do the same
      for a triangle. Teach three of each.
    highlight: sensory
    offer: [draw, erase, clear, teach, slide, remove, tray]
    check: [fewest_examples >= 3]
    hint: Draw with the mouse. The teach keys are in the RESPONSE cabinet, or press 1 and 2.
    then: The tray holds your {slides} drawings. The camera zooms in on each, so their place and size do not matter.
    solution: [sketch circle, teach 1, sketch triangle, teach 2, sketch circle 0.2, teach 1, sketch triangle 0.2,
               teach 2, sketch circle 0.4, teach 1, sketch triangle 0.35, teach 2]
  - say: Press RUN. It practises on your drawings, shifted and bent a little differently each time.
    highlight: dials
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN and wait for it to stop.
    then: After {trials} trials it gets {train_accuracy} of your drawings right. But it has seen those. What about a new one?
    solution: [run]
  - setup: [clear]
    say: Draw a new triangle, somewhere else and at another size. Then press WHY? to see the reason for its answer.
    highlight: response
    offer: [draw, erase, clear, why, r-unit]
    check: [drawing = yes, r_unit != none]
    hint: WHY? is under the answer, in the RESPONSE cabinet.
    then: It says '{response}'. Light on the blue cells speaks for that class. It knows where ink tends to be, and nothing about corners.
    solution: [sketch triangle 0.15, why]
  - setup: [close, clear]
    say: Now for something that is neither, such as a square or your initial. What will it answer? Choose, then draw it.
    choices: [that it is unsure, circle or triangle]
    highlight: sensory
    offer: [draw, erase, clear, why]
    check: [drawing = yes]
    hint: Draw anything on the monitor.
    then: The largest sum always wins, so it has no way to say 'neither'. It can only choose among the classes that it was taught.
    solution: [sketch square]
  - setup: [close, clear]
    say: >-
      Fool it. Draw something that no person would call a circle, and make it say 'circle'. A triangle upside down,
      or one with a stray dot far away, is worth a try.
    highlight: response
    offer: [draw, erase, clear, why]
    check: [drawing = yes, response = circle]
    hint: Put ink where circles have it and triangles do not, at the upper left and upper right.
    then: >-
      It says '{response}'. Would you? Keep trying if you would. A machine can be right on everything that you tested,
      for reasons that are not yours.
    solution: [sketch square, sketch diamond]
