"""Left alone, the panel shows off what it has learned, zeroes itself and takes the next task."""

from . import keeping, running
from .console import Console

TASKS = ("demo", "letters", "alphabet")
SLIDE_SECONDS = 1.2
SLIDES_SHOWN = 6


def go_on(console: Console) -> None:
    if console.running or console.motion < 1:
        return
    if not console.finished:  # the dials have just come to zero
        keeping.open_task(console, TASKS[(TASKS.index(console.task) + 1) % len(TASKS)])
        return
    turn = int(console.idle / SLIDE_SECONDS)
    if turn > SLIDES_SHOWN:
        running.zero(console)
        console.say("Zeroing the memory for the next task. Touch anything to take over.")
    elif turn:
        slides = console.trainer.data.test if len(console.trainer.data.test) else console.slides
        number = (turn - 1) * len(slides) // SLIDES_SHOWN
        if (slides.light[number] != console.shown.light).any():
            console.show(slides.light[number], slides.picture(number))
