"""A curator's file, checked. Its pictures are read here too, so that no mistake waits for a visitor."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, ClassVar

import numpy as np
from pydantic import BeforeValidator, Field, field_validator

from ..config.experiment import built_ins, check_path
from ..config.schema import InvalidValue, Section, checked
from ..config.yamlfile import Document, read_yaml
from ..console.controls import CONTROLS
from ..console.exhibit import IDLE_SECONDS, Exhibit, OwnCard, Wordings
from ..console.offers import LESSON_CONTROLS
from ..console.views import ViewName
from ..errors import Mark1Error, nearest
from ..i18n import catalogues
from . import pictures

ANY_LANGUAGE = ""  # stands for a language's code, when a text is given only once
LONGEST_TITLE = 60  # letters. A phone's sign has no room for more
LONGEST_TEXT = 2000
MOST_CARDS = 20
LEAST_IDLE_SECONDS = 10  # a shorter wait would end the visit of somebody who is reading
MOST_IDLE_SECONDS = 24 * 60 * 60
LIGHT_INK = 200  # of 255. A picture that is lighter than this would not show on white

SIMPLE_VIEWS_KEYS = {"inside", "again"}  # these are not in the table of controls
WAYS_OUT = {"close", *LESSON_CONTROLS} - {"results"}
# The keys by which a visitor comes back to each view.
WAYS_BACK = {"simple": ["simple"], "room": ["room"], "machine": ["inside"], "unit": ["inside", "close-up"]}


def _by_language(text: object) -> object:
    if isinstance(text, list):
        raise ValueError("it should be a text, or one text for each language. Put a text with brackets in quotes.")
    return {ANY_LANGUAGE: text} if isinstance(text, str) else text


Text = Annotated[Wordings, BeforeValidator(_by_language)]


class CardSection(Section):
    title: Text = Field(default_factory=dict)
    text: Text = Field(default_factory=dict)
    picture: str | None = None


class ExhibitFile(Section):
    not_keys: ClassVar[dict[str, str]] = {
        "kiosk": "Add --kiosk to the command, or ?kiosk to the site's address.",
        "idle": "Did you mean 'idle_seconds'?",
    }

    title: Text = Field(default_factory=dict)
    logo: str | None = None
    machine: str | None = None
    view: str | None = None
    languages: list[str] = Field(default_factory=list)
    cards: list[CardSection] = Field(default_factory=list, max_length=MOST_CARDS)
    idle_seconds: int | None = Field(None, ge=LEAST_IDLE_SECONDS, le=MOST_IDLE_SECONDS)
    hide: list[str] = Field(default_factory=list)

    @field_validator("view")
    @classmethod
    def _is_a_view(cls, name: str | None) -> str | None:
        if name and name.lower() not in WAYS_BACK:
            raise ValueError(f"there is no view '{name}'. {nearest(name, WAYS_BACK)}")
        return name and name.lower()


def read_exhibit(path: Path) -> tuple[Exhibit, Document]:
    """The document can name the line of a key, for a mistake that shows only when the machine is opened."""
    document = read_yaml(path, may_be_empty=True)
    file = checked(ExhibitFile, document.values, document.where)
    view = ViewName(file.view or ViewName.SIMPLE)
    languages = [_language(document, f"languages.{place}", code) for place, code in enumerate(file.languages)]
    hidden = {_key_to_hide(document, f"hide.{place}", name.lower(), view) for place, name in enumerate(file.hide)}
    if len(set(languages)) == 1:
        hidden.add("language")
    exhibit = Exhibit(
        title=_title(document, "title", file.title),
        logo=_picture(document, "logo", file.logo),
        machine=_machine(document, file.machine),
        view=view,
        languages=tuple(dict.fromkeys(languages)),
        cards=tuple(_card(document, f"cards.{place}", card) for place, card in enumerate(file.cards)),
        idle_seconds=file.idle_seconds or IDLE_SECONDS,
        hidden=frozenset(hidden),
    )
    return exhibit, document


def is_saved_machine(machine: str) -> bool:
    return machine.lower().endswith(".mark1")


@contextmanager
def blaming(document: Document, key: str) -> Iterator[None]:
    """A mistake that is found meanwhile is said to be in this key, on its line."""
    name = next(
        part for part in reversed(key.split(".")) if part in ExhibitFile.model_fields | CardSection.model_fields
    )
    try:
        yield
    except Mark1Error as error:
        raise InvalidValue(document.where(key), f"{name}: {error}") from None


def _language(document: Document, key: str, code: str) -> str:
    with blaming(document, key):
        if known := catalogues.known_code(code):
            return known
        raise Mark1Error(f"there is no translation into '{code}'. Choose from: {', '.join(catalogues.files())}.")


def _key_to_hide(document: Document, key: str, name: str, view: ViewName) -> str:
    names = sorted(CONTROLS.keys() | SIMPLE_VIEWS_KEYS)
    with blaming(document, key):
        if name not in names:
            raise Mark1Error(f"there is no key '{name}'. {nearest(name, names)}")
        if name in WAYS_OUT:
            raise Mark1Error(
                f"without '{name}', a visitor could be stuck in a lesson or a menu. Hide 'lessons' instead."
            )
        if name in WAYS_BACK[view]:
            raise Mark1Error(f"without '{name}', a visitor could not come back to the opening view, '{view}'.")
    return name


def _card(document: Document, key: str, card: CardSection) -> OwnCard:
    title = _title(document, f"{key}.title", card.title)
    text = _wordings(document, f"{key}.text", card.text, LONGEST_TEXT)
    if not (title or text or card.picture):
        raise InvalidValue(document.where(key), "this card is empty. Give it a title, a text or a picture.")
    return OwnCard(title, text, _picture(document, f"{key}.picture", card.picture))


def _title(document: Document, key: str, given: Wordings) -> Wordings:
    on_one_line = {code: " ".join(text.split()) for code, text in given.items()}
    return _wordings(document, key, on_one_line, LONGEST_TITLE)


def _wordings(document: Document, key: str, given: Wordings, longest: int) -> Wordings:
    wordings = {}
    for code, typed in given.items():
        place = f"{key}.{code}"
        known = code and _language(document, place, code)
        text = unicodedata.normalize("NFC", typed.strip().replace("\t", " "))
        with blaming(document, place):
            if len(text) > longest:
                raise Mark1Error(f"it has {len(text):,} letters, and there is room for {longest:,}.")
            if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text.replace("\n", "")):
                raise Mark1Error("in double quotes, a backslash starts a special character. Use single quotes.")
        if text:
            wordings[known] = text
    return wordings


def _machine(document: Document, name: str | None) -> str:
    if not name or name.lower() in built_ins():
        return (name or "").lower()
    path = _beside(document, "machine", name)
    with blaming(document, "machine"):
        if not path.is_file():
            raise Mark1Error(f"'{name}' is neither a file nor a built-in. {nearest(name, built_ins())}")
    return str(path)


def _picture(document: Document, key: str, name: str | None) -> np.ndarray | None:
    if not name:
        return None
    path = _beside(document, key, name)
    with blaming(document, key):
        if path.suffix.lower() in (".svg", ".eps", ".pdf", ".ai"):
            raise Mark1Error(f"{name}: a drawing of this kind cannot be shown. Export it as a PNG picture.")
        pixels = pictures.read_file(path.parent, path.name)
        if pixels.shape[2] == 3:  # a site's, which has its backing already
            return pixels
        if not pixels[:, :, 3].any():
            raise Mark1Error(f"{name}: all of it is transparent.")
    return _on_a_backing(pixels)


def _on_a_backing(pixels: np.ndarray) -> np.ndarray:
    """What is transparent becomes white, or else black if the rest is light, as a logo for dark walls is."""
    colours, opacity = pixels[:, :, :3], pixels[:, :, 3:] / 255
    is_light = np.average(colours.mean(axis=2), weights=opacity[:, :, 0]) > LIGHT_INK
    backing = 0 if is_light else 255
    return np.rint(colours * opacity + backing * (1 - opacity)).astype(np.uint8)


def _beside(document: Document, key: str, name: str) -> Path:
    check_path(document, key, name)
    return Path(document.name).absolute().parent / name.replace("\\", "/")
