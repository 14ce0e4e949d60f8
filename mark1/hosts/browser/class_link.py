"""The panel's part in `mark1 class`: a student's reports, and the projector's tray. `classroom.js` carries both."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pydantic import ValidationError

from ...config.experiment import load_settings
from ...console.actions import run
from ...console.class_drawings import TASK, Lines, picture_of, untaught_machine
from ...console.console import Console
from ...console.messages import Kind
from ...console.student.records import Results
from ...i18n.language import _
from ...training.examples import Example, make_example

TRYING_SECONDS = 8.0  # for which a drawing of the teacher's stays on show, before training takes the monitor


class Reporter:
    """Gives the lessons the nickname from the join page, and tells what the student does in them."""

    def __init__(self, console: Console, nickname: str, copies: Sequence[object] = ()) -> None:
        """`copies` of the student's results are the server's, and any that this browser has yet to send."""
        self._console = console
        results = Results(nickname=nickname)
        for copy in copies:
            with suppress(ValidationError):  # the server will refuse it too
                results = results.merged(Results.model_validate(copy))
        console.logbook.join_class(results)
        self._results = console.logbook.results
        self._reported: object = None
        console.do_without("results")  # they go to the teacher by themselves

    def news(self) -> dict[str, object] | None:
        """The whole record and the place, if either has changed."""
        console = self._console
        if console.logbook.nickname != self._results.nickname:
            console.logbook.join_class(self._results)
            console.dialogs.close()
            console.say(_("In a class, you keep the nickname with which you joined."), Kind.ALARM)
        results = self._results = console.logbook.results
        place = {"lesson": console.lesson.name, "step": console.lesson.number + 1} if console.lesson else None
        if (results, place) == self._reported:
            return None
        self._reported = results, place
        return {"results": results.model_dump(mode="json"), "place": place}


class Projector:
    """Keeps the machine's tray in step with the drawings that the teacher has approved."""

    def __init__(self) -> None:
        self._camera = load_settings(TASK).camera
        self._classes: list[str] = []
        self._wanted: dict[str, Example] = {}  # by the drawing's number
        self._given: list[Example] = []  # to the machine
        self._built_for: list[str] | None = None  # these classes
        self._strokes_seen = 0  # of the teacher's own drawing
        self._seconds_to_wait = 0.0

    def receive(self, classes: list[str], labels: dict[str, str], lines: dict[str, Lines]) -> None:
        """`labels` lists the whole tray. `lines` holds only drawings that have not been sent before."""
        self._classes = classes
        self._wanted = {
            number: example if example.label == labels[number] else replace(example, label=labels[number])
            for number, example in self._wanted.items()
            if number in labels
        }
        for number, drawing in lines.items():
            self._wanted[number] = make_example(picture_of(drawing), labels[number], self._camera)

    def teach(self, console: Console, seconds: float) -> None:
        """It waits while the teacher is busy with something else. `seconds` have passed since the last call."""
        console.do_without("drawings")  # MY DRAWINGS would put a blank machine in the place of the class's
        self._follow_pen(console, seconds)
        if console.task != TASK or console.lesson or console.slow_work or console.dragging or console.dialogs.current:
            return
        started_again = console.trainer.classes[: len(self._classes)] != self._classes
        if self._built_for != self._classes or started_again:
            console.install(untaught_machine(self._classes), TASK)
            self._built_for = self._classes
            self._given = []
        wanted = list(self._wanted.values())
        removed = not set(self._given) <= set(wanted)
        if removed or (wanted != self._given and self._seconds_to_wait <= 0):
            self._change_tray(console, wanted, removed)

    def _follow_pen(self, console: Console, seconds: float) -> None:
        strokes = len(console.monitor.sketch.strokes) if console.monitor.sketch else 0
        self._seconds_to_wait -= seconds
        if strokes != self._strokes_seen:
            self._seconds_to_wait = TRYING_SECONDS if strokes else 0
        self._strokes_seen = strokes

    def _change_tray(self, console: Console, wanted: list[Example], removed: bool) -> None:
        trainer = console.trainer
        given = set(self._given)
        teachers_own = [example for example in trainer.examples if example not in given]
        with console.editing():
            trainer.set_examples((*teachers_own, *wanted))
            if removed:  # the dials, the monitor and BACK would all remember a removed drawing
                trainer.zero()
                console.install(trainer, TASK)
        self._given = wanted
        if trainer.examples:
            console.selection.turn_tray_to(len(console.slides) - 1)
            run.start(console)
