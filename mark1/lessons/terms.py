"""The glossary: each word that a student may not know, with its meaning. `glossary.py` finds them in a text."""

from typing import NamedTuple

from ..i18n.language import N_


class Term(NamedTuple):
    forms: str  # parted by commas. The first is its name, and * stands for any ending.
    meaning: str


TERMS = (
    # Translators: this list, and those like it, hold every form in which a word is to be underlined on a card.
    # The first form is the word's name. A * stands for any ending.
    Term(
        N_("perceptron, perceptrons, Mark I"),
        N_(
            "A machine that learns from examples by changing its weights. The Mark I, shown in 1960, was built of "
            "wires and motors."
        ),
    ),
    Term(
        N_("Rosenblatt, Rosenblatt's"),
        N_(
            "Frank Rosenblatt was an American psychologist. He invented the perceptron in 1957, to explore how a "
            "brain might learn."
        ),
    ),
    Term(N_("slide, slides"), N_("One example picture, together with its right answer.")),
    Term(
        N_("photocell, photocells, cell, cells, S-unit, S-units"),
        N_(
            "A switch that light turns on. The machine sees with 400 of these cells, also called S-units (S for "
            "sensory)."
        ),
    ),
    Term(N_("retina, monitor"), N_("The grid of photocells, 20 by 20. It is the dark square under EYE.")),
    Term(
        N_("cord, cords, wires, wiring, plugboard"),
        N_("A wire from one photocell to one A-unit. All the cords together are the wiring, on the plugboard."),
    ),
    Term(
        N_("A-unit, A-units, unit, units"),
        N_("A small counter that watches a few photocells, and fires if they look right to it. A is for association."),
    ),
    Term(N_("excite, excit*"), N_("To push an A-unit toward firing. A blue (+) cord counts +1 when its cell is lit.")),
    Term(
        N_("inhibit, inhibit*"),
        N_("To hold an A-unit back from firing. An orange (−) cord counts −1 when its cell is lit."),
    ),
    Term(
        N_("threshold, thresholds, θ"),
        N_("The total that an A-unit must reach in order to fire. Its sign is θ, the Greek letter theta."),
    ),
    Term(
        N_("fire, fires, fired, firing, silent"),
        N_("To switch on. An A-unit fires when its total reaches the threshold. Otherwise it is silent."),
    ),
    Term(N_("dial, dials"), N_("A knob that holds one weight. The machine learns by turning its dials.")),
    Term(
        N_("weight, weights"),
        N_(
            "A number that says how much something counts toward the answer: for it if above zero, and against it if "
            "below."
        ),
    ),
    Term(
        N_("R-unit, R-units"),
        N_("It adds up the weights of the A-units that fire, and answers with its lamp. R is for response."),
    ),
    Term(
        N_("rule, rules"),
        N_(
            "A recipe for learning. Rosenblatt's says: after a mistake, move the weights that took part toward the "
            "right answer."
        ),
    ),
    Term(N_("trial, trials"), N_("One go: the machine sees a slide, answers, and is corrected if need be.")),
    Term(
        N_("correction, corrections, update, updates"),
        N_("One change to the weights, made after a mistake. It is also called an update."),
    ),
    Term(N_("class, classes"), N_("One kind of thing that the machine can name, such as 'circle'.")),
    Term(
        N_("training, train, trains, trained, retrain"),
        N_("Practice on examples whose right answers are known, with a correction after each mistake."),
    ),
    Term(
        N_("input, inputs"), N_("One of the numbers that a machine is given to go by, such as how bright one spot is.")
    ),
    Term(
        N_("bound, bounds"),
        N_("A number that something can never go above. Novikoff's is the most updates that the rule can need."),
    ),
    Term(
        N_("margin, margins"),
        N_("The distance from a line to the nearest point. A wide margin leaves room for new points."),
    ),
    Term(N_("bias, biases"), N_("One extra weight, which is added to the sum whatever the machine sees.")),
    Term(N_("XOR, exclusive or"), N_("Short for 'exclusive or': true when one of two things is on, but not both.")),
    Term(
        N_("layer, layers"),
        N_(
            "A row of units that work side by side, between the inputs and the answer. The Mark I has one: its A-units."
        ),
    ),
    Term(
        N_("neural network, neural networks"),
        N_(
            "A program that learns by changing weights, as a perceptron does, but in many layers. Most of today's AI "
            "is of this kind."
        ),
    ),
    Term(
        N_("test, tests"),
        N_("A score on new examples, which the machine never learns from. It shows whether it can generalise."),
    ),
    Term(
        N_("generalise, generalis*, generaliz*"),
        N_("To do well on new examples, and not only on those that were practised."),
    ),
    Term(
        N_("kernel, kernels"), N_("A way to judge each place by the examples that lie near it. It lets a border bend.")
    ),
    Term(N_("context, contexts"), N_("What stands around something. For a letter, it is the letters on either side.")),
    Term(N_("parity, parities"), N_("Whether a count is odd or even.")),
    Term(N_("pass, passes"), N_("One round through all the training slides.")),
    Term(
        N_("potentiometer, potentiometers, wiper, wipers"),
        N_(
            "A ring of wire between two supplies. An arm, the wiper, slides along it and picks off any volts in "
            "between."
        ),
    ),
    Term(
        N_("volt, volts"),
        N_("The measure of how hard electricity is pushed. Its sign is V, and a mV is a thousandth of a volt."),
    ),
    Term(
        N_("current, currents, amp, amps"),
        N_("A flow of electricity. It is measured in amps, and a µA is a millionth of an amp."),
    ),
    Term(
        N_("resistor, resistors, ohms"),
        N_(
            "A part that holds a current back. How much it does so is measured in ohms (Ω), and a kΩ is a thousand "
            "ohms."
        ),
    ),
    Term(
        N_("Ohm's law"),
        N_(
            "The current through a resistor is the volts across it, divided by its ohms. Twice the volts give twice "
            "the current."
        ),
    ),
    Term(
        N_("contact, contacts, relay, relays"),
        N_(
            "A switch that an electromagnet closes when its A-unit fires. The magnet and the contact together are a "
            "relay."
        ),
    ),
    Term(
        N_("bus, buses"),
        N_("A bar on which many wires end. The currents that flow into it add up, which is Kirchhoff's law."),
    ),
    Term(N_("weighted sum, weighted sums"), N_("Each input times its weight, all added together.")),
    Term(
        N_("Adaline, Adaline's"),
        N_("A learning machine that Bernard Widrow and Ted Hoff built in 1960. It answers with a meter, not a lamp."),
    ),
    Term(
        N_("error, errors"),
        N_("How far an answer is from the one that was wanted: a number, and not just right or wrong."),
    ),
    Term(N_("delta rule"), N_("Adaline's rule: change each weight in proportion to the error, and to its own input.")),
    Term(
        N_("loss"),
        N_("One number for how badly a machine does on all its examples, such as the mean of each error squared."),
    ),
    Term(
        N_("gradient, gradients"),
        N_("For each weight, how fast the loss rises as that weight grows. To learn is to step the other way."),
    ),
    Term(
        N_("learning rate"),
        N_("It sets the size of each step downhill. Too small is slow, and too large leaps over the bottom."),
    ),
    Term(
        N_("hidden unit, hidden units"),
        N_("A unit between the inputs and the answer. The examples do not say what it should do."),
    ),
    Term(
        N_("backpropagation"),
        N_("Passing the error back from the answer, layer by layer, to find the gradient for every weight."),
    ),
    Term(N_("slope, slopes"), N_("How much a unit's value changes when its sum changes a little.")),
)
