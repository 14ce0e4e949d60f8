"""A lesson in progress at the console: what the student sees and does, and the record that is kept of it."""

from functools import partial

from ..console import navigation
from ..console.actions import files, lessons
from ..console.console import Console
from ..console.dialogs import Entry
from ..console.lesson import Card
from ..console.messages import Kind
from ..console.offers import hidden
from ..console.student.records import LONGEST_WRITING, Choice, LessonRecord, StepRecord
from ..console.views import ViewName
from ..console.wording import explained, paragraph
from ..errors import Mark1Error, TranslatedError
from ..i18n.language import _
from . import cards, glossary
from .numbers import LONGEST_NUMBER, Target
from .player import Player
from .script import Lesson, texts_of

WRITE = 0  # of the two choices that a written question gives; the other skips it


class Session(Player):
    def __init__(self, console: Console, script: Lesson, start: int = 0) -> None:
        self.name = script.name
        self.is_demonstration = script.demonstration
        self.recapping = False  # the card after the last step is on show
        if console.views.in_demonstration:
            navigation.end_lesson(console)
        follows_a_lesson = console.lesson is not None
        if script.demonstration and not follows_a_lesson:  # it leaves the visitor where it began
            navigation.open_view(console, ViewName(script.steps[0].view))
        navigation.begin_lesson(console, self)
        try:
            if not (follows_a_lesson or script.demonstration):  # a demonstration always gives the machine back
                files.save_taught_work(console)
            super().__init__(console, script, start)
        except BaseException:  # a lesson that cannot be set up has no card to show
            navigation.end_lesson(console)
            raise

    # What the card shows

    @property
    def highlight(self) -> str:
        return "" if self.recapping else self.step.highlight

    @property
    def beside(self) -> str:
        return self.step.beside

    @property
    def hinted(self) -> bool:
        return self.attempt.hinted or not self.step.hint

    @property
    def may_go_on(self) -> bool:
        return self.passed or self.number in self._endings

    @property
    def allowed(self) -> frozenset[str]:
        return frozenset() if self.recapping else super().allowed

    @property
    def offer(self) -> list[str]:
        return [] if self.recapping else self.step.offer

    @property
    def card(self) -> Card:
        title = _(self.script.title)
        finished = cards.in_brief if self.is_demonstration else cards.with_terms_marked
        if self.recapping:
            recap = cards.recap_paragraphs(self.script, self.console.logbook.record_of(self.script))
            return Card(title, _("the end") if self.is_demonstration else _("recap"), finished(recap))
        return Card(
            title,
            place=_("step {step} of {steps}").format(step=self.number + 1, steps=len(self.script.steps)),
            paragraphs=finished(cards.step_paragraphs(self.attempt, self.console)),
            choices=tuple(cards.choices(self.attempt)) if self.asking else (),
            refused=frozenset(self.attempt.refused),
            pictures=tuple(self.pictures()),
            wants_number=self.asking and bool(self.step.number),
        )

    @property
    def words(self) -> str:
        """The step's main text at this moment."""
        if self.passed and self.step.then:
            return self.attempt.closing(self.step.then)
        return self.attempt.opening(self.step.say)

    @property
    def prompt(self) -> str:
        if self.recapping and not self.is_demonstration and not hidden(self.console, "results"):
            return _("RESULTS saves your answers for your teacher. NEXT goes to the lessons.")
        if self.asking:
            task = _("Press Return to type a number.") if self.step.number else _("Choose an answer on the card.")
            is_at_stake = self.step.worth and not self.is_demonstration and self._record.is_unmarked
            stake = _("A right first try scores {points}.").format(points=self.step.worth) if is_at_stake else ""
            return paragraph(task, stake)
        if self.passed:
            return _("Press NEXT, or Return.")
        if self.console.under_way:
            hurry = _("SPEED hurries it.") if "speed" in self.step.offer else ""
            return paragraph(_("It is running; watch and wait."), hurry)
        if self.attempt.hinted:  # the key that was HINT is SHOW ME by then
            return _("Still stuck? Press SHOW ME.")
        if self.is_demonstration:
            return _("Do what the card says.")
        if glossary.mentions(self.words):
            return _("Tap an underlined word for its meaning. Stuck? Press HINT.")
        return _("Do what the card says. HINT helps if you are stuck.")

    def names(self, label: str) -> bool:
        return not self.recapping and any(label in _(text) for _key, text in texts_of(self.step))

    # What the student does

    def answer(self, number: int) -> None:
        if self.step.number:  # if the key 1 opened the entry, one who typed 12 would give the answer 2
            return
        if not self.asking or number not in range(len(cards.choices(self.attempt))) or number in self.attempt.refused:
            return
        self.console.messages.clear()
        if not self.step.write:
            self._choose(number)
        elif number == WRITE:
            self.console.dialogs.open(Entry(_("Your answer"), self.words, self._write, longest=LONGEST_WRITING))
        else:
            self.attempt.skip_question()
        self.watch()

    def ask_for_number(self) -> None:
        if self.asking:
            give = partial(self._give_number, self.target())
            self.console.dialogs.open(Entry(_("Your answer"), self.words, give, longest=LONGEST_NUMBER))

    def explain(self, term: int) -> None:
        glossary.explain(self.console, term)

    def watch(self) -> None:
        if not self.passed:
            self._pass_if_done()
            self._note_pass()

    def help(self) -> None:
        """Gives the hint. Asked again, it shows the solution, so that nobody stays stuck."""
        if self.passed:
            return
        if self.hinted:
            self.show_solution()
            self._note_pass(shown=True)
        else:
            self.attempt.show_hint()
            self._note_step(self._record.with_hint())

    def next(self) -> None:
        self.watch()
        if self.recapping and self.is_demonstration:
            navigation.end_lesson(self.console)
        elif self.recapping:
            lessons.open_menu(self.console)
        elif self.may_go_on:
            self._go_on()
        elif self.asking and self.step.write:
            self.answer(WRITE)
        elif self.asking and self.step.number:
            self.ask_for_number()
        else:
            self.console.say(paragraph(_("Not yet."), self.prompt))

    def previous(self) -> None:
        if self.recapping:
            self.recapping = False
        elif self.number:
            self.console.defer(partial(self.return_to, self.number - 1))
        else:
            self.console.say(_("This is the first step."))

    def _choose(self, number: int) -> None:
        choice = Choice(number=number + 1, text=self.step.choices[number], right=self.attempt.is_right(number))
        self.attempt.choose(number)
        self._note_choice(choice)

    def _give_number(self, target: Target, typed: str) -> None:
        try:
            meant, is_right = target.judge(typed)
        except ValueError:  # which costs the student nothing
            raise TranslatedError(_("Type just one number, such as 3, -0.5 or 50%.")) from None
        self.console.messages.clear()
        self.attempt.give_number(typed.strip(), is_right)
        self._note_choice(Choice(number=1, text=meant, right=is_right))
        self.watch()

    def _note_choice(self, choice: Choice) -> None:
        if self.asking:
            self.attempt.show_hint()
            self.console.say(_("Not quite."))
        record = self._record
        self._note_step(record.with_answer(choice) if self.step.is_question else record.with_prediction(choice))

    def _write(self, typed: str) -> None:
        if not typed.strip():
            raise TranslatedError(_("Write a few words, or close this and skip the question."))
        self.attempt.write(typed.strip())
        self._note_step(self._record.with_writing(typed.strip()))
        self.watch()

    def _go_on(self) -> None:
        following = self.number + 1
        self._note_pass()
        self._note(self.console.logbook.record_of(self.script).with_steps_done(following))
        if following == len(self.script.steps):
            if not self.passed:
                self.show_solution()
            self.recapping = True
        elif self.passed:
            self.console.defer(partial(self.enter, following))
        else:  # the student went back, and need not do it all again
            self.console.defer(partial(self.return_to, following))

    # The record

    @property
    def _record(self) -> StepRecord:
        recorded = self.console.logbook.record_of(self.script).step(self.number + 1, self.step.say)
        return recorded or StepRecord(number=self.number + 1, question=self.step.say)

    def _note_pass(self, shown: bool = False) -> None:
        if self.passed:
            is_marked_task = self.step.worth and not (self.step.is_question or self.step.outcome)
            record = self._record.with_mark(True) if is_marked_task and not shown else self._record
            self._note_step(record.with_pass(shown))

    def _note_step(self, step: StepRecord) -> None:
        self._note(self.console.logbook.record_of(self.script).with_step(step))

    def _note(self, record: LessonRecord) -> None:
        if self.is_demonstration:
            return
        try:
            self.console.logbook.note(self.script, record)
        except Mark1Error as error:  # a full disk must hold nobody back
            self.console.say(explained(error), Kind.ALARM)
