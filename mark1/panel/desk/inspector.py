"""The inspector: the chosen unit's arithmetic, or the last trial in plain words."""

from ...console.host import Switch
from ...console.monitor import Stage
from ...console.narration import story
from ..drawing import metalwork
from ..drawing.colours import DIM, GLASS, NEON, PHOSPHOR, lighter, mix
from ..drawing.painter import Painter
from ..geometry import Rect
from ..part import Part

SMALLEST_TEXT = 10
# These two are times the size of the text.
HEADING_WIDTH = 5.3
GAP = 0.22


class Inspector(Part):
    name = "inspector"
    turns = (3,)

    def draw_background(self, painter: Painter) -> None:
        metalwork.recess(painter, self.rect.inflate(-4, -4), GLASS, 6)
        painter.fill(self.rect.inflate(-28, 0).row(self.rect.top + 31, 1), lighter(GLASS, 0.15))

    def draw(self, painter: Painter) -> None:
        console = self.console
        area = self.rect.inflate(-28, -14)
        title, lines = story(console)
        painter.text(title, (area.left, area.top + 11), 15, NEON, "midleft", room=area.width * 0.6)
        if console.selection.inspecting:
            self.key(painter, Rect(area.right - 56, area.top + 1, 56, 20), "close")
        else:
            painter.text(console.task, (area.right, area.top + 11), 12, DIM, "midright", room=area.width * 0.35)

        size = 18 if Switch.LARGE in console.switches else 13
        while size > SMALLEST_TEXT and _height(painter, lines, size, area.width) > area.height - 27:
            size -= 1
        sentences = area.right_part(area.width - HEADING_WIDTH * size)
        stepping = not console.selection.inspecting and console.monitor.stage < Stage.MOTORS
        y = area.top + 29
        for stage, (heading, words) in enumerate(lines):
            past = stepping and stage < console.monitor.stage
            painter.text(heading, (area.left, y), size, mix(NEON, GLASS, 0.55 if past else 0.2), "topleft")
            colour = mix(PHOSPHOR, GLASS, 0.4) if past else PHOSPHOR
            y = painter.paragraph(words, sentences.row(y, 0), size, colour) + GAP * size


def _height(painter: Painter, lines: list[tuple[str, str]], size: int, width: float) -> float:
    room = width - HEADING_WIDTH * size
    return sum(painter.paragraph_height(words, size, room) + GAP * size for _, words in lines)
