"""The inspector: the chosen unit's arithmetic, or the last trial in plain words."""

from ...console.console import Stage
from ...console.narration import story
from ..drawing import metalwork
from ..drawing.colours import DIM, GLASS, NEON, PHOSPHOR, lighter, mix
from ..drawing.painter import LINE_SPACING, Painter
from ..geometry import Rect
from ..part import Part


class Inspector(Part):
    name = "inspector"
    turns = (3,)

    def draw_background(self, painter: Painter) -> None:
        metalwork.recess(painter, self.rect.inflate(-4, -4), GLASS, 6)
        painter.fill(Rect(self.rect.left + 14, self.rect.top + 31, self.rect.width - 28, 1), lighter(GLASS, 0.15))

    def draw(self, painter: Painter) -> None:
        console, area = self.console, self.rect.inflate(-28, -14)
        title, lines = story(console)
        painter.text(title, (area.left, area.top + 11), 15, NEON, "midleft", room=area.width * 0.6)
        inspecting = console.a_unit is not None or console.r_unit is not None
        if inspecting:
            self.key(painter, Rect(area.right - 56, area.top + 1, 56, 20), "close")
        else:
            painter.text(console.task, (area.right, area.top + 11), 12, DIM, "midright", room=area.width * 0.35)

        for size in (18, 17, 16, 15, 14, 13, 12, 11, 10)[0 if "large" in console.switches else 5 :]:
            indent = size * 5.3
            if (
                sum(len(painter.wrap(words, size, area.width - indent)) * LINE_SPACING + 0.22 for _, words in lines)
                * size
                <= area.height - 27
            ):
                break
        y = area.top + 29
        for number, (heading, words) in enumerate(lines):
            past = not inspecting and console.stage < Stage.MOTORS and number < console.stage
            painter.text(heading, (area.left, y), size, mix(NEON, GLASS, 0.55 if past else 0.2), "topleft")
            place = Rect(area.left + indent, y, area.width - indent, 0)
            y = painter.paragraph(words, place, size, mix(PHOSPHOR, GLASS, 0.4 * past)) + 0.22 * size
