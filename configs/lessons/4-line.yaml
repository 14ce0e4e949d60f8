# A line in the plane: convergence, the margin and Novikoff's bound
title: A line in the plane
steps:
  - setup: [plane wide]
    say: >-
      With only two inputs, each example is a point and the weights are a line. The arrow w points to the side that is
      called blue. Press STEP three times. Each press finds a point on the wrong side, rings it, and corrects for it.
    offer: [step, zero]
    check: [steps >= 3]
    hint: STEP is at the top left.
    then: Each update adds the ringed point to w, or takes it away, and so swings the line toward getting that point right.
    solution: [repeat step]
  - setup: [plane wide]
    say: Press RUN, and let it go on until no point is wrong.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN.
    then: >-
      It stopped after {updates} updates. Novikoff proved that it can never need more than (R/γ)², here {bound}. R is
      how far out the points lie, and γ is the room that the best possible line leaves: {gamma}.
    solution: [run]
  - setup: [plane narrow]
    say: These points crowd the boundary, so γ is only {gamma}. Will it need more updates, or fewer? Choose, then press RUN.
    choices: [more, fewer]
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN until it settles.
    then: It needed {updates}, against {earlier.updates} before, and the bound rose to {bound}. Narrow gaps are hard; the number of points hardly matters.
    solution: [repeat run]
  - setup: [plane wide]
    say: Back to the wide gap. The rule stops at the first line that works, and the dashes show its margin. Press RUN.
    offer: [run, step]
    check: [settled = yes]
    hint: Press RUN.
    then: Its margin is {drawn_margin}. A new point just beyond one of the old ones could fall on the wrong side.
    solution: [repeat run]
  - setup: [plane wide adatron]
    say: AdaTron is a later rule that goes on until the margin is as wide as it can be. Press RUN.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN.
    then: Its margin is {drawn_margin}, against the perceptron's {earlier.drawn_margin}. Only the few nearest points hold this line in place.
    solution: [run]
  - setup: [plane wide]
    say: Your turn. Click to add one point so that no line at all can separate the colours.
    offer: [pen, run, step, zero]
    check: [separable = no]
    hint: A click places a blue point. Put it among the orange ones.
    then: Now there is no γ and no bound. Press RUN if you like; it will never settle. Lesson 8 is about what to do then.
    solution: [place -0.3 -0.4 blue, place -0.7 -0.7 blue, place 0.7 0.7 orange]
