"""The inspector: the chosen unit's arithmetic, or the last trial in plain words."""

from pygame import FRect

from ...console.console import Stage
from ...console.narration import story
from ..kit.canvas import Canvas
from ..kit.colours import DIM, GLASS, NEON, PHOSPHOR, lighter, mix
from ..kit.part import Part


class Inspector(Part):
    name = "inspector"
    turns = (3,)

    def face(self, canvas: Canvas) -> None:
        canvas.well(self.rect.inflate(-4, -4), GLASS, 6)
        canvas.fill(FRect(self.rect.left + 14, self.rect.top + 31, self.rect.width - 28, 1), lighter(GLASS, 0.15))

    def draw(self, canvas: Canvas) -> None:
        console, area = self.console, self.rect.inflate(-28, -14)
        title, lines = story(console)
        canvas.text(title, (area.left, area.top + 11), 15, NEON, "midleft", room=area.width * 0.6)
        inspecting = console.a_unit is not None or console.r_unit is not None
        if inspecting:
            self.key(canvas, FRect(area.right - 56, area.top + 1, 56, 20), "close")
        else:
            canvas.text(console.task, (area.right, area.top + 11), 12, DIM, "midright", room=area.width * 0.35)

        for size in (18, 17, 16, 15, 14, 13, 12, 11, 10)[0 if "large" in console.switches else 5 :]:
            indent = size * 5.3
            if (
                sum(len(canvas.wrap(words, size, area.width - indent)) * 1.3 + 0.22 for _, words in lines) * size
                <= area.height - 27
            ):
                break
        y = area.top + 29
        for number, (heading, words) in enumerate(lines):
            past = not inspecting and console.stage < Stage.MOTORS and number < console.stage
            canvas.text(heading, (area.left, y), size, mix(NEON, GLASS, 0.55 if past else 0.2), "topleft")
            place = FRect(area.left + indent, y, area.width - indent, 0)
            y = canvas.paragraph(words, place, size, mix(PHOSPHOR, GLASS, 0.4 * past)) + 0.22 * size
