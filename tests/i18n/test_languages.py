"""Choosing a language, and a teacher's own translation."""

import ctypes
import plistlib
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from mark1.cli import options
from mark1.config.experiment import load_settings
from mark1.console import operating
from mark1.console.actions import files
from mark1.console.actions.language import choose_language
from mark1.console.console import Console
from mark1.errors import Mark1Error
from mark1.i18n import catalogues, language, system_language
from mark1.i18n.language import _, ngettext
from mark1.training.trainer import Trainer

GERMAN = r"""msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgctxt "the name of this language, in this language"
msgid "English"
msgstr "Deutsch"

msgid "Language"
msgstr "Sprache wählen"

msgid "Showing {name}."
msgstr "Zeige {name}."

msgid "{count} slide"
msgid_plural "{count} slides"
msgstr[0] "ein Dia"
msgstr[1] "{count} Dias"
"""


def own_file(text=GERMAN, name="de.po", encoding="utf-8"):
    path = catalogues.own_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


@pytest.fixture
def no_variables(monkeypatch):
    for variable in system_language.VARIABLES:
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def console():
    return Console(Trainer.new(load_settings("tiny")), "tiny")


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "pl_PL@euro"}, "pl"),
        ({"LANG": "ru_RU.UTF-8", "LC_MESSAGES": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "uk:pl:ru"}, "pl"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "en_GB:ru"}, "en"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": ""}, "ru"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "../locale/ru"}, "en"),
    ],
)
def test_the_default_follows_the_environment(no_variables, monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    options.use_language(None)
    assert language.current() == expected


def test_the_default_follows_windows(no_variables, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0415)
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    options.use_language(None)
    assert language.current() == "pl"


def test_the_default_follows_macos(no_variables, monkeypatch, tmp_path):
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    options.use_language(None)
    assert language.current() == "en"
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["kk-KZ", "ru-KZ", "en"]}, fmt=plistlib.FMT_BINARY))
    options.use_language(None)
    assert language.current() == "ru"


def test_a_language_that_was_asked_for_outlasts_the_default():
    options.use_language("PL")
    options.use_language(None)
    assert language.current() == "pl"


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(Mark1Error, match=r"'klingon'.*en, pl, ru"):
        catalogues.choose("klingon")


def test_a_bundled_language_needs_no_babel():
    script = """
import sys
from mark1.i18n import catalogues
catalogues.choose("ru")
catalogues.available()
print("babel" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.parametrize("text", [GERMAN, "\ufeff" + GERMAN.replace("\n", "\r\n"), GERMAN.replace("UTF-8", "CHARSET")])
def test_a_teachers_file_is_found_however_it_was_saved(monkeypatch, text):
    own_file(text)
    monkeypatch.setenv("LANGUAGE", "de_AT.UTF-8")
    options.use_language(None)
    assert _("Language") == "Sprache wählen"
    assert [ngettext("{count} slide", "{count} slides", count) for count in (1, 2)] == ["ein Dia", "{count} Dias"]
    assert _("Not in the file.") == "Not in the file."


def test_a_named_file_stays_in_the_menu(console):
    Path("my draft.po").write_text(GERMAN, "utf-8")
    catalogues.choose("my draft.po")
    for name, title in [("English", "Language"), ("Deutsch", "Sprache wählen")]:
        choose_language(console)
        operating.choose(console, [option.label for option in console.dialogs.current.options].index(name))
        assert _("Language") == title


@pytest.mark.parametrize(
    "wrong",
    [
        "{nme}",
        "{name.__class__}",
        "{name[0]}",
        "{name!r}",
        "{name:>999999999}",
        "{name:{name}}",
        "{}",
        "{name",
        "}",
        "",
    ],
)
def test_a_wrong_placeholder_leaves_that_message_in_english(wrong):
    own_file(GERMAN.replace("Zeige {name}", f"Zeige {wrong}"))
    with pytest.warns(UserWarning, match=r"de\.po, line 14"):
        catalogues.choose("de")
    assert _("Showing {name}.").format(name="x") == "Showing x."
    assert _("Language") == "Sprache wählen"


def test_a_wrong_placeholder_in_a_plural_leaves_it_in_english():
    own_file(GERMAN.replace("{count} Dias", "{count.real} Dias"))
    with pytest.warns(UserWarning, match="placeholders"):
        catalogues.choose("de")
    assert ngettext("{count} slide", "{count} slides", 2) == "{count} slides"


@pytest.mark.parametrize("rule", ["1/(n-7)", "n"])
def test_a_rule_for_plurals_that_fails_gives_english(rule):
    own_file(GERMAN.replace("(n != 1)", rule))
    catalogues.choose("de")
    assert ngettext("{count} slide", "{count} slides", 7) == "{count} slides"


def test_an_empty_plural_form_is_not_shown_as_nothing():
    own_file(GERMAN.replace("{count} Dias", ""))
    catalogues.choose("de")
    assert ngettext("{count} slide", "{count} slides", 2) == "{count} slides"


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        (GERMAN, "cp1252", "UTF-8"),
        (GERMAN, "utf-16", "UTF-8"),
        ("", "utf-8", "no messages"),
        (GERMAN + "Guten Tag\n", "utf-8", "line 21"),
        (GERMAN.replace('"Sprache wählen"', "Sprache wählen"), "utf-8", "line 12"),
        (GERMAN.replace('"Sprache wählen"', '"Sprache wählen'), "utf-8", "line 12"),
        (GERMAN.replace("(n != 1)", "exit()"), "utf-8", "Plural-Forms"),
    ],
    ids=range(7),
)
def test_a_damaged_file_is_named_and_does_not_stop_the_panel(monkeypatch, text, encoding, cause):
    own_file(text, encoding=encoding)
    with pytest.raises(Mark1Error, match=rf"de\.po.*{cause}"):
        catalogues.choose("de")
    monkeypatch.setenv("LANGUAGE", "de:pl")
    with pytest.warns(UserWarning, match=cause):
        options.use_language(None)
        assert [each.code for each in catalogues.available()] == ["en", "pl", "ru"]
    assert language.current() == "pl"


def test_a_teacher_starts_a_translation_with_a_command(cli):
    assert cli("languages", "--new", "uk").status == 0
    path = catalogues.own_folder() / "uk.po"
    text = path.read_text("utf-8")
    assert "nplurals=3" in text and "msgstr[2]" in text
    path.write_text(text.replace('msgid "Language"\nmsgstr ""', 'msgid "Language"\nmsgstr "Мова"'), "utf-8")
    assert cli("languages", "--new", "uk").refused("--overwrite")
    assert cli("languages", "--new", "../x").refused("not the code")
    assert "українська" in cli("languages").out
    catalogues.choose("uk")
    assert _("Language") == "Мова"


def test_the_menu_names_each_language_in_itself_and_says_who_wrote_it(console):
    choose_language(console)
    details = {option.label: option.detail for option in console.dialogs.current.options}
    assert list(details) == ["English", "Polski", "Русский"]
    assert "model-written" in details["Polski"] and "model-written" in details["Русский"]


@pytest.mark.parametrize(("code", "expected"), [("en", "12,345.7"), ("ru", "12\xa0345,7"), ("pl", "12\xa0345,7")])
def test_numbers_have_the_languages_separators(code, expected):
    catalogues.choose(code)
    assert language.number(12345.67, 1) == expected


def test_an_error_from_below_is_framed_on_the_panel_and_english_in_the_terminal(console, cli):
    Path("broken.png").write_bytes(b"not a picture")
    operating.attempt(console, lambda: files.drop(console, "broken.png"))
    english = console.messages.text
    catalogues.choose("ru")
    operating.attempt(console, lambda: files.drop(console, "broken.png"))
    assert console.messages.text == f"Не получилось. Причина (по-английски): {english}"
    operating.attempt(console, lambda: files.drop(console, "notes.docx"))
    assert "по-английски" not in console.messages.text
    assert cli("panel", "--lang", "ru", "--load", "gone.mark1").err.isascii()
