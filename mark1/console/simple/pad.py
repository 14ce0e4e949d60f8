"""The pad. It decides whether a stroke begins another drawing, and when the machine should see the new ink."""

import math

import numpy as np

from ..sketch import Place, Sketch, Stroke

DRYING_SECONDS = 3.0  # after the pen is lifted; then the next stroke begins a new drawing
SMALL_DRYING_SECONDS = 8.0  # for a drawing that leaves room for more, such as the first wheel of a bicycle
SMALL = 0.4  # of the pad's side, in width or in height
SHORTEST_STROKE = 0.012  # a mouse reports hundreds of tiny moves a second
MOST_STROKES = 600
LOOKING_SECONDS = 0.08  # between two looks under a moving pen, so that the ink keeps up


class Pad:
    def __init__(self, sketch: Sketch | None = None) -> None:
        self.sketch = sketch
        self.pen: Place | None = None  # where it is, while it is down
        self._seconds_to_dry = 0.0
        self._ink_is_unseen = False
        self._seconds_since_look = LOOKING_SECONDS

    @property
    def dry(self) -> bool:
        """Whether the drawing is over. The view shows that by dimming its ink."""
        return self.pen is None and self._seconds_to_dry <= 0

    def put_pen_down(self, place: Place) -> None:
        if self.sketch is None or self.dry or len(self.sketch.strokes) >= MOST_STROKES:
            self.sketch = Sketch()
        self.pen = place
        self.sketch.add(Stroke(place, place))
        self._ink_is_unseen = True

    def move_pen(self, place: Place) -> bool:
        """Returns whether that added any ink."""
        if self.pen is None or self.sketch is None:
            return False
        if math.dist(self.pen, place) < SHORTEST_STROKE or len(self.sketch.strokes) >= MOST_STROKES:
            return False
        self.sketch.add(Stroke(self.pen, place))
        self.pen = place
        self._ink_is_unseen = True
        return True

    def take_new_ink(self) -> Sketch | None:
        """The drawing, if it is time that the machine saw it again."""
        too_soon = self.pen is not None and self._seconds_since_look < LOOKING_SECONDS
        if too_soon or not self._ink_is_unseen:
            return None
        self._ink_is_unseen = False
        self._seconds_since_look = 0.0
        return self.sketch

    def lift_pen(self) -> None:
        if self.pen is not None:
            self.pen = None
            self._seconds_to_dry = SMALL_DRYING_SECONDS if self._leaves_room() else DRYING_SECONDS

    def keep_wet(self) -> None:
        if not self.dry:
            self._seconds_to_dry = max(self._seconds_to_dry, DRYING_SECONDS)

    def end_drawing(self) -> None:
        self.pen = None
        self._seconds_to_dry = 0.0

    def wait(self, seconds: float) -> bool:
        """Lets time pass, and returns whether the ink has just dried."""
        was_dry = self.dry
        self._seconds_to_dry -= seconds
        self._seconds_since_look += seconds
        return self.dry and not was_dry

    def _leaves_room(self) -> bool:
        if self.sketch is None or self.sketch.is_a_dot:
            return False
        ends = [stroke.end for stroke in self.sketch.strokes]
        return bool(np.ptp(ends, axis=0).min() < SMALL)
