"""What a kiosk shows while it waits for a visitor: a slide of each class in turn."""

from ..console import Console

SHOWING_SECONDS = 2.5  # for each slide


class Slideshow:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._seconds_to_next = SHOWING_SECONDS
        self._shown = 0

    def advance(self, seconds: float) -> bool:
        """Returns whether it has put up a new slide."""
        self._seconds_to_next -= seconds
        trainer = self._console.trainer
        slides = trainer.data.test or self._console.slides
        if self._seconds_to_next > 0 or not len(slides):
            return False
        self._seconds_to_next = SHOWING_SECONDS
        self._shown += 1
        classes = sorted(set(slides.targets.tolist()))
        turn, place = divmod(self._shown, len(classes))
        of_that_class = slides.light[slides.targets == classes[place]]
        if trainer.pictures_are_gone:
            self._console.show(trainer.class_picture(classes[place]))
        else:
            self._console.show(of_that_class[turn % len(of_that_class)])
        return True
