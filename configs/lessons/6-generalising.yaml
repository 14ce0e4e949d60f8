# Memorising against generalising: unseen positions, more A-units, more examples
title: Memorising against generalising
steps:
  - setup: [task letters data.shift=4 data.size=10 data.count=400 data.test=0.25 data.limit=10 memory.travel=128, speed 2]
    say: E and X now turn up anywhere on the retina. The machine trains on {slides} slides, and the chart's red pen tests it on others that it never sees. Press RUN.
    highlight: recorder
    beside: recorder
    offer: [run, speed, slide, tray]
    check: [finished = yes]
    hint: Press RUN.
    then: It gets {train_accuracy} of its own slides right, but {test_accuracy} of new ones, and guessing would get half. It has memorised.
    solution: [run]
  - setup: [task letters data.shift=4 data.size=10 data.count=400 data.test=0.25 data.limit=10 memory.travel=128 association.units=512, speed 2]
    say: Here are the same slides, with {a_units} A-units in place of {earlier.a_units}. Will it do much better on new ones? Choose, then press RUN.
    choices: [much better, about the same]
    highlight: dials
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN.
    then: "{test_accuracy}, against {earlier.test_accuracy}. More dials give more room to memorise, but tell it nothing about places where it has never seen a letter."
    solution: [run]
  - setup: [task letters data.shift=4 data.size=10 data.count=400 data.test=0.25 memory.travel=128 association.units=512, speed 2]
    say: Now the same machine gets {slides} slides. What happens on new ones? Choose, then press RUN.
    choices: [much better, about the same]
    highlight: recorder
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN.
    then: "{test_accuracy}, against {earlier.test_accuracy}. A new slide is now nearly always close to an old one. It has not learned what an E is; it has met an E almost everywhere."
    solution: [run]
  - setup: [task letters data.shift=4 data.size=10 data.count=400 data.test=0.25 data.limit=10 memory.travel=128 camera.frame=true, speed 2]
    say: Back to {slides} slides and {a_units} A-units. This time the camera centres each letter before the retina sees it. Press RUN.
    highlight: sensory
    beside: recorder
    offer: [run, speed, slide]
    check: [finished = yes]
    hint: Press RUN.
    then: "{test_accuracy} on new slides, from only {slides} examples. Knowing that position does not matter was worth hundreds of slides."
    solution: [run]
  - say: Someone tells you that their machine gets every one of its training pictures right. What do you know about new pictures?
    choices: [it will be right, very little, it will be wrong]
    answer: very little
    hint: The first machine and the last both got all their own slides right.
    beside: recorder
    then: Only pictures that it has never seen can tell you. That is why a test set is kept apart.
