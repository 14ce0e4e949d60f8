"""All that the simple view says in sentences, as data: for the screen, and for a screen reader."""

from typing import NamedTuple

from ...answering.explanation import Certainty, Explanation, Judgement
from ...answering.reading import NO_LABEL
from ...i18n.language import _, class_name, ngettext, number
from ..offers import hidden
from ..page import OpenPage
from ..wording import paragraph
from .visit import News, Visit

MOST_MARKS_TOLD = 30  # of a page


class Words(NamedTuple):
    headline: str
    text: str


def answer(visit: Visit) -> Words:
    """What the answer window says now."""
    words = _state_of_affairs(visit)
    message = visit.console.messages.text
    return Words(words.headline, message) if message else words


def why(visit: Visit, explanation: Explanation) -> Words:
    best = name_of(visit, explanation.best)
    rival = name_of(visit, explanation.rival)
    how = _("Your lines light lamps. For each answer, it adds up the dials of the lit lamps.")
    if explanation.certainty is Certainty.UNSURE:
        outcome = _("It leans to '{best}', then to '{rival}', but this is too close to call or unlike what it knows.")
        return Words(_("Why is it not sure?"), f"{how} {outcome.format(best=best, rival=rival)}")
    if explanation.certainty is Certainty.ONLY_JUST:
        outcome = _("'{best}' won, but only just: it nearly said '{rival}'.")
    else:
        outcome = _("'{best}' won clearly, and '{rival}' came second.")
    return Words(_("Why '{name}'?").format(name=best), f"{how} {outcome.format(best=best, rival=rival)}")


def name_of(visit: Visit, class_number: int | None) -> str:
    return "" if class_number is None else class_name(visit.console.trainer.classes[class_number])


def _state_of_affairs(visit: Visit) -> Words:
    judgement = visit.judgement
    if visit.learning.opening:
        text = _("It guesses at examples, and motors turn its dials after each mistake. Draw whenever you like.")
        return Words(_("It is learning…"), text)
    if visit.learning.practice:
        text = _("It goes over your drawing, a little changed each time, and over what it knew before.")
        return Words(_("It is practising…"), text)
    if visit.camera_is_on and not visit.has_drawing:
        return Words(_("Show it a drawing"), visit.console.viewfinder.advice)
    if visit.news is News.DRAW_TO_TEACH:
        return Words(_("Draw it first"), _("Draw anything: a heart, a house, a letter. Then tap + to teach it."))
    if visit.news is News.DRAW_TO_ASK:
        return Words(_("Draw something first"), _("Then WHY? shows how it came to its answer."))
    if visit.page:
        return _reading(visit, visit.page)
    if visit.is_a_dot and visit.pad.pen is None:
        return Words(_("It is not sure"), _("That is only a dot. Draw something larger."))
    if judgement is None or visit.is_a_dot:  # every drawing begins as a dot
        return _invitation(visit)
    return Words(_verdict(visit, judgement), _advice(visit, judgement))


def _reading(visit: Visit, page: OpenPage) -> Words:
    hardware = visit.console.trainer.hardware
    text = ""
    for place, (mark, light) in enumerate(zip(page.marks[:MOST_MARKS_TOLD], page.lights)):
        answer = hardware.look(light).response
        name = class_name(answer) if answer else NO_LABEL
        begins_a_line = place > 0 and mark.line != page.marks[place - 1].line
        stands_apart = mark.after_a_gap or len(name) > 1
        text += (", " if begins_a_line else " " if stands_apart else "") + name
    if len(page.marks) > MOST_MARKS_TOLD:
        text += "…"
    count = len(page.marks)
    headline = ngettext("A page with {count} mark", "A page with {count} marks", count).format(count=number(count))
    return Words(headline, _("It reads: {answers}. LOOK INSIDE shows each mark.").format(answers=text.strip()))


def _invitation(visit: Visit) -> Words:
    trials = visit.console.trainer.hardware.trials
    if not trials:
        return Words(_("It knows nothing yet"), _("Draw anything: a heart, a house, a letter. Then tap + to teach it."))
    text = ngettext(
        "It has learned from {count} look at an example. Draw one of the things it knows, at any size.",
        "It has learned from {count} looks at examples. Draw one of the things it knows, at any size.",
        trials,
    )
    return Words(_("Draw something"), text.format(count=number(trials)))


def _verdict(visit: Visit, judgement: Judgement) -> str:
    if judgement.certainty is Certainty.UNSURE:
        return _("It is not sure")
    return _("It says: {name}").format(name=name_of(visit, judgement.best))


def _advice(visit: Visit, judgement: Judgement) -> str:
    match visit.news:
        case News.SHOWING_OFF:
            return _("It learned that from examples. Now you try: draw on the pad.")
        case News.EXAMPLE:
            text = _("This is one of its examples of '{name}'. Now draw your own.")
            return text.format(name=name_of(visit, visit.subject))
        case News.ALREADY_RIGHT:
            return _("It was right already, so no dial needs to turn. Try to fool it!")
        case News.CORRECTED | News.NEW_CLASS if judgement.best != visit.subject:
            return _("It tried, but could not learn that. START AGAIN gives it a fresh start.")
        case News.CORRECTED:
            return _("The motors have turned its dials. Draw another, and see if it has learned.")
        case News.NEW_CLASS:
            return _("It has learned something new. Draw it again, and see!")
    is_unsure = judgement.certainty is Certainty.UNSURE
    without_plus = _("Tap what it is.") if is_unsure else _("Wrong? Tap the right answer.")
    if visit.camera_is_on:
        return paragraph(without_plus, visit.console.viewfinder.advice)
    if hidden(visit.console, "new-class"):
        return without_plus
    if is_unsure:
        return _("Tap what it is, or tap + if it is something new.")
    if judgement.certainty is Certainty.ONLY_JUST:
        text = _("Only just: '{rival}' came close. Wrong? Tap the right answer, or + for something new.")
        return text.format(rival=name_of(visit, judgement.rival))
    return _("Wrong? Tap the right answer, or + for something new.")
