"""What every checked file has in common: values as people type them, and errors in plain words."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, field_validator

from ..errors import Mark1Error, nearest


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, value: Any, info: ValidationInfo) -> Any:
        """YAML reaches here as text, so that only the key's type decides what `no` or `010` means."""
        kind = cls.model_fields[str(info.field_name)].annotation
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
        if kind is int and "e" in value.lower():
            try:
                return float(value)
            except ValueError:
                return value
        return value


S = TypeVar("S", bound=BaseModel)


def checked(model: type[S], values: Mapping[str, Any], where: Callable[[str], str]) -> S:
    """Builds `model`, or raises a message that starts with `where(key)`: the file and line of the key."""
    try:
        return model.model_validate(values)
    except ValidationError as errors:
        # A misspelt key also shows as a missing one, and the misspelling is the cause.
        error = min(errors.errors(), key=lambda e: e["type"] != "extra_forbidden")
        key = ".".join(map(str, error["loc"]))
        raise Mark1Error(f"{where(key)}: {_explain(model, key, error)}") from None


def _explain(model: type[BaseModel], key: str, error: Any) -> str:
    *parents, name = error["loc"] or ("",)
    section = model
    for parent in parents:
        if parent in section.model_fields:
            kind = section.model_fields[parent].annotation
            inner = [k for k in (kind, *get_args(kind)) if isinstance(k, type) and issubclass(k, BaseModel)]
            section = inner[0] if inner else section
    if error["type"] == "extra_forbidden":
        homes = [home for home, keys in _keys_by_section(model).items() if name in keys]
        hint = f"It belongs in '{homes[0]}'." if homes else nearest(str(name), section.model_fields)
        return f"unknown key '{key}'. {hint}"
    if error["type"] == "missing":
        return f"the key '{key}' is missing."
    if error["type"] == "value_error":
        return f"{key}: {error['ctx']['error']}" if key else str(error["ctx"]["error"])
    shown = f"{key} is {error['input']!r:.60}"
    if error["type"] == "model_type":
        return f"{shown}, but it should be a section of keys."
    if error["type"] == "literal_error" and name in section.model_fields:
        return f"{shown}. {nearest(str(error['input']), get_args(section.model_fields[name].annotation))}"
    return f"{shown}, but {error['msg'].replace('Input should', 'it should').split(', unable')[0]}."


def _keys_by_section(model: type[BaseModel]) -> dict[str, list[str]]:
    return {name: list(getattr(field.annotation, "model_fields", ())) for name, field in model.model_fields.items()}
