"""The same unit as a textbook draws it, in two halves, with the volts of the trial written in."""

import numpy as np

from ...console.close_up import measures
from ...console.close_up.words import ALWAYS_CLOSED, figure_at
from ...console.monitor import Stage
from ...console.narration import r_name
from ...console.probe_points import Node, ProbePoint
from ...console.wording import signed
from ...i18n.language import _, number
from ..kit.colours import NEON, SLATE
from .symbols import PAPER, Diagram, ink_of


class SensingDiagram(Diagram):
    """A row for each cord: the photocell, its volts, and its sign at the point where the cords are added up."""

    name = "photocells-diagram"
    size = (400, 190)

    def state(self) -> object:
        return self.console.monitor.shown  # no motor moves anything here

    def draw_symbols(self) -> None:
        unit = self.unit
        shown = self.cords_on_show
        if unit.is_bias:
            self.painter.block(_(ALWAYS_CLOSED), self.paper.inflate(-16, -8), self.text_size, SLATE, "center")
            return
        adder, gate = self.at(284, 95), self.at(346, 95)
        pitch = min(34, 168 / max(1, len(shown)))
        for row, cord in enumerate(shown):
            self._draw_row(cord, 95 + (row - (len(shown) - 1) / 2) * pitch, adder)
        self.wire([adder, gate, self.at(390, 95)], ink_of(unit.fires), ProbePoint(Node.COIL), self.at(314, 95))
        self.terminal(self.at(390, 95))
        self.ring(adder, 17, "∑")
        self.boxed(gate, "×" if unit.is_pulled else f"≥{unit.hardware.association.threshold}", 19)
        if unit.stage >= Stage.A_UNITS:
            self.write(signed(unit.count), self.at(306, 52))
            self.write(figure_at(unit, ProbePoint(Node.COIL)), self.at(392, 150), "midright")

    def _draw_row(self, number: int, y: float, adder: np.ndarray) -> None:
        cord = self.unit.readings.cords[number]
        live = cord.sign * (cord.on and self.unit.stage >= Stage.S_UNITS)
        cell, switch = self.at(38, y), self.at(196, y)
        self.wire([cell, switch], point=ProbePoint(Node.CELL, number), tip=self.at(62, y))
        path = [switch, self.at(236, y), adder]
        self.wire(path, ink_of(live), ProbePoint(Node.CORD, number), path[1])
        self.photocell(cell, self.unit.trial.light[cord.s_unit] / 255)
        self.write_on_wire(figure_at(self.unit, ProbePoint(Node.CELL, number)), self.at(124, y))
        self.painter.circle(switch, 9 * self.zoom, ink_of(live) if live else PAPER)
        self.painter.circle(switch, 9 * self.zoom, ink_of(live), outline=1.2)
        self.painter.sign(switch, cord.sign, 10 * self.zoom, PAPER if live else ink_of(0))


class WeightDiagram(Diagram):
    """Each symbol stands in the order of the signal: potentiometer, contact, resistor, bus, amplifier, comparator."""

    name = "weight-diagram"
    size = (820, 190)
    LEVEL = 92  # of the main wire

    def draw_symbols(self) -> None:
        self._draw_relay()
        if self.unit.has_dial:
            self._draw_potentiometer()
            self._draw_resistor()
        self._draw_bus()
        self._draw_comparator()

    def _figure(self, node: Node) -> str:
        return figure_at(self.unit, ProbePoint(node))

    def _draw_potentiometer(self) -> None:
        unit = self.unit
        at = self.at
        x, top, bottom = 96, 46, 138
        for node, end, level in ((Node.HIGH, top, 20), (Node.LOW, bottom, 164)):
            self.wire([at(x, end), at(x, level)], point=ProbePoint(node), tip=at(x, level))
            self.terminal(at(x, level))
            self.write(self._figure(node), at(x + 14, level), "midleft")
        self.zigzag(at(x, top), at(x, bottom))
        y = self.LEVEL - unit.turned * (bottom - top) / 2
        ink = ink_of(unit.amps)
        path = [at(x + 14, y), at(150, y), at(150, self.LEVEL), at(276, self.LEVEL)]
        self.wire(path, ink, ProbePoint(Node.WIPER), at(210, self.LEVEL))
        self.arrowhead(at(x + 14, y), -90, ink)
        self.write(self._figure(Node.WIPER), at(208, self.LEVEL + (20 if unit.turned > 0 else -22)))
        motor = at(36, self.LEVEL)
        self.dashes(motor, at(x - 12, y))
        self.ring(motor, 18, "×" if unit.is_jammed else "M", NEON if unit.steps_driven else PAPER)

    def _draw_relay(self) -> None:
        unit = self.unit
        at = self.at
        hinge, contact = at(276, self.LEVEL), at(326, self.LEVEL)
        blade = contact if unit.fires else at(321, self.LEVEL - 26)
        if not unit.is_bias:
            coil = at(301, 146)
            self.dashes(coil, (hinge + blade) / 2)
            self.wire([at(250, 146), coil], ink_of(unit.fires), ProbePoint(Node.COIL), at(262, 146))
            self.terminal(at(250, 146))
            self.boxed(coil, unit.name, 26, NEON if unit.fires else PAPER)
        self.wire([hinge, blade], ink_of(unit.amps), width=2.6)
        self.terminal(hinge)
        self.terminal(contact)

    def _draw_resistor(self) -> None:
        unit = self.unit
        at, y = self.at, self.LEVEL
        ink = ink_of(unit.amps)
        self.wire([at(330, y), at(380, y)], ink, ProbePoint(Node.RESISTOR), at(356, y))
        self.zigzag(at(380, y), at(456, y), ink)
        self.wire([at(456, y), at(520, y)], ink)
        self.write(measures.ohms(unit.readings.resistor_ohms), at(418, y - 28), colour=SLATE)
        if unit.amps:
            self.arrowhead(at(488, y), 90 * np.sign(unit.amps), ink)
        if unit.stage >= Stage.SUMS:
            self.write(measures.amps(unit.amps), at(432, y + 28), colour=ink)

    def _draw_bus(self) -> None:
        unit = self.unit
        at, y = self.at, self.LEVEL
        others = int(self.hardware.memory.fitted[unit.bank].sum()) - unit.has_dial
        if others:
            self.zigzag(at(456, 26), at(504, 26), SLATE, 5)
            self.wire([at(504, 26), at(520, 26)], SLATE)
            self.write(f"× {number(others)}", at(448, 24), "midright", SLATE)
        self.wire([at(520, 14), at(520, 150)], point=ProbePoint(Node.BUS), tip=at(520, 124), width=4)
        self.write(self._figure(Node.BUS), at(520, 170))
        self.wire([at(520, y), at(560, y)])
        self.wire([at(560, y), at(690, y)], point=ProbePoint(Node.OUTPUT), tip=at(650, y))
        if self.hardware.circuit.means:
            self.zigzag(at(590, y), at(590, 148), SLATE, 6)
            self.ground(at(590, 148))
        else:
            self.triangle(at(582, y), 26, "∑")
        self.write(self._figure(Node.OUTPUT), at(640, y - 44))

    def _draw_comparator(self) -> None:
        unit = self.unit
        at, y = self.at, self.LEVEL + 16
        path = [at(700, y + 16), at(660, y + 16), at(660, 148)]
        self.wire(path, point=ProbePoint(Node.REFERENCE), tip=path[-1])
        self.terminal(path[-1])
        self.write(self._figure(Node.REFERENCE), at(680, 170))
        lamp = at(784, y)
        self.wire([at(720, y), lamp], ink_of(bool(unit.is_on)))
        self.triangle(at(714, y), 34, ">")
        self.ring(lamp, 17, "" if unit.is_on is None else str(int(unit.is_on)), NEON if unit.is_on else PAPER)
        self.write(r_name(self.console, unit.bank), at(806, 62), "midright", room=110)
