"""What every checked file has in common: values as people type them, and errors in plain words."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, ClassVar, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, field_validator

from ..errors import Mark1Error, nearest
from .own_parts import as_setting

GROUPED_DIGITS = re.compile(r"[-+]?[1-9]\d{0,2}([.,'’\s]\d{3})+")  # 1,000 or 1.000 or 1 000
DECIMAL_COMMA = re.compile(r"[-+]?\d*,\d+([eE][-+]?\d+)?")
NO_SPACE = re.compile(r"([A-Za-z_][\w.]*)(?::| ?= ?)(?![/\\])(\S.*)")  # seed:3 or seed=3, but not C:\ or http://

# What a value should have been, for each kind of error that pydantic reports.
EXPECTED = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_from_float": "a whole number",
    "int_parsing_size": "a whole number of fewer digits",
    "float_parsing": "a number",
    "float_type": "a number",
    "finite_number": "a finite number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "one piece of text. Put it in quotes if it holds a colon or a bracket",
    "string_unicode": "valid Unicode text",
    "list_type": "a list, such as [a, b]",
    "dict_type": "a section of keys",
    "model_type": "a section of keys",
    "greater_than": "greater than {gt:,}",
    "greater_than_equal": "greater than or equal to {ge:,}",
    "less_than": "less than {lt:,}",
    "less_than_equal": "less than or equal to {le:,}",
    "too_short": "a list of at least {min_length:,}",
    "too_long": "a list of at most {max_length:,}",
    "string_too_short": "text of length {min_length:,} or more",
    "string_too_long": "text of length {max_length:,} or less",
}


class InvalidValue(Mark1Error):
    """A mistake in a key or its value. `place` says where it was given, and `problem` what is wrong."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}")
        self.place = place
        self.problem = problem

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        """Lets the error travel back from a worker process."""
        return type(self), (self.place, self.problem)


def key(default: Any, meaning: str, least: float | None = None, most: float | None = None) -> Any:
    return Field(default, description=meaning, ge=least, le=most)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)
    not_keys: ClassVar[dict[str, str]] = {}  # what people look for here in vain, with what to tell them

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, value: Any, info: ValidationInfo) -> Any:
        """YAML reaches here as text, so that only the key's type decides what `no` or `010` means."""
        kind = cls.model_fields[str(info.field_name)].annotation
        if str(info.field_name).startswith("own_"):
            return as_setting(value)
        if hasattr(value, "tolist"):  # numpy, from a script
            value = value.tolist()
        if not isinstance(value, str):
            return value
        if type(None) in get_args(kind) and value.lower() in ("", "~", "null"):
            return None
        if get_origin(kind) is Literal:
            return value.strip().lower()
        if get_origin(kind) is list:
            return [item.strip() for item in value.split(",") if item.strip()]
        if kind in (int, int | None):
            return _whole_number(value.strip().replace("−", "-"))
        if kind in (float, float | None):
            return value.replace("−", "-")
        return value


def _whole_number(text: str) -> str | float:
    if GROUPED_DIGITS.fullmatch(text):
        digits = re.sub(r"[^-\d]", "", text)
        if re.fullmatch(r"[-+]?\d+[.,]000", text):
            raise ValueError(f"'{text}' is ambiguous. Write {digits} or {text[:-4]}, with no separator.")
        raise ValueError(f"'{text}' should be a whole number with no separators, such as {digits}.")
    if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+", text):
        return float(text)
    return text


def check_list_of_numbers(items: Sequence[object]) -> None:
    """In a list with commas, a thousand written as 1,000 would be read as a one and a zero."""
    for first, second in pairwise(items):
        if re.fullmatch(r"[1-9]\d{0,2},0\d\d", f"{first},{second}"):
            raise Mark1Error(f"'{first},{second}' is ambiguous. Write {first}{second} if it is one number.")


def spacing_advice(text: object) -> str | None:
    """YAML takes `seed:3` for one word. Returns the fix, if the text looks like that."""
    if isinstance(text, str) and (match := NO_SPACE.fullmatch(text)):
        return f"Put a colon and a space after the key, as in '{match[1]}: {match[2][:40]}'."
    return None


S = TypeVar("S", bound=BaseModel)


def checked(model: type[S], values: Mapping[str, Any], where: Callable[[str], str]) -> S:
    """Builds `model`, or raises a message that starts with `where(key)`: the file and line of the key."""
    try:
        return model.model_validate(values)
    except ValidationError as errors:
        # A misspelt key also shows as a missing one, and the misspelling is the cause.
        unknown_keys = [error for error in errors.errors() if error["type"] == "extra_forbidden"]
        error = (unknown_keys or errors.errors())[0]
        key = ".".join(map(str, error["loc"]))
        raise InvalidValue(where(key), _explain(model, key, error)) from None


def _explain(model: type[BaseModel], key: str, error: Mapping[str, Any]) -> str:
    kind = error["type"]
    details = error.get("ctx", {})
    if kind == "extra_forbidden":
        return f"unknown key '{key}'. {_advice_on_key(model, error['loc'])}"
    if kind == "missing":
        return f"the key '{key}' is missing."
    if kind == "value_error":
        return f"{key}: {details['error']}" if key else str(details["error"])

    value = error["input"]
    shown = f"{key or 'the whole'} is {_shown(value)}"
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", details["expected"])
        return f"{shown}. {nearest(str(value), choices)}"
    if kind == "float_parsing" and DECIMAL_COMMA.fullmatch(str(value)):
        return f"{shown}, with a comma. Write decimals with a point, as in {value.replace(',', '.')}."
    if kind in ("model_type", "dict_type") and (advice := spacing_advice(value)):
        return f"{shown}. {advice}"
    if kind in EXPECTED:
        return f"{shown}, but it should be {EXPECTED[kind].format(**details)}."
    return f"{shown}, which is not allowed."


def _shown(value: object) -> str:
    if value is None or (isinstance(value, str) and not value):
        return "empty"
    if isinstance(value, int) and abs(value) >= 10**60:
        return "a number of over 60 digits"
    return f"{value!r:.60}"


def _advice_on_key(model: type[BaseModel], route: Sequence[str | int]) -> str:
    *parents, name = map(str, route)
    if advice := spacing_advice(name):
        return advice
    section = _section_at(model, parents)
    if advice := getattr(section, "not_keys", {}).get(name):
        return advice
    homes = [
        f"'{home}'"
        for home, field in model.model_fields.items()
        if name in getattr(field.annotation, "model_fields", ())
    ]
    if parents and name in model.model_fields:
        return f"It does not belong inside '{parents[0]}'. Check its indent."
    if homes and not parents:
        return f"It belongs in {' or '.join(homes)}."
    elsewhere = f" There is a key of that name in {' and '.join(homes)}." if homes else ""
    return nearest(name, section.model_fields) + elsewhere


def _section_at(model: type[BaseModel], route: Sequence[str]) -> type[BaseModel]:
    for name in route:
        if name in model.model_fields:
            annotation = model.model_fields[name].annotation
            for kind in (annotation, *get_args(annotation)):
                if get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, BaseModel):
                    model = kind
    return model
