"""One visitor's time at the simple view: their drawing, what they have taught, and what they are reading."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from ...answering.explanation import Certainty, Explanation, Judgement, explain, judge
from ...hardware.trial import Trial
from ...i18n.language import _
from ...training.examples import make_example
from ..actions import files
from ..console import Console
from ..dialogs import Entry, Menu, Option
from ..host_requests import Switch
from ..keeping import KeptMachine
from ..sketch import Place, Sketch
from .icons import typical_slide
from .learning import Learning
from .own_classes import check_room, name_for_another, rename
from .pad import Pad
from .slideshow import Slideshow

MOST_EXAMPLES_IN_A_KIOSK = 100
STORY_CARDS = 4
LOOKING_SECONDS = 0.08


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
        self.beginning = KeptMachine.of(console)  # what START AGAIN goes back to
        self.pad = Pad()
        self.news: News | None = None
        self.subject = 0  # the number of the class that the news is about
        self.why: Explanation | None = None  # while that card is open
        self.story_card: int | None = None  # likewise
        self.class_page = 0
        self.touched = False
        self._before_teaching: KeptMachine | None = None  # the machine before it was taught the present drawing
        self._ink_is_unseen = False
        self._seconds_since_look = LOOKING_SECONDS
        self._slideshow = Slideshow(console)
        self._judged: tuple[Trial, Judgement] | None = None

    # Readings

    @property
    def has_drawing(self) -> bool:
        """Whether the machine is looking at something of the visitor's: a drawing, or a dropped picture."""
        monitor = self.console.monitor
        return monitor.picture is not None and bool(monitor.shown.light.any()) and not self.is_a_dot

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
        """The answer to what is on the pad or, during the opening training, to a recent slide."""
        trial = self.seen if self.learning.opening else self.console.monitor.shown
        if not trial.light.any() or not self.console.trainer.classes:
            return None
        if self._judged is None or self._judged[0] is not trial:
            judgement = judge(self.console.trainer, trial)
            if self.is_a_dot:  # the camera enlarges it into a blot
                judgement = replace(judgement, shares=0 * judgement.shares, certainty=Certainty.UNSURE)
            self._judged = trial, judgement
        return self._judged[1]

    @property
    def own_classes(self) -> list[str]:
        """Those that were added since the beginning."""
        return self.console.trainer.classes[len(self.beginning.snapshot.classes) :]

    @property
    def can_name(self) -> bool:
        return self.news is News.NEW_CLASS

    @property
    def card_is_open(self) -> bool:
        return bool(self.console.dialogs.current or self.why) or self.story_card is not None

    # Time

    def tick(self, seconds: float) -> None:
        console = self.console
        self._follow_machine()
        self._seconds_since_look += seconds
        if console.messages.age(seconds):
            console.redraw()
        if self.learning.under_way:
            self.learning.advance(seconds)
            if self.learning.practice:  # the answer follows the dials
                console.present(console.trainer.hardware.look(console.monitor.shown.light))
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
        judgement = self.judgement
        self.pad.put_pen_down(place, judgement is not None and judgement.certainty is Certainty.CLEAR)
        self._forget_news()
        self._ink_is_unseen = True

    def move_pen(self, place: Place) -> None:
        if self.pad.move_pen(place):
            self._ink_is_unseen = True
            self.console.redraw()

    def look_at_pad(self) -> None:
        """Shows the machine any new ink. Under a moving pen it looks only now and then, so that the ink keeps up."""
        if self.pad.pen is not None and self._seconds_since_look < LOOKING_SECONDS:
            return
        if self._ink_is_unseen and self.pad.sketch:
            self._show_sketch(self.pad.sketch)
            self._seconds_since_look = 0.0
        self._ink_is_unseen = False

    def clear(self) -> None:
        self.pad = Pad()
        self._forget_news()
        self.console.clear_monitor()

    def drop(self, path: str) -> None:
        self.clear()
        files.drop(self.console, path)

    # Teaching

    def tap_class(self, class_number: int) -> None:
        """Tells the machine that the drawing is of this class."""
        if not self.has_drawing:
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
        self._take_back_teaching()
        self._teach(class_number, News.CORRECTED)

    def teach_new_class(self) -> None:
        if not self.has_drawing:
            self.clear()
            self._tell(News.DRAW_TO_TEACH)
            return
        if self.can_name:  # a second tap must not make a twin
            return
        check_room(self.console.trainer, len(self.own_classes))
        self.pad.end_drawing()
        self._take_back_teaching()
        with self.console.editing():
            self.console.trainer.add_class(name_for_another(self.console.trainer, len(self.own_classes)))
        self._teach(len(self.console.trainer.classes) - 1, News.NEW_CLASS)

    def ask_for_name(self) -> None:
        text = _("Type a name, if you have a keyboard. It does just as well without one.")
        self.console.dialogs.open(Entry(_("What is it called?"), text, partial(rename, self.console, self.subject)))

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

    def turn_to_card(self, card: int) -> None:
        """Past either end, the story closes."""
        self.story_card = card if 0 <= card < STORY_CARDS else None

    def close(self) -> None:
        self.why = None
        self.story_card = None
        self.console.dialogs.close()

    # Starting again, leaving and coming back

    def ask_to_start_again(self) -> None:
        if not self.console.unsaved:
            self._start_again()
            return
        options = [Option(_("Forget it all"), self._start_again), Option(_("Keep it"), self.close)]
        self.console.dialogs.open(Menu(_("Start again?"), _("It will forget all that you have taught it."), options))

    def look_inside(self) -> None:
        self.console.switches.turn_off(Switch.SIMPLE)

    def leave(self) -> None:
        """The cabinets are about to take over."""
        self.pad.end_drawing()
        self._forget_news()
        self.learning.look_away()
        self.why = None
        self.story_card = None

    def come_back(self) -> None:
        """Takes up the machine and the drawing as the cabinets have left them."""
        console = self.console
        console.switches.turn_off(Switch.WEBCAM)
        console.selection.stop_inspecting()
        console.set_page(None)
        console.playback.end_tour()
        self._follow_machine()
        sketch = console.monitor.sketch
        self.pad = Pad(sketch)
        if sketch:
            self._show_sketch(sketch)
        elif console.monitor.picture is None:
            console.clear_monitor()
        else:
            console.refresh(wipers_only=True)

    def _follow_machine(self) -> None:
        """If another task has been opened, START AGAIN goes back to the beginning of that one."""
        if self.console.task != self.beginning.task:
            self.beginning = KeptMachine.of(self.console)
            self.class_page = 0
            self.pad = Pad()
            self._forget_news()

    def _start_again(self) -> None:
        self.beginning.bring_back(self.console)
        self.learning.look_away()
        self.class_page = 0
        self.clear()

    def _show_sketch(self, sketch: Sketch) -> None:
        picture = sketch.for_the_retina().picture
        self.console.show(self.console.trainer.light(picture), picture, sketch=sketch)

    def _show_example(self, class_number: int) -> None:
        self.clear()
        slide = typical_slide(self.console.trainer, class_number)
        if slide is None:
            self._tell(News.DRAW_TO_TEACH)
        else:
            self.console.show(self.console.slides.light[slide], slide=slide)
            self._tell(News.EXAMPLE, class_number)

    def _teach(self, class_number: int, news: News) -> None:
        trainer = self.console.trainer
        picture = self.console.monitor.picture
        assert picture is not None
        taught = len(trainer.examples) - len(self.beginning.snapshot.examples)
        if self.console.kiosk and taught >= MOST_EXAMPLES_IN_A_KIOSK:  # a queue of visitors may never pause
            trainer.set_examples(trainer.examples[:-1])
        self.learning.practise(make_example(picture, trainer.classes[class_number], trainer.settings.camera))
        self.console.follow(trainer.classes[class_number])
        self._tell(news, class_number)

    def _take_back_teaching(self) -> None:
        """A second tap on the same drawing is a change of mind, so the first is undone."""
        if self._before_teaching is None:
            self._before_teaching = KeptMachine.of(self.console)
        else:
            self.console.restore(self._before_teaching.trainer())

    def _tell(self, news: News, subject: int = 0) -> None:
        self.news = news
        self.subject = subject

    def _forget_news(self) -> None:
        self.news = None
        self._before_teaching = None
