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
    plane: Plane
    word_scene: "WordScene"

    def __init__(self) -> None:
        self.current = Scene.MACHINE
        self.opened: set[Scene] = set()

    def open(self, scene: Scene, afresh: bool = False) -> None:
        is_new = afresh or scene not in self.opened
        if is_new and scene is Scene.PLANE:
            self.plane = Plane()
        if is_new and scene is Scene.WORD:
            from .word_scene import WordScene

            self.word_scene = WordScene()
        self.opened.add(scene)
        self.current = scene
