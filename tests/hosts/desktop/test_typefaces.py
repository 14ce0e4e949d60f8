import subprocess
import sys

import pygame
import pytest

from mark1.hosts.desktop import fonts, typefaces
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.hosts.desktop.typefaces import FILES, Run
from mark1.i18n import catalogues
from mark1.panel.kit.faces import ENGRAVED_LETTERS, face_for, typeface
from mark1.panel.kit.text import wrap

WHITE = (255, 255, 255)


def pixels(text, face="mono"):
    return pygame.image.tobytes(fonts.render(text, face, 20, WHITE), "RGBA")


def test_a_label_with_a_missing_letter_changes_face_as_a_whole():
    assert face_for("NOWA KLASA", "engraved") == "engraved"
    assert face_for("NOWE KOŁO", "engraved") == "mono"
    assert face_for("THRESHOLD θ", "engraved") == "engraved"


@pytest.mark.parametrize("face", ["engraved", "plate"])
def test_the_list_of_engraved_letters_is_what_the_font_has(face):
    latin = [letter for letter in map(chr, [*range(0x7F), *range(0xC0, 0x180)]) if letter.isalpha()]
    assert {letter for letter in latin if typefaces.runs(letter, face)[0].file == FILES[face]} == ENGRAVED_LETTERS


def test_a_word_keeps_one_typeface():
    assert typefaces.runs("a βeta b", "mono") == [
        Run(FILES["mono"], "a "),
        Run(FILES["fallback"], "βeta"),
        Run(FILES["mono"], " b"),
    ]


def test_all_the_labels_of_a_language_are_in_one_face():
    assert fonts.measure("III", "engraved", 20) != fonts.measure("WWW", "engraved", 20)
    catalogues.choose("pl")
    assert fonts.measure("III", "engraved", 20) == fonts.measure("WWW", "engraved", 20)


def test_a_borrowed_face_is_written_smaller():
    assert typeface("NOWA KLASA", "engraved", 20) == ("engraved", 20)
    assert typeface("NOWE KOŁO", "engraved", 20) == ("mono", 18)
    assert fonts.measure("KOŁO", "engraved", 20)[0] == fonts.measure("KOŁO", "mono", 18)[0]


def test_a_separate_accent_and_an_unbreakable_space_look_like_the_usual_ones():
    assert pixels("и\u0306 1\xa0000") == pixels("й 1 000")


def test_arabic_letters_are_joined():
    assert fonts.measure("سسسس", "mono", 40)[0] < 0.9 * 4 * fonts.measure("س", "mono", 40)[0]


def test_hebrew_reads_from_the_right():
    def ink_on_the_left(text):
        alpha = pygame.surfarray.array_alpha(fonts.render(text, "mono", 40, WHITE))
        return alpha[: len(alpha) // 2].sum() > alpha[len(alpha) // 2 :].sum()

    assert ink_on_the_left("ייי שש")
    assert not ink_on_the_left("שש ייי")


def test_chinese_comes_from_a_font_of_the_computer():
    if not set(typefaces.USUAL_FAMILIES[:4]) & set(pygame.font.get_fonts()):
        pytest.skip("this computer has no Chinese font")
    assert not typefaces.missing_letters("猫 and 狗")
    assert pixels("猫") != pixels("狗")  # two empty boxes would be equal


def test_a_character_that_no_font_has_is_reported_and_still_drawn(monkeypatch):
    monkeypatch.setattr(typefaces, "_system_files", list)
    assert not typefaces.missing_letters("Żółć, ёж, θ ✓\n")
    assert typefaces.missing_letters("a𓀀 𓀀") == "𓀀"
    assert fonts.render("𓀀", "mono", 20, WHITE).get_bounding_rect().width


@pytest.mark.parametrize("code", [pytest.param("en", marks=pytest.mark.slow), "ru"])
def test_the_first_frame_does_not_list_the_computers_fonts(code):
    script = f"""
import mark1.cli, pygame.sysfont
try: mark1.cli.main(["panel", "tiny", "--lang", "{code}", "--screenshot", "p.png"])
except SystemExit as stop: assert not stop.code
print(len(pygame.sysfont.Sysfonts))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split()[-1] == "0"


def test_wrapped_chinese_keeps_within_its_room():
    text = "感知机从例子中学习" * 8
    lines = wrap(PygameCanvas.off_screen((10, 10)), text, 20, 300)
    assert "".join(lines) == text
    assert max(map(len, lines)) <= 300 / 20
