# From Ohm's law to a weighted sum: how wires and resistors add up
title: From Ohm's law to a sum
steps:
  # The parts are all but perfect, and one step is one volt, so that the figures come out round.
  - setup:
      - >-
        task circuit memory.travel=11 circuit.potentiometer=10 circuit.tolerance=0 circuit.off_centre=0
        circuit.offset=0
      - slide 1
      - close-up 18
    say: >-
      Behind each dial is a potentiometer: a ring of wire with an arm on it, the wiper. The wiper picks off volts (V),
      the push of electricity, from −11 to +11. Turn it to +5 V.
    offer: [dial]
    check: [wiper = 5]
    hint: Drag the wiper, or press + beside DIAL. On a keyboard, = turns it up.
    then: The probe reads {wiper_volts}. That is this unit's weight.
    solution: [repeat dial 1]
  - setup: [close-up 18, probe resistor]
    say: >-
      The volts push a current, a flow of electricity, through a resistor, which holds it back. Ohm's law says that
      current = volts ÷ ohms. Here 5 V ÷ 100,000 ohms = 50 µA, or millionths of an amp. What would 8 V give?
    choices: [8 µA, 50 µA, 80 µA]
    answer: 80 µA
    hint: Work out what one volt gives, and take that eight times.
    then: Each volt gives 10 µA, so the current stands for the weight.
  - setup: [close-up 18, probe resistor]
    say: What current will −3 V give? Choose, then turn the wiper to −3 V.
    choices: [−30 µA, 0 µA, +30 µA]
    outcome: −30 µA
    if_right: You were right.
    if_wrong: Look at the arrows.
    offer: [dial]
    check: [wiper = -3]
    hint: Drag the wiper, or press − beside DIAL. On a keyboard, - turns it down.
    then: It is {current}, and the arrows have turned round. A weight below zero takes current away.
    solution: [repeat dial -1]
  - setup: [close-up 4, probe wiper]
    say: >-
      This is A4, which is silent. Its contact, a switch that closes when the unit fires, is open. How much current will
      +8 V give? Choose, then turn the wiper to +8 V.
    choices: [0 µA, 8 µA, 80 µA]
    outcome: 0 µA
    if_right: You were right.
    if_wrong: Look at the gap in the diagram.
    offer: [dial]
    check: [wiper = 8]
    hint: Drag the wiper, or press + beside DIAL. On a keyboard, = turns it up.
    then: "No current crosses the gap. So a contact multiplies the weight: by 1 if it is closed, and by 0 if it is open."
    solution: [repeat dial 1]
  - setup: [close-up 14, dial 2, probe resistor]
    say: >-
      All the resistors end on the bus, one copper bar. A18 gives it −30 µA, A4 nothing, and this unit +20 µA. The other
      wipers are at 0 V. What does the bus get? Choose, then touch it with the probe.
    choices: [−50 µA, −10 µA, +20 µA, +70 µA]
    outcome: −10 µA
    if_right: You were right.
    if_wrong: Add them up, and mind the signs.
    offer: [probe]
    keep: [probe]
    check: [probe = bus]
    hint: It is the upright bar. The keys beside PROBE move the probe too.
    then: >-
      Currents that meet add up, here to {total_current}. That is a weighted sum: each weight times its 0 or 1, all
      added together. A plain bar of copper does the adding.
    solution: [probe bus]
  - setup: [close-up 14, probe output]
    say: >-
      An amplifier turns that sum back into volts, and the R-unit tips if they are above zero. Turn this wiper up until
      the lamp comes on.
    offer: [dial]
    check: [lamp = yes]
    hint: This unit must outweigh the −3 V of A18.
    then: The sum is {total_current}, which gives {output_volts}. The beam has tipped, and the machine has decided.
    solution: [repeat dial 1]
  - setup: [task circuit, close-up 14]
    say: >-
      Real parts are a little off, as these are. Now let the machine turn the wiper itself. Press STEP six times, and
      follow one trial from the light to the motor.
    offer: [step, back]
    keep: [step, back]
    check: [trials >= 1, stage = 6]
    hint: Each press of STEP takes the signal one part further.
    then: The motor corrects the answer that the circuit really gave. So learning makes up for parts that are a little off.
    solution: [repeat step]
  - say: In your own words, which part holds the weight, which multiplies, and which adds?
    setup: [close-up 14]
    write: yes
    hint: Follow the wire from the wiper to the R-unit.
    then: The potentiometer holds the weight, the contact multiplies it by 0 or 1, and the bus adds the currents.
recap:
  - By Ohm's law, a resistor turns a wiper's volts into a current.
  - A contact lets that current through only if its unit fires.
  - The currents add up on the bus, which makes a weighted sum.
