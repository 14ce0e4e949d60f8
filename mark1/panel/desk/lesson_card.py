"""The card on the desk: a lesson's step, with only the controls that it needs."""

from functools import partial

from ...console.controls import CONTROLS
from ...console.lesson import Card, LessonInProgress, Picture, Tone
from ...console.offers import hidden
from ...console.operating import answer, attempt
from ...console.scenes.current import Scene
from ...i18n.language import N_, _
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import BLACK, ENGRAVED, GREEN, INK, IVORY, NEON, RED, SLATE, lighter, mix
from ..kit.geometry import Rect, side_by_side
from ..kit.hotspot import Role
from ..kit.knobs import FAULT_KNOBS, SETTING_KNOBS
from ..kit.painter import LINE_SPACING, Painter
from ..kit.part import Part
from .card_layout import CardLayout, ChoiceKey, Line, lay_out
from .keys_and_knobs import MAIN_ROW, SECOND_ROW

FREE_PLAY = N_(
    "Place points of two colours, choose a rule, and STEP or RUN. The arrow w points to the blue side. "
    "Try xor or rings with the perceptron, and then with a-units or backpropagation. "
    "Try noisy with the pocket or adaline."
)
FREE_PLAY_WITH_WORDS = N_(
    "Raise STEM, to grow the n into an h. The thick path reads each letter alone, and the thin one also uses its "
    "neighbours. WORD gives another word."
)
MOST_KEYS = 5
KNOB_PITCH = 66
UNDERLINE = 1.17  # how far below the top of its line; times the size of the text
PAPER = lighter(IVORY, 0.45)
INKS = {
    Tone.PLAIN: BLACK,
    Tone.QUIET: SLATE,
    Tone.NOTE: INK,
    Tone.RIGHT: lighter(GREEN, -0.5),
    Tone.WRONG: lighter(RED, -0.15),
}
TEXT_SIZES = range(13, 21)
MAGNIFIED_TEXT_SIZES = range(11, 16)  # large text magnifies the whole layout, so its units are larger


class LessonCard(Part):
    name = "card"

    layout: CardLayout | None = None  # of the card that was last drawn
    title_is_cut = False
    _laid_out_for: object = None
    _page = 0

    def state(self) -> object:
        lesson = self.console.lesson
        if not lesson:
            return None
        card = lesson.card
        pictures = [(picture.pixels.tobytes(), picture.caption) for picture in card.pictures]
        return card._replace(pictures=()), pictures, lesson.passed, lesson.may_go_on

    def draw(self, painter: Painter) -> None:
        self._sizes = MAGNIFIED_TEXT_SIZES if painter.smallest else TEXT_SIZES
        self._label_size = self._sizes[0]  # of the heading, the captions and the keys
        key_row = self.rect.bottom_part(2.5 * self._label_size)
        knobs = self._needed(*SETTING_KNOBS, *FAULT_KNOBS)
        width = self.rect.width - 4 - KNOB_PITCH * len(knobs)
        paper = Rect(self.rect.left + 2, self.rect.top + 2, width, key_row.top - self.rect.top - 8)
        metalwork.recess(painter, paper, PAPER, 3)
        for number, name in enumerate(knobs):
            recess = Rect.at((paper.right + 8 + KNOB_PITCH * number, paper.center_y), 58, 86, "midleft")
            metalwork.recess(painter, recess)
            self.knob(painter, recess, name)
        writing = paper.inflate(-24, -12)
        if lesson := self.console.lesson:
            self._draw_card(painter, writing, lesson.card)
            self._draw_keys(painter, key_row, lesson)
        else:
            self._draw_free_play(painter, writing, key_row, self._sizes[-3])

    def _needed(self, *names: str) -> list[str]:
        """Those of these controls that belong on the card. The plane and the word scene have their own."""
        lesson = self.console.lesson
        if not lesson or self.console.scenes.current is not Scene.MACHINE:
            return []
        return [name for name in names if name in lesson.offer and not hidden(self.console, name)]

    def _draw_free_play(self, painter: Painter, writing: Rect, key_row: Rect, size: float) -> None:
        advice = FREE_PLAY_WITH_WORDS if self.console.scenes.current is Scene.WORD else FREE_PLAY
        painter.paragraph(_(advice), writing.move(0, 6), size, ENGRAVED)
        back, lessons = side_by_side(key_row.left_part(min(380, key_row.width)), [2, 1], 4)
        self.key(painter, back, "plane", label=_("BACK TO THE MACHINE"), size=self._label_size)
        self.key(painter, lessons, "lessons", size=self._label_size, colour=GREEN)

    def _draw_card(self, painter: Painter, area: Rect, card: Card) -> None:
        heading = area.row(area.top, 1.7 * self._label_size)
        body = area.row(heading.bottom, area.bottom - heading.bottom)
        layout = self._lay_out(painter, card, body)
        self._draw_lines(painter, layout.pages[self._page], body.left)
        self._draw_heading(painter, heading, card, len(layout.pages))
        for picture, frame in zip(card.pictures, layout.pictures):
            self._draw_picture(painter, picture, frame)
        for number, key in enumerate(layout.choices):
            if card.wants_number and (lesson := self.console.lesson):
                mark, act = "", partial(attempt, self.console, lesson.ask_for_number)
            else:
                mark, act = str(number + 1), partial(answer, self.console, number)  # its key on the keyboard
            self._draw_choice(painter, key, layout.size, mark, number in card.refused)
            self.add_plain_spot(key.rect, act, card.choices[number])

    def _draw_lines(self, painter: Painter, lines: list[Line], left: float) -> None:
        """The glossary's terms are underlined, and can be tapped."""
        assert self.console.lesson
        terms = []
        for line in lines:
            painter.text(line.text, (left, line.top), line.size, INKS[line.tone], "topleft")
            for start, stop, term in line.mentions:
                before, through = (painter.text_width(line.text[:end], line.size, "mono") for end in (start, stop))
                rect = Rect(left + before, line.top, through - before, line.size * LINE_SPACING)
                painter.fill(rect.row(line.top + UNDERLINE * line.size, 1), INK)
                terms.append((rect, partial(self.console.lesson.explain, term), line.text[start:stop]))
        for rect, explain, _word in terms:  # a finger may miss by a little, but never take a neighbour for it
            self.add_plain_spot(rect.at_least(self.style.finger), explain, "", Role.BACKDROP)
        for rect, explain, word in terms:
            self.add_plain_spot(rect, explain, _("Explain: {word}").format(word=word), Role.WORD)

    def _lay_out(self, painter: Painter, card: Card, body: Rect) -> CardLayout:
        shapes = [picture.pixels.shape for picture in card.pictures]
        state = card.paragraphs, card.choices, shapes, body, painter.scale, painter.smallest
        if self.layout is None or state != self._laid_out_for:
            self._laid_out_for = state
            self.layout = lay_out(painter, card, body, self._sizes, self.style.finger)
            self._page = _page_with_the_news(card, self.layout)
        return self.layout

    def _draw_heading(self, painter: Painter, row: Rect, card: Card, pages: int) -> None:
        size = self._label_size
        right = painter.text(card.place, (row.right, row.top), size, INK, "topright").left - size
        if pages > 1:
            label = _("MORE {page}/{pages}").format(page=self._page + 1, pages=pages)
            key = Rect.at((right, row.top - 2), painter.text_width(label, size, "mono") + 20, row.height, "topright")
            self.plain_key(painter, key, label, partial(self._turn_page, pages), self._more_colour(pages), size, "mono")
            right = key.left - size
        room = right - row.left
        self.title_is_cut = painter.text_width(card.title, size, "mono") > room
        painter.text(card.title, row.top_left, size, INK, "topleft", room=room)

    def _more_colour(self, pages: int) -> Colour:
        """MORE stands out only while there is more to read."""
        return NEON if self._page + 1 < pages else SLATE

    def _turn_page(self, pages: int) -> None:
        self._page = (self._page + 1) % pages

    def _draw_picture(self, painter: Painter, picture: Picture, frame: Rect) -> None:
        size = painter.smallest or self._label_size
        room = frame.height - size * LINE_SPACING if picture.caption else frame.height
        rows, columns = picture.pixels.shape[:2]
        height = min(room, frame.width * rows / columns)
        place = frame.row(frame.top, height)
        painter.picture(picture.pixels, place, smooth=rows > height)
        painter.text(picture.caption, (place.center_x, place.bottom + 1), size, SLATE, "midtop", room=frame.width + 6)

    def _draw_choice(self, painter: Painter, key: ChoiceKey, size: float, mark: str, refused: bool) -> None:
        rect = key.rect
        self.draw_key(painter, rect, mix(SLATE, PAPER, 0.45) if refused else SLATE)
        painter.text("✗" if refused else mark, (rect.left + 0.9 * size, rect.center_y - 1), 0.8 * size, NEON)
        top = rect.center_y - len(key.lines) * size * LINE_SPACING / 2 - 1
        painter.lines(key.lines, (rect.center_x + 0.5 * size, top), size, IVORY, centred=True)

    def _draw_keys(self, painter: Painter, row: Rect, lesson: LessonInProgress) -> None:
        """The step's own keys on the left, and the lesson's on the right. Each is as wide as its label needs."""
        size = self._label_size
        own: dict[str, Colour] = dict.fromkeys(self._needed(*MAIN_ROW, *SECOND_ROW)[:MOST_KEYS], IVORY)
        keys = own | {"leave": SLATE, "results": SLATE, "previous": SLATE, "hint": SLATE}
        keys["next"] = GREEN if lesson.may_go_on else SLATE
        if hidden(self.console, "results") or len(own) > 1:  # the menu offers it too
            del keys["results"]
        labels = {name: self._label(name, lesson) for name in keys}
        widths = [max(5.5 * size, painter.text_width(label, size, "engraved") + 14) for label in labels.values()]
        gap = max(0.0, row.width - sum(widths) - 4 * len(widths))
        rects = side_by_side(row, [*widths[: len(own)], gap, *widths[len(own) :]], 4)
        del rects[len(own)]
        for (name, colour), rect in zip(keys.items(), rects):
            label = labels[name] if name == "hint" else None
            self.key(painter, rect, name, label=label, colour=colour, size=size)

    def _draw_keys_with_more(
        self, painter: Painter, row: Rect, keys: dict[str, Colour], lesson: LessonInProgress
    ) -> None:
        """A row of keys for a finger, with MORE before them if the card has several pages."""
        assert self.layout
        pages = len(self.layout.pages)
        labels = [self._label(name, lesson) for name in keys]
        more = [_("MORE {page}/{pages}").format(page=self._page + 1, pages=pages)] if pages > 1 else []
        places = self.fitted_columns(painter, row, more + labels, self._label_size)
        for label, rect in zip(more, places):
            self.plain_key(painter, rect, label, partial(self._turn_page, pages), self._more_colour(pages), 11, "mono")
        for (name, colour), label, rect in zip(keys.items(), labels, places[len(more) :]):
            self.key(painter, rect, name, label=label, colour=colour, size=self._label_size)

    def _label(self, name: str, lesson: LessonInProgress) -> str:
        return _("SHOW ME") if name == "hint" and lesson.hinted and not lesson.passed else _(CONTROLS[name].label)


def _page_with_the_news(card: Card, layout: CardLayout) -> int:
    """The page on which whatever follows the question begins: a reply, a hint or the explanation."""
    if len(card.paragraphs) < 2:
        return 0
    tone = card.paragraphs[1].tone
    return next(number for number, page in enumerate(layout.pages) if any(line.tone is tone for line in page))
