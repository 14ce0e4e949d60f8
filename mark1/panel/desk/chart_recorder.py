"""The chart recorder: two pens, for training and test accuracy."""

import numpy as np

from ...console.chart import SAMPLE
from ...i18n.formatting import percent
from ...i18n.language import _, ngettext, number
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import BLACK, ENGRAVED, INK, IVORY, RED, STEEL, lighter, mix
from ..kit.geometry import Rect
from ..kit.painter import Painter
from ..kit.part import Part

RULING = mix(IVORY, (96, 150, 130), 0.3)
FAINT = lighter(IVORY, -0.55)
SPANS = [step * 10**power for power in range(1, 19) for step in (1, 2, 3, 5)]  # trials across the paper


class ChartRecorder(Part):
    name = "recorder"

    def draw_background(self, painter: Painter) -> None:
        paper = self.rect.inflate(-4, -4)
        metalwork.recess(painter, paper, IVORY, 3)
        plot = Rect(paper.left + 38, paper.top + 32, paper.width - 52, paper.height - 60)
        self.plot = plot
        for tenth in range(11):
            painter.fill(Rect(plot.left, plot.top + tenth * plot.height / 10, plot.width, 0.7), RULING)
            painter.fill(Rect(plot.left + tenth * plot.width / 10, plot.top, 0.7, plot.height), RULING)
        for share in (0, 0.5, 1):
            painter.text(f"{share:.0%}", (plot.left - 4, plot.bottom - share * plot.height), 11, ENGRAVED, "midright")
        for hole in range(int(paper.width // 14)):
            painter.fill(Rect(paper.left + 7 + hole * 14, paper.bottom - 8, 4, 4), lighter(IVORY, -0.6), 2)
        painter.text("0", (plot.left, plot.bottom + 9), 11, ENGRAVED)
        painter.fill(Rect(plot.right + 6, plot.top - 6, 2.5, plot.height + 12), lighter(STEEL, -0.35), 1)

    def state(self) -> object:
        points = self.console.chart.points
        return len(points), points[-1]

    def draw(self, painter: Painter) -> None:
        chart = self.console.chart
        plot = self.plot
        latest = chart.points[-1]
        span = next(span for span in SPANS if span >= latest.trials)
        trials, train, test = np.array(chart.points, float).T
        self._draw_pen(painter, trials / span, train, INK, "●", 1.4)
        self._draw_pen(painter, trials / span, test, RED, "▲", 0.7)
        y = plot.top - 17
        words = _("● training {share}").format(share=percent(latest.train, 0))
        painter.text(words, (self.rect.left + 12, y), 12, INK, "midleft", room=self.rect.width * 0.5)
        words = _("▲ test {share}").format(share=percent(latest.test, 0))
        painter.text(words, (self.rect.right - 12, y), 12, RED, "midright", room=self.rect.width * 0.38)
        words = ngettext("{count} trial", "{count} trials", span).format(count=number(span))
        painter.text(words, (plot.right, plot.bottom + 9), 11, ENGRAVED, "midright")
        if chart.sampled:
            words = _("on up to {count} slides each").format(count=SAMPLE)
            painter.text(words, (plot.right - 3, plot.bottom - 8), 10, FAINT, "midright", room=plot.width - 4)

    def _draw_pen(
        self, painter: Painter, across: np.ndarray, accuracy: np.ndarray, colour: Colour, mark: str, width: float
    ) -> None:
        """One trace, and the arm that holds its pen. Both arrays run from 0 to 1."""
        plot = self.plot
        known = ~np.isnan(accuracy)
        points = np.column_stack([plot.left + across[known] * plot.width, plot.bottom - accuracy[known] * plot.height])
        if len(points) > 1:
            painter.line(points, colour, width)
        if len(points):
            carriage = plot.right + 7, points[-1][1]
            painter.line([points[-1], carriage], lighter(STEEL, -0.2))
            painter.fill(Rect.at(carriage, 7, 8), BLACK, 1)
            painter.text(mark, points[-1], 11, colour, face="fallback")
