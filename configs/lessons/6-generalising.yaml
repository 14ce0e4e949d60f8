# Memorising against generalising: unseen positions, more A-units, more examples
title: Memorising against generalising
steps:
  - setup: [task letters data.shift=4 data.size=10 data.count=400 data.test=0.25 data.limit=10 memory.travel=128, speed 2]
    say: >-
      E and X can be anywhere in the EYE. On the chart, the blue ● is its score on twenty training slides. The red ▲ is
      a test on new slides, which it never learns from. Press RUN.
    picture: slide 2, slide 1
    highlight: recorder
    beside: recorder
    offer: [run, speed, slide, tray]
    keep: [slide, tray]
    check: [finished = yes]
    hint: Press RUN.
    then: >-
      It gets {train_accuracy} of its own slides right, but {test_accuracy} of new ones, and guessing would get half. It
      has memorised. It cannot generalise, which means to do well on what is new.
    solution: [run]
  - setup: [task letters data.shift=4 data.size=10 data.count=400 data.test=0.25 data.limit=10 memory.travel=128 association.units=512, speed 2]
    say: The slides are the same, but the number of A-units rises from {earlier.a_units} to {a_units}. How will it do on new slides? Choose, then press RUN.
    choices: [much better, about the same]
    outcome: about the same
    if_wrong: A bigger machine sounds better, but it did not help.
    highlight: dials
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN.
    then: >-
      It gets {test_accuracy} of new slides right, against {earlier.test_accuracy} before. More dials give more room to
      memorise, but tell it nothing about places where it has never seen a letter.
    solution: [run]
  - setup: [task letters data.shift=4 data.size=10 data.count=400 data.test=0.25 memory.travel=128 association.units=512, speed 2]
    say: Now the number of slides rises from {earlier.slides} to {slides}. How will it do on new ones? Choose, then press RUN.
    choices: [much better, about the same]
    outcome: much better
    if_wrong: More dials did not help, but more examples do.
    highlight: recorder
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN.
    then: >-
      It gets {test_accuracy} of new slides right, against {earlier.test_accuracy} before. A new slide is now nearly
      always close to an old one. It has not learned what an E is; it has met an E almost everywhere.
    solution: [run]
  - setup: [task letters data.shift=4 data.size=10 data.count=400 data.test=0.25 data.limit=10 memory.travel=128 camera.frame=true, speed 2]
    say: >-
      Back to twenty slides and the smaller machine. This time each letter is centred and enlarged before the EYE sees
      it. Press RUN.
    highlight: sensory
    beside: recorder
    offer: [run, speed, slide]
    keep: [slide]
    check: [finished = yes]
    hint: Press RUN.
    then: It gets {test_accuracy} of new slides right. Knowing that position does not matter was worth hundreds of slides.
    solution: [run]
  - say: Someone tells you that their machine gets every one of its training pictures right. What do you know about new pictures?
    choices: [it will be right, very little, it will be wrong]
    answer: very little
    hint: The first machine and the last both got all their own slides right. Did both do well on new ones?
    beside: recorder
    then: Only pictures that it has never seen can tell you. That is why a test set is kept apart.
  - say: How would you find out whether a machine has learned, or only memorised?
    write: yes
    beside: recorder
    hint: What does the chart's red ▲ measure?
    then: Keep some pictures back, train without them, and then count how many of those it gets right.
recap:
  - A perfect score on the training slides says little about new ones.
  - More examples helped, and more dials did not.
  - Building in what you know, such as centring, saves examples.
