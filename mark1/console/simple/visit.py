"""One visitor's time at the simple view: what each touch means, and what they are told in return.

The drawing is the job of `pad.py`, changing the machine that of `teaching.py`, and its trials that of `learning.py`.
"""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from ...answering.explanation import Certainty, Explanation, Judgement
from ...hardware.trial import Trial
from ...i18n.language import _
from ...training.explaining import explain, judge
from .. import navigation
from ..actions import files, show
from ..console import Console
from ..dialogs import Entry
from ..events import Change
from ..host_requests import Switch
from ..operating import do_slow_work, operate
from ..page import OpenPage
from ..sketch import Place, Sketch
from ..views import ViewName
from .icons import light_of_slide, typical_slide
from .learning import Learning
from .pad import Pad
from .slideshow import Slideshow
from .teaching import Teaching


class News(Enum):
    """What has just happened. It lasts until the drawing changes."""

    CORRECTED = auto()
    NEW_CLASS = auto()
    ALREADY_RIGHT = auto()
    EXAMPLE = auto()  # a class was tapped with nothing drawn, and one of its slides is on show
    SHOWING_OFF = auto()
    DRAW_TO_TEACH = auto()
    DRAW_TO_ASK = auto()


class Visit:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.learning = Learning(console)
        self.teaching = Teaching(console, self.learning)
        self.pad = Pad()
        self.news: News | None = None
        self.subject = 0  # the number of the class that the news is about
        self.why: Explanation | None = None  # while that card is open
        self.class_page = 0
        self.touched = False
        self._slideshow = Slideshow(console)
        self._judged: tuple[Trial, Judgement] | None = None
        console.changes.listen(Change.MACHINE_REPLACED, self._follow_machine)
        console.changes.listen(Change.MACHINE_OPENED, self._begin_anew)
        console.changes.listen(Change.WORK_TAKEN_IN, self._follow_other_window)
        console.changes.listen(Change.VIEW_CHANGED, self._follow_view)
        self._follow_view()

    # Readings

    @property
    def has_drawing(self) -> bool:
        """Whether the machine is looking at something of the visitor's: a drawing, or a dropped picture."""
        monitor = self.console.monitor
        if self.console.viewfinder.gave(monitor.shown.light):
            return True
        return monitor.picture is not None and bool(monitor.shown.light.any()) and not (self.is_a_dot or self.page)

    @property
    def camera_is_on(self) -> bool:
        return Switch.WEBCAM in self.console.switches

    @property
    def page(self) -> OpenPage | None:
        """A dropped page with several marks on it. It is read, and cannot be taught as one drawing."""
        page = self.console.page
        return page if page and len(page.marks) > 1 else None

    @property
    def is_a_dot(self) -> bool:
        sketch = self.console.monitor.sketch
        return sketch is not None and sketch.is_a_dot

    @property
    def seen(self) -> Trial:
        """What the eye and the lamps show."""
        return self.learning.glimpse or self.console.monitor.shown

    @property
    def judgement(self) -> Judgement | None:
        """The answer to what is on the pad or, while it learns, to the slide that the eye shows."""
        trial = self.seen
        if not trial.light.any() or not self.console.trainer.classes or self.page:
            return None
        if self._judged is None or self._judged[0] is not trial:
            judgement = judge(self.console.trainer, trial)
            if self.is_a_dot and not self.learning.glimpse:  # the camera enlarges it into a blot
                judgement = replace(judgement, shares=0 * judgement.shares, certainty=Certainty.UNSURE)
            self._judged = trial, judgement
        return self._judged[1]

    @property
    def own_classes(self) -> list[str]:
        return self.teaching.own_classes

    @property
    def can_name(self) -> bool:
        return self.news is News.NEW_CLASS

    @property
    def card_is_open(self) -> bool:
        return bool(self.console.dialogs.current or self.why)

    # Time

    def tick(self, seconds: float) -> None:
        console = self.console
        console.viewfinder.hold(self.learning.under_way or self.card_is_open)
        if console.viewfinder.take_change():  # so the next tap is no change of mind
            self._forget_news()
        if console.slow_work:
            do_slow_work(console)
            return
        if console.messages.age(seconds):
            console.redraw()
        if self.learning.under_way:
            self.learning.advance(seconds)
        elif console.kiosk and not self.touched and self._slideshow.advance(seconds):
            self._tell(News.SHOWING_OFF)
        if self.pad.wait(seconds):
            console.redraw()

    def notice_touch(self) -> None:
        """Comes before anything that the visitor does."""
        self.touched = True
        self.learning.finish()
        self.console.messages.clear()
        if self.news is News.SHOWING_OFF:
            self.clear()

    # Drawing

    def put_pen_down(self, place: Place) -> None:
        self.console.switches.turn_off(Switch.WEBCAM)
        self.console.set_page(None)
        self.pad.put_pen_down(place)
        self._forget_news()

    def move_pen(self, place: Place) -> None:
        if self.pad.move_pen(place):
            self.console.redraw()

    def look_at_pad(self) -> None:
        if sketch := self.pad.take_new_ink():
            self._show_sketch(sketch)

    def change_ink(self) -> None:
        self.console.monitor.next_ink()
        self._forget_news()
        if self.pad.sketch:
            self._show_sketch(self.pad.sketch)
        self.console.redraw()

    def clear(self) -> None:
        self.pad = Pad()
        self._forget_news()
        self.console.switches.turn_off(Switch.WEBCAM)
        self.console.set_page(None)
        self.console.clear_monitor()

    def switch_camera(self) -> None:
        was_on = self.camera_is_on
        self.clear()
        if not was_on:
            operate(self.console, "webcam")

    def drop(self, path: str) -> None:
        self.clear()
        files.drop(self.console, path)

    # Teaching

    def tap_class(self, class_number: int) -> None:
        """Tells the machine that the drawing is of this class."""
        if not self.has_drawing:
            if not self.camera_is_on:
                self._show_example(class_number)
            return
        self.pad.end_drawing()
        if self.can_name and self.subject == class_number:  # it has only just been made from this drawing
            return
        judgement = self.judgement
        knew_it = judgement and judgement.best == class_number and judgement.certainty is Certainty.CLEAR
        if knew_it and not self.can_name:
            self._tell(News.ALREADY_RIGHT, class_number)
            return
        self.teaching.teach(class_number)
        self._tell(News.CORRECTED, class_number)

    def teach_new_class(self) -> None:
        if not self.has_drawing:
            if not self.camera_is_on:
                self.clear()
                self._tell(News.DRAW_TO_TEACH)
            return
        if self.can_name:  # a second tap must not make a twin
            return
        self._tell(News.NEW_CLASS, self.teaching.teach_new_class())
        self.pad.end_drawing()

    def ask_for_name(self) -> None:
        text = _("Type a name, if you have a keyboard. It does just as well without one.")
        self.console.dialogs.open(Entry(_("What is it called?"), text, partial(self.teaching.rename, self.subject)))

    def turn_class_page(self) -> None:
        self.class_page += 1

    # Cards

    def ask_why(self) -> None:
        self.pad.end_drawing()
        judgement = self.judgement
        if judgement is None or self.is_a_dot:
            self._tell(News.DRAW_TO_ASK)
        elif judgement.rival is None:
            self.console.say(_("It knows nothing else yet. Teach it a second thing."))
        else:
            self.why = explain(self.console.trainer, self.console.monitor.shown.light)

    def close(self) -> None:
        self.why = None
        self.console.dialogs.close()

    # Starting again, leaving and coming back

    def ask_to_start_again(self) -> None:
        if self.teaching.has_anything_to_forget:
            files.ask_before_forgetting(self.console, self._start_again)
        else:
            self._start_again()

    def look_inside(self) -> None:
        navigation.open_view(self.console, ViewName.CABINETS)

    def go_to_the_room(self) -> None:
        operate(self.console, "room")

    def _start_again(self) -> None:
        self.teaching.start_again()
        self.clear()

    def _begin_anew(self) -> None:
        """From now on, START AGAIN goes back to the machine that has just been opened."""
        self.teaching = Teaching(self.console, self.learning)

    def _follow_machine(self) -> None:
        """Nothing may be left of the machine before: its cards and its news may name a class that this one lacks."""
        self.learning.drop()
        self.class_page = 0
        self._follow_console()

    def _follow_other_window(self) -> None:
        """The drawing goes on, but the cards and the news may name a class that has gone."""
        self.learning.drop()
        self.why = None
        self._forget_news()

    def _follow_view(self) -> None:
        """On coming back, it takes up the machine and the drawing as the other view has left them."""
        console = self.console
        if self.learning.practice:
            self.learning.finish()
        self.learning.drop()
        self._follow_console()
        if console.view is not ViewName.SIMPLE:
            return
        console.switches.turn_off(Switch.WEBCAM)
        console.selection.stop_inspecting()
        console.set_page(None)
        console.playback.end_tour()
        if console.monitor.sketch:
            self._show_sketch(console.monitor.sketch)
        elif console.monitor.picture is None:
            console.clear_monitor()
        else:
            console.refresh(wipers_only=True)

    def _follow_console(self) -> None:
        self.pad = Pad(self.console.monitor.sketch)
        self.why = None
        self._forget_news()

    def _show_sketch(self, sketch: Sketch) -> None:
        show.show_drawing(self.console, sketch.for_the_retina().picture, sketch)

    def _show_example(self, class_number: int) -> None:
        self.clear()
        slide = typical_slide(self.console.trainer, class_number)
        if slide is None:
            self._tell(News.DRAW_TO_TEACH)
        else:
            self.console.show(light_of_slide(self.console.trainer, slide))
            self._tell(News.EXAMPLE, class_number)

    def _tell(self, news: News, subject: int = 0) -> None:
        self.news = news
        self.subject = subject

    def _forget_news(self) -> None:
        self.news = None
        self.teaching.next_drawing()
