"""Which scene is on show. The plane and the lectern are each made when first opened."""

from enum import StrEnum
from typing import TYPE_CHECKING

from .plane import Plane

if TYPE_CHECKING:
    from .word import Lectern


class Scene(StrEnum):
    MACHINE = "machine"
    PLANE = "plane"
    WORD = "word"


class Scenes:
    def __init__(self) -> None:
        self.current = Scene.MACHINE
        self._plane: Plane | None = None
        self._lectern: Lectern | None = None

    @property
    def has_plane(self) -> bool:
        return self._plane is not None

    @property
    def has_lectern(self) -> bool:
        return self._lectern is not None

    @property
    def plane(self) -> Plane:
        if self._plane is None:
            raise LookupError("The plane has not been opened.")
        return self._plane

    @property
    def lectern(self) -> "Lectern":
        if self._lectern is None:
            raise LookupError("The lectern has not been opened.")
        return self._lectern

    def open(self, scene: Scene) -> None:
        if scene is Scene.PLANE and self._plane is None:
            self._plane = Plane()
        if scene is Scene.WORD and self._lectern is None:
            from .word import Lectern

            self._lectern = Lectern()
        self.current = scene

    def discard_lectern(self) -> None:
        self._lectern = None
