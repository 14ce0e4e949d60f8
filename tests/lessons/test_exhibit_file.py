"""A curator's file: what it gives, and how each mistake is named."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mark1.console.exhibit import worded
from mark1.console.views import ViewName
from mark1.errors import Mark1Error
from mark1.i18n import catalogues
from mark1.lessons.exhibit_file import read_exhibit


def exhibit_of(text):
    Path("hall").mkdir(exist_ok=True)
    Path("hall/exhibit.yaml").write_text(text, "utf-8")
    return read_exhibit(Path("hall/exhibit.yaml"))[0]


def logo_from(image, name):
    Path("hall/art").mkdir(parents=True, exist_ok=True)
    image.save(Path("hall/art", name))
    return exhibit_of(f"logo: art\\{name}").logo


@pytest.mark.parametrize("text", ["", "# later\n", "title:\nlogo:\nmachine:\nview:\ncards:\nhide:\nidle_seconds:\n"])
def test_every_key_is_optional(text):
    exhibit = exhibit_of(text)
    assert (exhibit.title, exhibit.logo, exhibit.machine, exhibit.view) == ({}, None, "", ViewName.SIMPLE)
    assert (exhibit.languages, exhibit.cards, exhibit.idle_seconds, exhibit.hidden) == ((), (), 60, frozenset())


def test_a_text_follows_the_language_and_falls_back_on_the_first():
    exhibit = exhibit_of("title: {PL: Sala, en-GB: Hall}\ncards:\n- text: No, {name} & 1960\n")
    assert worded(exhibit.title) == "Hall" and worded(exhibit.cards[0].text) == "No, {name} & 1960"
    catalogues.choose("ru")
    assert worded(exhibit.title) == "Sala" and worded(exhibit.cards[0].title) == ""


def test_one_language_needs_no_key():
    assert exhibit_of("languages: pl").hidden == {"language"} and not exhibit_of("languages: pl, en").hidden


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("titel: Hall", "line 2: unknown key 'titel'. Did you mean 'title'?"),
        ("title: [Hall]", "line 2: title: it should be a text"),
        ("title: " + "long " * 20, "line 2: title: it has 99 letters"),
        ("title:\n  en: Hall\n  xx: Halle", "line 4: title: there is no translation into 'xx'"),
        ("view: rom", "line 2: view: there is no view 'rom'"),
        ("machine: welcom", "line 2: machine: 'welcom' is neither a file nor a built-in. Did you mean 'welcome'?"),
        ("languages:\n- en\n- xx", "line 4: languages: there is no translation into 'xx'"),
        ("idle_seconds: 2", "line 2: idle_seconds is '2'"),
        ("kiosk: true", "Add --kiosk"),
        ("hide:\n- why\n- lesson", "line 4: hide: there is no key 'lesson'. Did you mean 'lessons'?"),
        ("hide: leave", "line 2: hide: without 'leave'"),
        ("hide: [simple]", "could not come back to the opening view"),
        ("view: machine\nhide: [inside]", "could not come back to the opening view"),
        ("logo: gone.png", "line 2: logo: gone.png: cannot be read"),
        ("logo: exhibit.yaml", "line 2: logo: exhibit.yaml: not a picture"),
        ("logo: logo.svg", "Export it as a PNG"),
        ('logo: "art\\new.png"', "line 2: logo is in double quotes"),
        ("cards:\n- text: a\n- title: b\n  picture: gone.jpg", "line 5: picture: gone.jpg: cannot be read"),
        ("cards:\n- text: a\n- title:", "line 4: this card is empty"),
        ("cards:\n- txt: a", "line 3: unknown key 'cards.0.txt'. Did you mean 'text'?"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, words):
    with pytest.raises(Mark1Error) as mistake:
        exhibit_of(f"# Ours\n{text}\n")
    assert words in str(mistake.value) and "exhibit.yaml, line" in str(mistake.value)


@pytest.mark.parametrize(("ink", "backing"), [(20, 255), (255, 0)])
def test_a_transparent_logo_gets_a_backing_that_it_shows_on(ink, backing):
    image = Image.new("RGBA", (20, 10), (90, 90, 90, 0))
    image.paste((ink, ink, ink, 255), (5, 2, 15, 8))
    logo = logo_from(image, "logo.png")
    assert logo[0, 0].tolist() == [backing] * 3 and logo[5, 10].tolist() == [ink] * 3


def test_a_huge_logo_for_print_is_scaled_down_and_keeps_its_colour():
    logo = logo_from(Image.new("CMYK", (3000, 1000), (0, 255, 255, 0)), "logo.jpg")
    assert logo.shape == (200, 600, 3) and np.allclose(logo, (255, 0, 0), atol=3)


def test_a_logo_that_is_blank_or_cut_short_is_refused():
    with pytest.raises(Mark1Error, match="all of it is transparent"):
        logo_from(Image.new("RGBA", (9, 9)), "logo.png")
    logo_from(Image.effect_noise((99, 99), 50), "logo.png")
    Path("hall/art/logo.png").write_bytes(Path("hall/art/logo.png").read_bytes()[:900])
    with pytest.raises(Mark1Error, match=r"line 1: logo: logo\.png: cannot be read as a picture"):
        exhibit_of("logo: art/logo.png")
