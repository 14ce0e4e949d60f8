# Teach it your own drawings, then fool it
title: Teach it, then fool it
steps:
  - setup: [task drawings, class circle, class triangle]
    say: >-
      A class is one kind of thing that the machine can name. Draw a circle where it says DRAW HERE, then press 'circle'
      under ANSWER. Do the same for 'triangle'. Teach three of each.
    highlight: sensory
    offer: [draw, erase, clear, teach, slide, remove, tray]
    keep: [draw, erase, clear, teach, slide, tray]
    check: [fewest_examples >= 3]
    hint: Draw with a finger or the mouse. On a keyboard, Tab to the dark square, and use Space and the arrows.
    then: >-
      Your drawings are now slides, kept at the EYE. Each is centred and enlarged, so its place and size do not matter.
    solution: [sketch circle, teach 1, sketch triangle, teach 2, sketch circle 0.2, teach 1, sketch triangle 0.2,
               teach 2, sketch circle 0.4, teach 1, sketch triangle 0.35, teach 2]
  - say: >-
      Press RUN for training: it practises on your drawings, shifted and bent a little each time. The two pictures show
      its weights. Blue counts for a class, and orange against.
    picture: weights
    highlight: dials
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN and wait for it to stop.
    then: It gets {train_accuracy} of your drawings right. But it has seen those. What about a new one?
    solution: [run]
  - setup: [clear]
    say: Draw a new triangle, somewhere else and at another size. Then press WHY? to see the reason for its answer.
    picture: weights
    highlight: response
    offer: [draw, erase, clear, why, r-unit]
    keep: [why, r-unit]
    check: [drawing = yes, r_unit != none]
    hint: WHY? is under the answer. To draw by keyboard, Tab to the dark square.
    then: It says '{response}'. Ink on a class's blue cells speaks for that class. It knows where ink tends to be, and nothing about corners.
    solution: [sketch triangle 0.15, why]
  - setup: [close, clear]
    say: Now for something that is neither, such as a square or your initial. What will it answer? Choose, then draw it.
    choices: [that it is neither, circle or triangle]
    outcome: circle or triangle
    if_wrong: A person would say so, but this machine cannot.
    highlight: sensory
    offer: [draw, erase, clear, why]
    keep: [draw, erase, clear, why]
    check: [drawing = yes]
    hint: Draw anything in the dark square. On a keyboard, Tab reaches it.
    then: >-
      Each class has its own sum, and the largest always wins. The machine can only choose among the classes that it was
      taught.
    solution: [sketch square]
  - setup: [close, clear]
    say: >-
      Fool it. Draw something that no person would call a circle, and make it say 'circle'. A triangle upside down,
      or one with a stray dot far away, is worth a try.
    picture: weights
    highlight: response
    offer: [draw, erase, clear, why]
    keep: [draw, erase, clear, why]
    check: [drawing = yes, response = circle]
    hint: Put ink where the picture of 'circle' is blue, or try a square.
    then: You made it say 'circle'. Would you have said so? Keep trying if you would.
    solution: [sketch square, sketch diamond, sketch circle]
  - say: What did you draw to fool it, and why do you think that it worked?
    write: yes
    picture: weights
    hint: Compare your drawing with the blue cells of 'circle'.
    then: Any ink on the blue cells of 'circle' counts for it, whatever shape the ink makes.
recap:
  - The machine learns where each class tends to have ink.
  - It always names one of its classes, whatever you show it.
  - It can be right on all that you tested, for reasons that are not yours.
