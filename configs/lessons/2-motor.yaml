# Be the motor: turn the dials by hand, then let the rule do it
title: Be the motor
steps:
  - setup: [task tiny, slide 2]
    say: >-
      With every dial at zero, the machine calls this vertical bar 'horizontal'. Drag a dial upward, until its ANSWER is
      'vertical'. Which dials make any difference?
    picture: slide 2
    highlight: dials
    offer: [a-unit, dial]
    check: [response = vertical]
    hint: Only a dial whose lamp glows is added in. Turn A0 up. On a keyboard, A picks a dial and = turns it up.
    then: >-
      The sum is now {sum}, so it says 'vertical'. Only the firing units ({firing_units}) count, so only their dials can
      mend a mistake.
    solution: [a-unit 0, repeat dial 1]
  - setup: [task tiny, a-unit 0, dial 1, close, slide 3]
    say: >-
      Now only A0 is turned up, and one horizontal bar comes out wrong. Turn dials until all four slides are right. Pick
      a slide at the EYE to see its ANSWER. The chart keeps score.
    highlight: dials
    beside: recorder
    offer: [a-unit, dial, slide, clear]
    keep: [a-unit, slide]
    check: [train_accuracy >= 1]
    hint: >-
      A1 fires for the third slide only. Try A0 at +1, A1 at −1 and the rest at 0. On a keyboard, A picks a dial and -
      turns it down.
    then: All four are right. You had to keep every slide in mind at once. Imagine doing that with 512 dials.
    solution: [a-unit 1, dial -1]
  - setup: [task tiny, slide 2]
    say: >-
      Motors turn the dials by Rosenblatt's rule, a recipe for mending mistakes. This slide is vertical, but it says
      'horizontal'. What should they do, turning no dial in vain?
    choices: [turn all dials up, turn the firing units' dials up, turn the firing units' dials down]
    answer: turn the firing units' dials up
    hint: The sum has to rise, and only firing units are in it.
    then: >-
      That is the whole rule. Unless the sum is already on the correct side of zero, turn each firing unit's dial one
      step toward that side.
  - setup: [task tiny]
    say: >-
      In one trial the machine sees a slide, answers, and follows the rule. Press TRIAL three times, and watch which
      dials turn. BACK undoes a trial if you missed it.
    highlight: dials
    offer: [trial, step, back]
    keep: [trial, step, back]
    check: [trials >= 3, stage = 6]
    hint: Each press of TRIAL shows one slide.
    then: >-
      Such a turn of the dials is called a correction. A sum of exactly zero is too close to call, so it is corrected
      too. Go on with TRIAL and BACK if you like.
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
