"""Each term is explained where it first appears, and on a tap, in every language."""

import re
from html import unescape
from pathlib import Path

import pytest
from rigs import Host

from mark1.hosts.browser.description import describe
from mark1.i18n import catalogues
from mark1.i18n.language import _, in_english
from mark1.lessons.glossary import meaning_of, mentions, name_of
from mark1.lessons.script import Lesson, Step, built_in_lessons
from mark1.lessons.session import Session
from mark1.lessons.terms import TERMS

CODES = ["en", "ru", "pl"]
AS_READ = ("say", "choices", "hint", "if_right", "if_wrong", "then")
# For each term, the words of the card that explain it.
EXPLAINED_BY = {
    "perceptron": "Perceptron, a machine that learns from examples",
    "Rosenblatt": "the psychologist Frank Rosenblatt",
    "slide": "a slide: one example picture",
    "photocell": "Each cell is a switch that light turns on",
    "cord": "Cords, or wires",
    "A-unit": "An A-unit is a small counter",
    "excite": "excites its unit: it counts +1",
    "inhibit": "inhibits: it counts −1",
    "threshold": "a set number, the threshold",
    "fire": "fires: it lights up",
    "dial": "a dial, which holds one number",
    "weight": "its weight: how much its unit counts",
    "R-unit": "the R-unit (R for response), the lamp",
    "rule": "rule, a recipe for mending mistakes",
    "trial": "In one trial the machine sees a slide",
    "correction": "is called a correction",
    "class": "A class is one kind of thing",
    "training": "training: it practises",
    "input": "inputs, or numbers to go by",
    "bound": "His bound is the most updates",
    "margin": "margin is its distance from the nearest point",
    "bias": "the bias, is always added in",
    "XOR": "XOR, or 'exclusive or', is",
    "layer": "A layer, or row of units",
    "neural network": "Neural networks, the learning programs",
    "test": "a test on new slides",
    "generalise": "generalise, which means",
    "kernel": "A kernel judges each place",
    "context": "context: the letters on either side",
    "parity": "odd? That is called parity",
    "pass": "A pass is one round through all the slides",
    "potentiometer": "a potentiometer: a ring of wire",
    "volt": "volts (V), the push of electricity",
    "current": "a current, a flow of electricity",
    "resistor": "a resistor, which holds it back",
    "Ohm's law": "Ohm's law says that",
    "contact": "contact, a switch that closes",
    "bus": "the bus, one copper bar",
    "weighted sum": "a weighted sum: each weight times",
    "Adaline": "Widrow and Hoff built Adaline",
    "error": "Its error is what it should read, minus",
    "delta rule": "the delta rule: the larger the error",
    "loss": "is the loss",
    "gradient": "The gradient says how fast",
    "learning rate": "the learning rate, which sets",
    "hidden unit": "hidden units, between the inputs and the answer",
    "backpropagation": "backpropagation: passing the error back",
    "slope": "its slope, or how fast",
}
ONLY_FOR_TEACHERS = {"retina"}  # the bundled lessons call it by its label, EYE


def texts_as_read():
    for lesson in built_in_lessons().values():
        for step in lesson.steps:
            for key in AS_READ:
                yield from step.choices if key == "choices" else [getattr(step, key)]
        yield from lesson.recap


def marked(text):
    """Each underlined piece, with the English name of its term."""
    found = mentions(text)
    with in_english():
        return {text[start:stop]: name_of(term) for start, stop, term in found}


def test_every_term_has_a_card_that_explains_it():
    assert {name_of(term) for term in range(len(TERMS))} == set(EXPLAINED_BY) | ONLY_FOR_TEACHERS


@pytest.mark.parametrize("code", CODES)
def test_no_term_is_used_before_it_is_explained(code):
    catalogues.choose(code)
    first_uses = {}
    for text in texts_as_read():
        for name in marked(_(text)).values():
            first_uses.setdefault(name, text)
    assert set(first_uses) == set(EXPLAINED_BY)
    assert not {name: text for name, text in first_uses.items() if EXPLAINED_BY[name] not in text}


@pytest.mark.parametrize("code", CODES)
def test_a_term_on_a_choice_can_be_tapped_in_its_question(code):
    catalogues.choose(code)
    for lesson in built_in_lessons().values():
        for step in lesson.steps:
            within_reach = marked(f"{_(step.say)} {_(step.hint)}").values()
            assert set(marked(" ".join(map(_, step.choices))).values()) <= set(within_reach), step.say


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "Dials, and more dials. Press TRIAL in the classroom.", {"Dials": "dial"}),
        ("en", "The R-unit's lamp, and Rosenblatt's.", {"R-unit": "R-unit", "Rosenblatt's": "Rosenblatt"}),
        ("ru", "Без ручек и порогом, весь правильный ОПЫТ.", {"ручек": "dial", "порогом": "threshold"}),
        ("ru", "К R-элементам от А-элемента.", {"R-элементам": "R-unit", "А-элемента": "A-unit"}),
        ("ru", "A teacher's threshold.", {"threshold": "threshold"}),
        ("pl", "W elemencie R nie ma pokręteł.", {"elemencie R": "R-unit", "pokręteł": "dial"}),
        ("pl", "Spróbuj: program, uwaga i próg w elementach S.", {"próg": "threshold", "elementach S": "photocell"}),
    ],
)
def test_a_term_is_found_in_any_form_and_not_inside_other_words(code, text, expected):
    catalogues.choose(code)
    assert marked(text) == expected


def showing(text, size):
    host = Host("tiny", size)
    Session(host.console, Lesson(name="mine", title="Mine", steps=[Step(say=text)]))
    host.send()
    return host


def places_of(host, word):
    """The middle of the word, in each line that was drawn with it. Every letter of this canvas is equally wide."""
    return [
        (left + 0.6 * size * (text.index(word) + len(word) / 2), top + size / 2)
        for text, (left, top), _face, size in host.canvas.given("text")
        if word in text
    ]


@pytest.mark.parametrize("size", [(360, 640), (1366, 650)])
def test_a_tap_on_a_word_of_a_teachers_lesson_explains_it(size):
    host = showing("Here are some words of no account, to fill a line or so. Now the threshold inhibits it.", size)
    for word, name in (("threshold", "threshold"), ("inhibits", "inhibit")):
        assert f"Explain: {word}" in [key["label"] for key in describe(host.panel)["keys"]]
        host.click(places_of(host, word)[-1])
        dialog = host.console.dialogs.current
        assert dialog.title == name and dialog.text in host.panel.screen.spoken
        host.press("Return")
        assert host.console.dialogs.current is None and not host.console.lesson.recapping
    host.click(places_of(host, "Here")[-1])
    assert host.console.dialogs.current is None


def test_a_meaning_leads_on_to_the_terms_that_it_uses():
    host = showing("The threshold.", (360, 640))
    host.click(places_of(host, "threshold")[-1])
    host.click_on("Explain: A-unit")
    assert "small counter" in host.console.dialogs.current.text


def test_a_term_that_is_broken_over_two_lines_is_marked_on_both():
    broken = 0
    for length in range(20, 32):
        layout = showing("x" * length + " neural networks", (360, 640)).panel.screen.part("card").layout
        pieces = [line.text[start:stop] for line in layout.pages[0] for start, stop, _term in line.mentions]
        assert " ".join(pieces) == "neural networks"
        broken += len(pieces) == 2
    assert broken


@pytest.mark.parametrize("code", CODES)
def test_the_worksheet_explains_the_terms_that_it_uses(cli, code):
    cli("worksheet", "--lang", code, "--out", "sheets")
    tasks, _heading, words = unescape(Path("sheets/worksheet.html").read_text("utf-8")).partition('class="terms"')
    catalogues.choose(code)
    used = mentions(re.sub(r"<style>.*?</style>|<.*?>", " ", tasks.rpartition("<")[0], flags=re.DOTALL))
    assert len(used) >= 10 and words.count("<dfn>") == len(used)
    assert all(meaning_of(mention.term) in words for mention in used)
    assert not {"pass", "test", "bound"} & set(marked(words).values())  # plain words that may be taken for terms
