"""An estimator lists its parameters as a dataclass does, and their annotations say which values are allowed."""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, dataclass_transform, get_type_hints

import numpy as np
from pydantic import ConfigDict, Field, NonNegativeInt, TypeAdapter, ValidationError

from ..errors import Mark1Error

T = TypeVar("T")
Share = Annotated[float, Field(gt=0, lt=1)]
AboveOne = Annotated[float, Field(gt=1)]
Switch = bool | Literal[0, 1]
ErrorLimit = NonNegativeInt | None
Seed = int | np.random.RandomState | None
STRICT = ConfigDict(strict=True, allow_inf_nan=False, arbitrary_types_allowed=True)


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def with_parameters(estimator: type[T]) -> type[T]:
    """Makes the `__init__` that scikit-learn wants: it only stores the parameters that the class lists."""
    return dataclass(kw_only=True, eq=False, repr=False)(estimator)


def check_parameters(estimator: Any) -> None:
    for name, value in estimator.get_params(deep=False).items():
        plain = value.item() if isinstance(value, np.generic) else value
        try:
            _allowed(estimator.__class__, name).validate_python(plain)
        except ValidationError as refusal:
            wanted = " or ".join(error["msg"].removeprefix("Input should be ") for error in refusal.errors())
            raise Mark1Error(f"{name} is {value!r:.60}, but should be {wanted}.") from None


@cache
def _allowed(kind: type, name: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(kind, include_extras=True).get(name, Any), config=STRICT)
