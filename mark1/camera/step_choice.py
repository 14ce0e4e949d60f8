"""Chooses between the camera's plain steps and their compiled twins. Both give the same light."""

from ..speed import compiler
from .steps import PLAIN, Steps

WORTH_COMPILING = 15_000  # pictures. The plain camera takes about three seconds for so many


def steps_for(pictures: int) -> Steps:
    if pictures < WORTH_COMPILING or not compiler.available():
        return PLAIN
    from .compiled import COMPILED

    return COMPILED
