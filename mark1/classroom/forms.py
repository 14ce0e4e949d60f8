"""What the pages may send, and how it is read."""

import unicodedata
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import Request

from ..console.student.records import Results
from .limits import LARGEST_REQUEST, LONGEST_CLASS_NAME, MOST_CLASSES, MOST_POINTS, Refusal

CLASS_HEADER = "Mark1-Class"
Share = Annotated[float, Field(ge=0, le=1)]
Line = Annotated[list[tuple[Share, Share]], Field(min_length=1, max_length=MOST_POINTS)]
# The page makes these up, so that it can safely send again a request whose reply was lost.
RandomKey = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
RowNumber = Annotated[int, Field(ge=1, lt=2**53)]
Form = TypeVar("Form", bound=BaseModel)


class Joining(BaseModel):
    code: str
    nickname: str
    token: RandomKey
    returning: bool = True  # if False, the student is asked before taking over a nickname that the teacher has freed


class Place(BaseModel):
    lesson: str = Field(max_length=200)
    step: int = Field(ge=1, le=1000)


class Presence(BaseModel):
    place: Place | None = None  # None outside a lesson


class Report(BaseModel):
    results: Results


class NewDrawing(BaseModel):
    key: RandomKey
    label: str
    lines: list[Line] = Field(min_length=1, max_length=MOST_POINTS)


class Plan(BaseModel):
    """What the teacher wants drawn. Whatever is left out stays as it is."""

    classes: list[str] | None = None
    hold: bool | None = None


class Host(BaseModel):
    host: str  # one of this computer's addresses


class Numbers(BaseModel):
    """Of drawings, of students, or of sets of drawings that were put away."""

    numbers: list[RowNumber]


async def read_body(request: Request, limit: int = LARGEST_REQUEST) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise Refusal(413, "too_large")
    return bytes(body)


async def read_form(request: Request, form: type[Form]) -> Form:
    try:
        return form.model_validate_json(await read_body(request))
    except ValidationError:
        raise Refusal(400, "malformed") from None


def token_of(request: Request) -> str:
    """Pages send it in a header. A cookie would also go with requests that some other site had made."""
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def check_class(request: Request, mark: str) -> bool:
    """Refuses a page that another class served at this address. Returns whether the page named its class at all."""
    named = request.headers.get(CLASS_HEADER)
    if named not in (None, mark):
        raise Refusal(503, "other_class")
    return named is not None


def tidy_class(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not (0 < len(name) <= LONGEST_CLASS_NAME and name.isprintable()):
        raise Refusal(400, "bad_class")
    return name


def tidy_classes(typed: list[str]) -> list[str]:
    names = [tidy_class(name) for name in typed if name.strip()]
    if len(names) > MOST_CLASSES:
        raise Refusal(400, "many_classes")
    if len({name.casefold() for name in names}) < len(names):
        raise Refusal(400, "same_classes")
    return names
