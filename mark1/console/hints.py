"""The hint line: a message if there is one, and otherwise what to try next."""

from ..i18n.language import _, number
from .console import Console
from .host_requests import Switch
from .hues import legend
from .monitor import Stage
from .page import OpenPage
from .scenes.current import Scene
from .wording import paragraph


def hint(console: Console) -> str:
    trainer = console.trainer
    monitor = console.monitor
    playback = console.playback
    if console.messages.text:
        return console.messages.text
    if console.lesson:
        return console.lesson.prompt
    if console.scenes.current is Scene.PLANE and console.scenes.plane.followed:
        return _("FOLLOW shows the next stage. RUN does the same for all the points together.")
    if console.scenes.current is Scene.PLANE:
        return _("Click to place a point; PEN changes the colour. Drag a point, or click it to remove it.")
    if console.scenes.current is Scene.WORD:
        return _("Grow the letter from an n to an h")
    if console.page and console.showing_a_mark and console.selection.a_unit is None:
        return _hint_for_a_mark(console, console.page)
    if not trainer.classes:
        return _("Press NEW CLASS to name something, draw it on the monitor, then press its teach key.")
    if Switch.FORCING in console.switches:
        return _("Show it something, then hold an R-unit ON or OFF, as its trainer did. BACK undoes that.")
    if monitor.stage < Stage.MOTORS:
        return _("Stage {stage} of 6. STEP shows the next stage; BACK undoes the trial.").format(
            stage=monitor.stage + 1
        )
    if console.selection.a_unit is not None:
        return _("Drag the dial up or down to turn it. On the plugboard, drag a plug to move its cord. Esc closes.")
    if console.selection.r_unit is not None:
        return _("Blue + cells count for this R-unit, orange − cells against. Click any dial to go deeper. Esc closes.")
    if console.page and not playback.running:
        return _("Click a mark on the page to show it to the machine. Esc puts the page away.")
    if monitor.picture is not None and not playback.touring:
        if not trainer.hardware.trials:
            return _("It has learned nothing yet. Press a class's teach key to tell it what this is.")
        return _("Press WHY? to see the reason. Wrong? Press the right class's teach key. CLEAR wipes the monitor.")
    if console.sees_colour:
        return legend()
    if (playback.running or playback.touring) and "drawings" not in console.absent:
        return _("It learns by turning its own dials. Try it: draw on the monitor, click a dial, or press MY DRAWINGS.")
    if trainer.examples and not trainer.bookmark.history:
        return _("Teach about five drawings of each class, then press RUN to practise on them.")
    if not len(console.slides):
        return _("Draw on the monitor and press a teach key. NEW CLASS adds another class.")
    return _("Draw on the monitor, STEP through a trial, or break something with the red knobs and RUN again.")


def card_aloud(console: Console) -> str:
    """A lesson's card, as a screen reader says it."""
    if not console.lesson:
        return ""
    card = console.lesson.card
    texts = [one.text for one in card.paragraphs]
    return paragraph(f"{card.title}, {card.place}\n", *texts)


def _hint_for_a_mark(console: Console, page: OpenPage) -> str:
    place = _("Mark {number} of {count}, on line {line}.").format(
        number=number(page.number + 1), count=number(len(page.marks)), line=number(page.mark.line + 1)
    )
    if not console.trainer.classes:
        advice = _("Press NEW CLASS to name it.")
    elif console.selection.r_unit is not None:
        advice = _("Blue + cells count for this R-unit, orange − cells against. Esc closes.")
    elif not console.trainer.hardware.trials:
        advice = _("It has learned nothing yet: press this mark's teach key.")
    else:
        advice = _("Ask WHY?, or press the right teach key. Esc puts the page away.")
    return paragraph(place, _("Press → or ←, or click another."), advice)
