# Be the motor: turn the dials by hand, then let the rule do it
title: Be the motor
steps:
  - setup: [task tiny, slide 2]
    say: >-
      With every dial at zero, the machine calls this vertical bar 'horizontal'. Make it say 'vertical': drag a dial
      upward, or scroll over it. Which dials make any difference?
    highlight: dials
    offer: [a-unit, dial]
    check: [response = vertical]
    hint: Only a dial whose lamp glows is added in. Turn A0 up.
    then: The sum is now {sum}. Only the firing units ({firing_units}) count, so only their dials can mend a mistake.
    solution: [a-unit 0, repeat dial 1]
  - setup: [task tiny, a-unit 0, dial 1, close, slide 3]
    say: >-
      We start afresh, with only A0 turned up, and that gets a horizontal bar wrong. Turn dials until all four slides
      are right. Click the slides in the tray to try each; the chart keeps score.
    highlight: dials
    beside: recorder
    offer: [a-unit, dial, slide, clear]
    keep: [a-unit, slide]
    check: [train_accuracy >= 1]
    hint: A1 fires for the third slide and for no other. Turn it down.
    then: All four are right. You had to keep every slide in mind at once. Imagine doing that with 512 dials.
    solution: [a-unit 1, dial -2]
  - setup: [task tiny, slide 2]
    say: >-
      Rosenblatt's rule looks at one slide at a time. This slide is vertical, and the machine says horizontal.
      What should the motors do?
    picture: slide 2
    choices: [turn all dials up, turn the firing units' dials up, turn the firing units' dials down]
    answer: turn the firing units' dials up
    hint: The sum has to rise, and only firing units are in it.
    then: That is the whole rule. Unless the sum is already on the right side of zero, turn each firing unit's dial one step toward that side.
  - setup: [task tiny]
    say: Press TRIAL three times, and watch which dials turn. BACK undoes a trial if you missed it.
    highlight: dials
    offer: [trial, step, back]
    check: [trials >= 3, stage = 6]
    hint: Each press of TRIAL shows one slide.
    then: "Trials: {trials}. Corrections: {corrections}. A sum of exactly zero is too close to call, so that is corrected too."
    solution: [repeat trial]
  - setup: [task tiny]
    say: We start from zero again. Each correction may spoil an earlier slide. Will the rule get all four right, and stay there? Choose, then press RUN.
    choices: [yes, no]
    outcome: yes
    if_right: You were right, and it is no luck.
    if_wrong: A fair doubt, but the corrections do come to an end.
    beside: recorder
    offer: [run, speed]
    check: [finished = yes, train_accuracy >= 1]
    hint: Press RUN. Turn SPEED up if you like.
    then: "Corrections needed: {corrections}. If any setting of the dials gets every slide right, the rule finds one."
    solution: [run]
  - say: In your own words, why does the rule leave the dials of silent units alone?
    write: yes
    beside: recorder
    hint: Which dials are in the sum?
    then: They added nothing to this sum, so turning them could not mend it, and might spoil other slides.
recap:
  - Learning turns dials. It never changes the wiring.
  - After a mistake, each firing unit's dial turns one step toward the right answer.
  - If some setting gets every slide right, the rule finds one.
