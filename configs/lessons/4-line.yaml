# A line in the plane: convergence, the margin and Novikoff's bound
title: A line in the plane
steps:
  - setup: [plane wide]
    say: >-
      With only two inputs, each example is a point and the weights are a line. The arrow w points to the side that is
      called blue. Press STEP three times. Each press finds a point on the wrong side, rings it, and corrects for it.
    offer: [step, zero]
    keep: [step, zero]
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
      Updates made: {updates}. Novikoff proved that if some line parts the colours, the rule must stop. His bound on
      the number of updates depends on the gap between the colours. Here it is {bound}.
    solution: [run]
  - setup: [plane narrow]
    say: These points leave a much narrower gap. Will it need more updates, or fewer? Choose, then press RUN.
    choices: [more, fewer]
    outcome: more
    if_right: You were right. A narrow gap is hard to hit.
    if_wrong: It needed more. Few lines fit a narrow gap, and each update overshoots them.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN until it settles.
    then: "Updates made: {updates}, against {earlier.updates} before. The bound rose from {earlier.bound} to {bound}."
    solution: [repeat run]
  - setup: [plane wide]
    say: Back to the wide gap. The rule stops at the first line that works. A line's margin is its distance from the nearest point. Press RUN.
    offer: [run, step]
    check: [settled = yes]
    hint: Press RUN.
    then: The dashes show its margin, {drawn_margin}. A new point just beyond one of the old ones could fall on the wrong side.
    solution: [repeat run]
  - setup: [plane wide adatron]
    say: AdaTron is a later rule. It goes on after every point is right, to widen the margin. Press RUN.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN.
    then: Its margin is {drawn_margin}, against the perceptron's {earlier.drawn_margin}. Only the few nearest points hold this line in place.
    solution: [run]
  - setup: [plane wide]
    say: Your turn. Click to add one point so that no line at all can separate the colours.
    offer: [pen, run, step, zero]
    keep: [run, step, zero]
    check: [separable = no, colours = 2]
    hint: A click places a blue point. Put it among the orange ones.
    then: Now there is no gap and no bound. Press RUN if you like; it will never settle. Lesson 8 is about what to do then.
    solution: [place -0.3 -0.4 blue, place -0.7 -0.7 blue, place 0.7 0.7 orange]
recap:
  - If a line can part the colours, the rule finds one.
  - The narrower the gap, the more updates it may need.
  - It stops at the first line that works, which need not have a wide margin.
