"""The words on a lesson's cards, in the language in use."""

from collections.abc import Iterable, Iterator

from ..console.console import Console
from ..console.lesson import Paragraph, Tone
from ..console.student.records import LessonRecord
from ..console.wording import paragraph
from ..i18n.language import _, pgettext
from .attempt import Attempt
from .glossary import mentions
from .script import Lesson


def with_terms_marked(paragraphs: Iterable[Paragraph]) -> tuple[Paragraph, ...]:
    return tuple(each._replace(mentions=mentions(each.text)) for each in paragraphs)


def step_paragraphs(attempt: Attempt, console: Console) -> Iterator[Paragraph]:
    """The question stays on the card, above its answer."""
    step = attempt.step
    explained = attempt.passed and bool(step.then)
    yield Paragraph(attempt.opening(step.say), Tone.QUIET if explained else Tone.PLAIN)
    if step.now and not attempt.passed:
        yield Paragraph(attempt.live(step.now, console), Tone.NOTE)
    if reply := _reply(attempt):
        yield reply
    if explained:
        yield Paragraph(attempt.closing(step.then), Tone.PLAIN)
    elif attempt.hinted and step.hint and not attempt.passed:
        predicting = attempt.asking and step.outcome and not step.worth  # the hint's key waits for the choice
        hint = paragraph(
            _("Choose first; a wrong guess does no harm.") if predicting else "", attempt.opening(step.hint)
        )
        yield Paragraph(_("Hint: {hint}").format(hint=hint), Tone.NOTE)


def in_brief(paragraphs: Iterable[Paragraph]) -> tuple[Paragraph, ...]:
    """A demonstration's card drops what it asked for, once that is done."""
    return tuple(each for each in paragraphs if each.tone is not Tone.QUIET)


def choices(attempt: Attempt) -> list[str]:
    if attempt.step.write:
        return [_("Write an answer"), _("Skip this question")]
    if attempt.step.number:
        return [_("Type a number")]
    return [_(choice) for choice in attempt.step.choices]


def recap_paragraphs(lesson: Lesson, record: LessonRecord) -> Iterator[Paragraph]:
    for point in lesson.recap:
        yield Paragraph(_(point) if lesson.demonstration else f"• {_(point)}", Tone.PLAIN)
    if not lesson.recap:
        yield Paragraph(_("That is the end of this lesson."), Tone.PLAIN)
    if scores := paragraph(*_scores(record)):
        yield Paragraph(scores, Tone.NOTE)


def _scores(record: LessonRecord) -> Iterator[str]:
    predictions = [step.prediction.right for step in record.steps if step.prediction]
    judged = [right for right in predictions if right is not None]
    if judged:
        yield _("Predictions that came true: {right} of {all}.").format(right=sum(judged), all=len(judged))
    if record.out_of:
        yield _("Your score, from first tries: {score} of {out_of}.").format(score=record.score, out_of=record.out_of)


def _reply(attempt: Attempt) -> Paragraph | None:
    """What the student chose or wrote, and what became of it."""
    step = attempt.step
    if attempt.writing:
        return Paragraph(_("You wrote: {text}").format(text=attempt.writing), Tone.NOTE)
    if step.number:
        return _reply_to_a_number(attempt)
    if attempt.chosen is not None:
        return _verdict(attempt, attempt.chosen)
    if attempt.answered and attempt.right_choice:
        return Paragraph(_("The answer: {choice}.").format(choice=_(attempt.right_choice)), Tone.NOTE)
    if attempt.refused:
        chosen = _("You chose '{choice}'.").format(choice=_(step.choices[attempt.refused[-1]]))
        return Paragraph(paragraph("✗", chosen, attempt.opening(step.if_wrong) or _("Not quite.")), Tone.WRONG)
    return None


def _reply_to_a_number(attempt: Attempt) -> Paragraph | None:
    step = attempt.step
    typed = _("You typed {number}.").format(number=attempt.typed)
    if attempt.typed and attempt.answered:
        return Paragraph(paragraph("✓", typed, attempt.opening(step.if_right) or _("That is right.")), Tone.RIGHT)
    if attempt.typed:
        return Paragraph(paragraph("✗", typed, attempt.opening(step.if_wrong) or _("Not quite.")), Tone.WRONG)
    if attempt.answered:
        right = attempt.opening(step.number).replace(".", pgettext("before decimals", "."))
        return Paragraph(_("The answer: {choice}.").format(choice=right), Tone.NOTE)
    return None


def _verdict(attempt: Attempt, choice: int) -> Paragraph:
    step = attempt.step
    chosen = _("You chose '{choice}'.").format(choice=_(step.choices[choice]))
    if step.answer:
        return Paragraph(paragraph("✓", chosen, attempt.opening(step.if_right) or _("That is right.")), Tone.RIGHT)
    if not step.outcome or not attempt.passed:  # the machine has yet to show who is right
        return Paragraph(chosen, Tone.NOTE)
    if attempt.is_right(choice):
        verdict = attempt.closing(step.if_right) or _("Your prediction came true.")
        return Paragraph(paragraph("✓", chosen, verdict), Tone.RIGHT)
    verdict = attempt.closing(step.if_wrong) or _("It turned out otherwise.")
    return Paragraph(paragraph("✗", chosen, verdict), Tone.WRONG)
