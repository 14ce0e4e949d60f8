"""Which scene is on show. The plane and the word scene are each made when first opened."""

from enum import StrEnum
from typing import TYPE_CHECKING

from .plane import Plane

if TYPE_CHECKING:
    from .word_scene import WordScene


class Scene(StrEnum):
    MACHINE = "machine"
    PLANE = "plane"
    WORD = "word"


class Scenes:
    def __init__(self) -> None:
        self.current = Scene.MACHINE
        self._plane: Plane | None = None
        self._word_scene: WordScene | None = None

    @property
    def has_plane(self) -> bool:
        return self._plane is not None

    @property
    def has_word_scene(self) -> bool:
        return self._word_scene is not None

    @property
    def plane(self) -> Plane:
        if self._plane is None:
            raise LookupError("The plane has not been opened.")
        return self._plane

    @property
    def word_scene(self) -> "WordScene":
        if self._word_scene is None:
            raise LookupError("The word scene has not been opened.")
        return self._word_scene

    def open(self, scene: Scene) -> None:
        if scene is Scene.PLANE and self._plane is None:
            self._plane = Plane()
        if scene is Scene.WORD and self._word_scene is None:
            from .word_scene import WordScene

            self._word_scene = WordScene()
        self.current = scene

    def discard_word_scene(self) -> None:
        self._word_scene = None
