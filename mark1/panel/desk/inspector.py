"""The inspector: the chosen unit's arithmetic, or the last trial in plain words."""

from ...console.monitor import Stage
from ...console.narration import story
from ...console.offers import offered
from ..kit import metalwork
from ..kit.colours import DIM, GLASS, GREEN, NEON, PHOSPHOR, lighter, mix
from ..kit.geometry import Rect
from ..kit.painter import Painter
from ..kit.part import Part

SMALLEST_TEXT = 10
GAP = 0.22  # times the size of the text


class Inspector(Part):
    name = "inspector"

    def draw_background(self, painter: Painter) -> None:
        metalwork.recess(painter, self.rect.inflate(-4, -4), GLASS, 6)
        painter.fill(self.rect.inflate(-28, 0).row(self.rect.top + 31, 1), lighter(GLASS, 0.15))

    def state(self) -> object:
        return self.console.monitor.shown, self.console.selection.a_unit is not None and self.console.motion

    def draw(self, painter: Painter) -> None:
        console = self.console
        area = self.rect.inflate(-28, -14)
        title, lines = story(console)
        title_room = area.width - 176 if console.selection.a_unit is not None else area.width * 0.6
        painter.text(title, (area.left, area.top + 11), 15, NEON, "midleft", room=title_room)
        if console.selection.inspecting:
            spot = self.key(painter, Rect(area.right - 70, area.top + 1, 70, 20), "close")
            spot.rect = spot.rect.at_least(self.style.finger).moved_inside(self.rect)
            if console.selection.a_unit is not None and offered(console, "close-up"):
                spot = self.key(painter, Rect(area.right - 172, area.top + 1, 98, 20), "close-up", colour=GREEN)
                spot.rect = spot.rect.at_least(self.style.finger).moved_inside(self.rect)
        elif not console.lesson:  # the task's name is that of a file, and means nothing to a student
            painter.text(console.task, (area.right, area.top + 11), 12, DIM, "midright", room=area.width * 0.35)

        size = 14 if self.rect.height > 220 else 13
        room = area.height - 27
        heading_width = 1 + max(len(heading) for heading, _words in lines) * 0.6
        while (
            size > painter.legible(SMALLEST_TEXT)
            and _height(painter, lines, size, area.width - heading_width * size) > room
        ):
            size -= 1
        while len(lines) > 1 and _height(painter, lines, size, area.width - heading_width * size) > room:
            lines = lines[:-1] if console.selection.inspecting else lines[1:]  # of a trial, the latest stages matter
        sentences = area.right_part(area.width - heading_width * size)
        stepping = not console.selection.inspecting and console.monitor.stage < Stage.MOTORS
        y = area.top + 29
        for place, (heading, words) in enumerate(lines):
            past = stepping and place < len(lines) - 1
            painter.text(heading, (area.left, y), size, mix(NEON, GLASS, 0.55 if past else 0.2), "topleft")
            colour = mix(PHOSPHOR, GLASS, 0.4) if past else PHOSPHOR
            y = painter.paragraph(words, sentences.row(y, 0), size, colour) + GAP * size


def _height(painter: Painter, lines: list[tuple[str, str]], size: int, room: float) -> float:
    return sum(painter.paragraph_height(words, size, room) + GAP * size for _, words in lines)
