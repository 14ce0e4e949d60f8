"""The bundled translations, and the promise that every word on the screen comes from a catalogue."""

import functools
import gettext
import io
import re
import string
from html import unescape
from pathlib import Path

import pytest
from recording_canvas import RecordingCanvas
from screens import MeasuringCanvas, Walk

from mark1.config.experiment import built_ins
from mark1.console.controls import CONTROLS
from mark1.files.resources import LESSONS, LOCALE
from mark1.hosts.desktop import typefaces
from mark1.i18n import catalogues, language, po_files
from scripts.makers import make_catalogues

CODES = ["ru", "pl"]
SLOW = pytest.mark.slow
WALKS = ["plane", *(pytest.param(walk, marks=SLOW) for walk in ("simple_view", "cabinets", "lessons"))]
REMAKE = "Run scripts/makers/make_catalogues.py, translate what it reports, and run it again."
LATIN_WORD = re.compile("[A-Za-z]{2,}")


def messages_of(catalogue):
    return [message for message in catalogue if message.id]


@functools.cache
def bundled(code):
    return messages_of(po_files.read_po(LOCALE / f"{code}.po"))


def keys_of(messages):
    return {(message.context, *po_files.forms(message.id)) for message in messages}


def test_the_template_and_the_catalogues_hold_the_messages_of_the_source():
    in_source = keys_of(messages_of(make_catalogues.template()))
    assert keys_of(messages_of(po_files.read_po(catalogues.TEMPLATE))) == in_source, REMAKE
    for code in CODES:
        assert keys_of(bundled(code)) == in_source, REMAKE


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_placeholders(code):
    for message in bundled(code):
        forms = po_files.forms(message.string)
        assert all(forms) and not message.fuzzy, f"{message.id}: {REMAKE}"
        assert len(forms) == (3 if message.pluralizable else 1)
        english = sorted(set(re.findall("{.*?}", po_files.forms(message.id)[-1])))
        assert all(sorted(set(re.findall("{.*?}", form))) == english for form in forms), message.id


@pytest.mark.parametrize("code", CODES)
def test_the_compiled_catalogue_says_what_its_source_does(code):
    fresh = gettext.GNUTranslations(io.BytesIO(po_files.compiled(po_files.read_po(LOCALE / f"{code}.po"))))
    stored = gettext.GNUTranslations(io.BytesIO((LOCALE / f"{code}.mo").read_bytes()))
    assert stored._catalog | {"": ""} == fresh._catalog | {"": ""}, REMAKE  # the header names Babel's version


@pytest.mark.parametrize(
    ("code", "nouns"),
    [
        ("ru", {1: "класс", 2: "класса", 5: "классов", 12: "классов", 21: "класс", 22: "класса", 0: "классов"}),
        ("pl", {1: "klasa", 2: "klasy", 5: "klas", 12: "klas", 21: "klas", 22: "klasy", 0: "klas"}),
    ],
)
def test_plurals_follow_the_grammar(code, nouns):
    catalogues.choose(code)
    for count, noun in nouns.items():
        assert language.ngettext("That fits {count} class.", "That fits {count} classes.", count).endswith(f" {noun}.")


@pytest.mark.parametrize("code", CODES)
def test_a_sentence_names_a_key_by_the_word_on_it(code):
    catalogues.choose(code)
    labels = [control.label for control in CONTROLS.values() if len(control.label) > 2]
    for message in bundled(code):
        english = po_files.forms(message.id)[0]
        if not english.isupper():
            for capitals in set(re.findall(r"[A-Z]{2,}(?: [A-Z]{2,})*\??", english)) & set(labels):
                assert language._(capitals) in po_files.forms(message.string)[0], english


@pytest.mark.parametrize("code", CODES)
def test_the_bundled_fonts_have_every_letter(code):
    text = " ".join(form for message in bundled(code) for form in po_files.forms(message.string))
    text = text.replace("\N{OHM SIGN}", " \N{OHM SIGN}")  # a sign, and no letter of a word
    for run in typefaces.runs(text, "mono"):
        assert run.file == typefaces.FILES["mono"] or not re.search(r"[^\W\d]{2}", run.text), run
        assert run.file in typefaces.FILES.values() and not typefaces.missing_letters(run.text), run


@pytest.mark.parametrize(
    "lesson", [name if name == "2-motor" else pytest.param(name, marks=SLOW) for name in built_ins(LESSONS)]
)
@pytest.mark.parametrize(("code", "letter"), [("ru", "ж"), ("pl", "ł")])
def test_every_lesson_plays_in_every_language(cli, lesson, code, letter):
    played = cli("lesson", lesson, "--autoplay", "--lang", code)
    assert (played.status, played.err) == (0, "")
    cards, _, verdict = played.out.strip().rpartition("\n")
    assert letter in cards and "{" not in cards and not re.search(r"\b(the|and|is)\b", cards)
    assert "can be passed" in verdict


def disguised(text):
    """Each Latin letter outside a placeholder becomes a Cyrillic one, so that any Latin left shows up."""
    letters = str.maketrans(string.ascii_letters, "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ")
    return "".join(part if part.startswith("{") else part.translate(letters) for part in re.split("({.*?})", text))


@pytest.fixture
def pseudo_language():
    catalogue = po_files.new_catalogue(po_files.read_po(catalogues.TEMPLATE), "de")
    for message in messages_of(catalogue):
        forms = [disguised(form) for form in po_files.forms(message.id)]
        message.string = tuple(forms) if message.pluralizable else forms[0]
    Path("pseudo.po").write_text(po_files.po_text(catalogue), "utf-8")
    catalogues.choose("pseudo.po")
    return "pseudo.po"


def untranslatable():
    """Names, which are the same in every language."""
    names = [
        "MARK I PERCEPTRON PgUp PgDn",
        language.current().upper()[:2],
        *built_ins(),
        *(control.keys for control in CONTROLS.values()),
        *(f"{each.code.upper()} {each.name} {each.credit}" for each in catalogues.available()),
    ]
    return set(LATIN_WORD.findall(" ".join(names)))


@pytest.mark.parametrize("walk", WALKS)
def test_every_word_that_is_drawn_comes_from_the_catalogue(pseudo_language, walk):
    drawn = set()

    def look(name, canvas):
        words = canvas.words
        if name == "9-context":  # it reads English words of up to five letters
            words = re.sub(r"\b[a-z]{1,5}\b", "", words)
        drawn.update(words.split())

    getattr(Walk(lambda: RecordingCanvas((1920, 1080)), look), walk)()
    assert len(drawn) > 50
    english = set(LATIN_WORD.findall(" ".join(drawn))) - untranslatable()
    assert not english, sorted(english)


def test_every_word_on_the_worksheet_comes_from_the_catalogue(cli, pseudo_language):
    assert cli("worksheet", "--lang", pseudo_language, "--out", "sheets").status == 0
    for name in ("worksheet.html", "answers.html"):
        page = Path("sheets", name).read_text("utf-8")
        text = unescape(re.sub(r"<style>.*?</style>|<.*?>", " ", page, flags=re.DOTALL))
        assert len(text.split()) > 100
        assert not LATIN_WORD.findall(re.sub(r"mark1 panel .*", "", text))


@SLOW
@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(
    ("walk", "size", "large"),
    [
        ("simple_view", (360, 640), False),
        ("simple_view", (1024, 768), False),
        ("cabinets", (1280, 720), False),
        ("cabinets", (1024, 768), True),
        ("cabinets", (360, 604), False),
        ("plane", (1280, 720), False),
        ("plane", (1024, 768), True),
        ("lessons", (1024, 768), True),
    ],
)
def test_no_text_is_cut_short(code, walk, size, large):
    catalogues.choose(code)
    drawn = set()

    def look(name, canvas):
        drawn.update(text for text, *_ in canvas.given("text"))

    getattr(Walk(lambda: MeasuringCanvas(size), look, large), walk)()
    written_with_dots = {form for message in bundled(code) for form in po_files.forms(message.string)}
    assert len(drawn) > 20
    cut = {text for text in drawn if "…" in text} - written_with_dots
    if (walk, code, large) == ("cabinets", "ru", False):  # a slide in the small tray has room for few letters
        cut -= {"вертика…", "горизон…", "треугол…", "треу…"}
    assert not cut, sorted(cut)
