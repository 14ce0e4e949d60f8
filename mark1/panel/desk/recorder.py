"""The chart recorder: two pens, for training and test accuracy."""

import numpy as np
from pygame import FRect

from ...console.chart import SAMPLE
from ...formatting import percent
from ..kit.canvas import Canvas
from ..kit.colours import BLACK, ENGRAVED, INK, IVORY, RED, STEEL, lighter, mix
from ..kit.part import Part

RULING = mix(IVORY, (96, 150, 130), 0.3)


class Recorder(Part):
    name = "recorder"
    turns = (0,)

    def face(self, canvas: Canvas) -> None:
        paper = self.rect.inflate(-4, -4)
        canvas.well(paper, IVORY, 3)
        self.plot = plot = FRect(paper.left + 38, paper.top + 32, paper.width - 52, paper.height - 60)
        for tenth in range(11):
            canvas.fill(FRect(plot.left, plot.top + tenth * plot.height / 10, plot.width, 0.7), RULING)
            canvas.fill(FRect(plot.left + tenth * plot.width / 10, plot.top, 0.7, plot.height), RULING)
        for share in (0, 0.5, 1):
            canvas.text(f"{share:.0%}", (plot.left - 4, plot.bottom - share * plot.height), 11, ENGRAVED, "midright")
        for hole in range(int(paper.width // 14)):
            canvas.fill(FRect(paper.left + 7 + hole * 14, paper.bottom - 8, 4, 4), lighter(IVORY, -0.6), 2)
        canvas.text("0", (plot.left, plot.bottom + 9), 11, ENGRAVED)
        canvas.fill(FRect(plot.right + 6, plot.top - 6, 2.5, plot.height + 12), lighter(STEEL, -0.35), 1)

    def draw(self, canvas: Canvas) -> None:
        points = self.console.chart.points
        self.keep(canvas, self.rect, (len(points), points[-1]), self._pens)

    def _pens(self, canvas: Canvas) -> None:
        chart, plot = self.console.chart, self.plot
        trials = chart.points[-1].trials
        span = next(s * 10**p for p in range(1, 19) for s in (1, 2, 3, 5) if s * 10**p >= trials)
        table = np.array(chart.points, float)
        for pen, (name, colour, mark) in enumerate((("training", INK, "●"), ("test", RED, "▲")), 1):
            known = ~np.isnan(table[:, pen])
            points = table[known][:, [0, pen]] * (plot.width / span, -plot.height) + plot.bottomleft
            if len(points) > 1:
                canvas.line(points, colour, 1.4 if pen == 1 else 0.7)
            if len(points):
                canvas.line([points[-1], (plot.right + 7, points[-1][1])], lighter(STEEL, -0.2))
                canvas.fill(FRect(0, 0, 7, 8).move_to(center=(plot.right + 7, points[-1][1])), BLACK, 1)
                canvas.text(mark, points[-1], 11, colour, face="fallback")
            words = f"{mark} {name} {percent((chart.points[-1].train, chart.points[-1].test)[pen - 1], 0)}"
            place, anchor = ((self.rect.left + 12, "midleft"), (self.rect.right - 12, "midright"))[pen - 1]
            canvas.text(words, (place, plot.top - 17), 12, colour, anchor, room=self.rect.width * (0.5, 0.38)[pen - 1])
        canvas.text(f"{span:,} trials", (plot.right, plot.bottom + 9), 11, ENGRAVED, "midright")
        if chart.sampled:
            canvas.text(
                f"on up to {SAMPLE} slides each",
                (plot.right - 3, plot.bottom - 8),
                10,
                lighter(IVORY, -0.55),
                "midright",
            )
