# Be the motor: turn the dials by hand, then let the rule do it
title: Be the motor
steps:
  - setup: [task tiny, slide 2]
    say: >-
      Every dial is at zero, so the machine calls this vertical bar '{response}'. Make it say 'vertical': drag a dial
      upward, or scroll over it. Which dials make any difference?
    highlight: dials
    offer: [a-unit, dial]
    check: [response = vertical]
    hint: Only a dial whose lamp glows is added in. Turn A0 up.
    then: The sum is now {sum}. Only the firing units ({firing_units}) count, so only their dials can mend a mistake.
    solution: [a-unit 0, dial 1]
  - setup: [task tiny, a-unit 0, dial 1, close, slide 3]
    say: >-
      We start afresh, with only A0 turned up. This horizontal bar is called '{response}' too. Turn dials until all
      {slides} slides are right. Click the slides in the tray to try each; the chart keeps score.
    highlight: dials
    beside: recorder
    offer: [a-unit, dial, slide, clear]
    check: [train_accuracy >= 1]
    hint: A1 fires for this slide and for no other. Turn it down.
    then: All four are right. You had to keep every slide in mind at once. Imagine doing that with 512 dials.
    solution: [a-unit 1, dial -2]
  - setup: [task tiny, slide 2]
    say: >-
      Rosenblatt's rule looks at one slide at a time. Suppose this slide is vertical, and the machine says horizontal.
      What should the motors do?
    choices: [all dials up, firing dials up, firing dials down]
    answer: firing dials up
    hint: The sum has to rise, and only firing units are in it.
    then: That is the whole rule. Unless the sum is already on the right side of zero, turn each firing unit's dial one step toward that side.
  - setup: [task tiny]
    say: Press TRIAL three times, and watch which dials turn. BACK undoes a trial if you missed it.
    highlight: dials
    offer: [trial, step, back]
    check: [trials >= 3]
    hint: Each press of TRIAL shows one slide.
    then: It made {corrections} corrections in {trials} trials. A sum of exactly zero is too close to call, so that is corrected too.
    solution: [trial, trial, trial]
  - setup: [task tiny]
    say: Back to zero. Each correction may spoil an earlier slide. Will the rule get all four right, and stay there? Choose, then press RUN.
    choices: [yes, no]
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN. Turn SPEED up if you like.
    then: >-
      It settled at {train_accuracy} after {corrections} corrections. That is no luck: if any setting of the dials gets
      every slide right, the rule finds one. Lesson 4 shows how long that can take.
    solution: [run]
