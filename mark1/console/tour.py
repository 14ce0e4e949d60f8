"""Left alone, the panel shows off what it has learned, zeroes itself and takes the next task."""

from ..i18n.language import _
from .actions import files, run
from .console import Console

TASKS = ("demo", "letters", "alphabet")
SLIDE_SECONDS = 1.2
SLIDES_SHOWN = 6


def go_on(console: Console) -> None:
    if console.playback.running or console.motion < 1:
        return
    if not console.playback.finished:  # the dials have just come to zero
        following = (TASKS.index(console.task) + 1) % len(TASKS)
        files.open_task(console, TASKS[following])
        return
    turn = int(console.playback.seconds_since_finish / SLIDE_SECONDS)
    if turn > SLIDES_SHOWN:
        run.zero(console)
        console.say(_("Zeroing the memory for the next task. Touch anything to take over."))
    elif turn:
        _show_slide(console, turn - 1)


def _show_slide(console: Console, turn: int) -> None:
    test_slides = console.trainer.data.test
    slides = test_slides if len(test_slides) else console.slides
    number = turn * len(slides) // SLIDES_SHOWN
    if (slides.light[number] != console.monitor.shown.light).any():
        console.show(slides.light[number], slides.picture(number))
