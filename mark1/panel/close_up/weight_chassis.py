"""The second half of the apparatus: motor, gears and potentiometer, relay, resistor, bus and R-unit."""

import numpy as np

from ...console.close_up.words import NO_DIAL
from ...console.console import Console
from ...console.monitor import Stage
from ...console.narration import r_name
from ...console.probe_points import Node, ProbePoint
from ...i18n.language import _
from ..kit import sprites
from ..kit.canvas import Colour
from ..kit.colours import BLACK, DIM, GLASS, IVORY, MINUS, NEON, PLUS, WHITE, lighter, sign_colour
from ..kit.easel import Easel, curve, turned
from ..kit.geometry import Point, Rect
from ..kit.hotspot import Hotspot
from ..kit.style import Style
from ..kit.turning import DialInHand
from ..kit.workpiece import BRASS, COPPER, IRON, NICKEL
from . import pieces
from .chassis import BACKING, Chassis
from .sensing_chassis import LEAD_Y

MOTOR = (84, 58)
WORM_WHEEL = (218, 112)
POTENTIOMETER = (338, 112)
RELAY = (134, 264)
RESISTOR = (452, 280)
BUS_X = 566
AMPLIFIER = (618, 240)
R_UNIT = (738, 160)
PIVOT = (738, 140)  # of the R-unit's beam

# The worm turns its wheel, whose pinion turns the big gear on the potentiometer's shaft. Each has a radius, and teeth.
WHEEL = (46, 32)
PINION = (20, 12)
BIG_GEAR = (100, 60)
WORM_PHASES = 6
CLOTH = (150, 140, 112)  # the covering of a wire that carries nothing
TILT = 13  # degrees, of the beam
RELAY_SECONDS = 0.04
BEAM_SECONDS = 0.09
NEIGHBOURS = 5  # of the other units on this bus


class WeightChassis(Chassis):
    name = "weight"
    width = 820
    has_tab_stops = True

    def __init__(self, console: Console, rect: Rect, style: Style) -> None:
        super().__init__(console, rect, style)
        self._hand = DialInHand(console)

    def draw_pieces(self, easel: Easel) -> None:
        self._draw_relay(easel)
        if self.unit.has_dial:
            self._draw_drive(easel)
            self._draw_potentiometer(easel)
            self._draw_branch(easel)
        else:
            easel.block(_(NO_DIAL), Rect(40, 40, 400, 120), 22, DIM, "center")
        self._draw_bus(easel)
        self._draw_r_unit(easel)

    def _draw_drive(self, easel: Easel) -> None:
        """Every wheel's angle follows from the wiper's, so they move only when it does."""
        unit = self.unit
        shaft = sprites.SWEEP * unit.turned
        wheel = -shaft * BIG_GEAR[1] / PINION[1]
        worm_turns = -wheel / 360 * WHEEL[1]
        phase = round(worm_turns * WORM_PHASES) % WORM_PHASES / WORM_PHASES
        self._draw_gear(easel, WORM_WHEEL, WHEEL, wheel, BRASS, holes=(5, 33, 6))
        easel.sprite(pieces.worm(easel.scale, phase), (WORM_WHEEL[0] - 14, MOTOR[1]))
        easel.sprite(pieces.motor(easel.scale), MOTOR)
        self._draw_gear(easel, POTENTIOMETER, BIG_GEAR, shaft, BRASS, holes=(18, 85, 4.2))
        self._draw_gear(easel, WORM_WHEEL, PINION, wheel + 180 / PINION[1], NICKEL)
        lamp = (MOTOR[0] - 4, 134)
        easel.sprite(sprites.lamp(easel.pixels(18), sprites.GLOWS if unit.steps_driven else 0), lamp)
        for way in (-1, 1):  # an arrow on each side of the lamp says which way it runs
            arrow = np.array([(18, -7), (18, 7), (32, 0)]) * (way, 1) + lamp
            easel.polygon(arrow, sign_colour(way) if way * unit.steps_driven > 0 else lighter(BACKING, -0.4))
        if unit.is_jammed:
            easel.sprite(sprites.cross(easel.pixels(56)), MOTOR)
        self.plate(_("MOTOR"), (lamp[0], 162))

    def _draw_gear(
        self,
        easel: Easel,
        centre: Point,
        gear: tuple[int, int],
        degrees: float,
        metal: Colour,
        holes: tuple[int, float, float] = (0, 0, 0),
    ) -> None:
        """`holes` are how many it has, how far out, and how large."""
        radius, teeth = gear
        outline = pieces.gear_outline(radius, teeth, degrees) + centre
        easel.sprite(pieces.round_shadow(easel.scale, radius), centre)
        easel.polygon(outline + np.array([0.8, 1.8]), lighter(metal, -0.65))
        easel.polygon(outline, lighter(metal, -0.12))
        easel.sprite(pieces.gear_face(easel.scale, radius - 4, metal), centre)
        count, reach, size = holes
        for hole in range(count):
            x, y = turned([(0, -reach)], degrees + 360 * hole / count, centre)[0]
            easel.circle((x + 0.4, y + 0.8), size, lighter(metal, 0.45))
            easel.circle((x, y), size, lighter(BACKING, -0.5))

    def _draw_potentiometer(self, easel: Easel) -> None:
        unit = self.unit
        reach = pieces.TRACK_RADIUS
        side = 2 * reach * easel.zoom
        knob = Rect.at(easel.in_layout(POTENTIOMETER), side, side).move(0, -8 * easel.zoom)
        self.spots.append(Hotspot(knob, "dial", self._take_hold, self._turn, wheel=self._scroll))
        easel.sprite(pieces.potentiometer(easel.scale), POTENTIOMETER)
        for node, way, colour in ((Node.HIGH, 1, PLUS), (Node.LOW, -1, MINUS)):
            end = way * (sprites.SWEEP + 5)
            lug, terminal = turned([(0, -66), (0, -84)], end, POTENTIOMETER)
            easel.sprite(sprites.plug(easel.pixels(19), colour, way), terminal)
            self.conductor(ProbePoint(node), terminal, [lug, terminal])
        if unit.steps_driven:  # where the wiper stood when it gave the volts on show
            mark = turned([(0, -36), (0, -49)], sprites.SWEEP * unit.readings.turned, POTENTIOMETER)
            easel.line(mark, WHITE, 1.5)
        angle = sprites.SWEEP * unit.turned
        arm = turned([(-9, 20), (9, 20), (10, 0), (4, -reach), (-4, -reach), (-10, 0)], angle, POTENTIOMETER)
        easel.polygon(arm + np.array([2, 4]), lighter(BLACK, -0.3))
        easel.polygon(arm, lighter(NICKEL, -0.25))
        easel.polygon(
            turned([(-9, 20), (0, 20), (0, -reach), (-4, -reach), (-10, 0)], angle, POTENTIOMETER),
            lighter(NICKEL, 0.45),
        )
        easel.sprite(pieces.screw_head(easel.scale, 6.5, NICKEL), turned([(0, -reach)], angle, POTENTIOMETER)[0])
        easel.sprite(pieces.screw_head(easel.scale, 13, BRASS), POTENTIOMETER)
        self.plate(_("POTENTIOMETER"), (476, 24))

    def _draw_relay(self, easel: Easel) -> None:
        unit = self.unit
        x, y = RELAY
        lead = [(easel.in_picture((self.rect.left, 0))[0], LEAD_Y), (x - 56, LEAD_Y)]
        if not unit.is_bias:
            easel.wire(lead, NEON if unit.fires else lighter(COPPER, -0.4), 4)
        easel.sprite(pieces.relay(easel.scale), RELAY)
        self.conductor(ProbePoint(Node.COIL), (x, y + 20), [*lead, (x + 60, y + 22)])
        closed = float(self.ease("relay", np.array(unit.fires), RELAY_SECONDS))
        # The coil pulls the armature's foot in, and its other end lifts the lower spring against the upper.
        hinge = (x - 76, y - 10)
        easel.wire(turned([(-2, 54), (-2, 0)], 13 * (1 - closed), hinge), IRON, 7)
        lever = turned([(-5, -1), (36, -4)], 4 - 12 * closed, hinge)
        easel.wire(lever, IRON, 5)
        easel.sprite(pieces.screw_head(easel.scale, 5, BRASS), hinge)
        lower_tip = (x - 68, y - 20 - 10 * closed)
        easel.fill(Rect(lever[1][0] - 5, lower_tip[1], 6, lever[1][1] - lower_tip[1]), IVORY, 1)
        for tip, root_y, face in (((x - 68, y - 42), y - 37.5, 3), (lower_tip, y - 22.5, -3)):
            easel.wire(curve((x + 104, root_y), (x + 30, root_y), (x, root_y), tip), BRASS, 3.6)
            easel.circle((tip[0] + 5, tip[1] + face), 3.8, WHITE)
        if unit.fires:
            easel.sprite(sprites.lamp(easel.pixels(11), sprites.GLOWS, bezel=False), (x - 63, y - 36))
        self.plate(_("RELAY"), (x, 328))

    def _draw_branch(self, easel: Easel) -> None:
        """From the wiper, through the contact and the resistor, to the bus."""
        unit = self.unit
        tails = RELAY[0] + 104
        lug = (POTENTIOMETER[0], POTENTIOMETER[1] + 80)
        x, y = RESISTOR
        to_contact = curve(lug, (lug[0], 240), (tails + 50, 226), (tails, RELAY[1] - 37.5))
        to_resistor = curve((tails, RELAY[1] - 22.5), (tails + 70, RELAY[1] - 22), (x - 150, y + 14), (x - 62, y))
        easel.sprite(pieces.resistor(easel.scale, self.hardware.circuit.resistor), RESISTOR)
        to_bus = curve((x + 62, y), (x + 80, y), (BUS_X - 20, y), (BUS_X, y))
        for path in (to_contact, to_resistor, to_bus):
            self._draw_current(easel, path, unit.amps)
            for end in (path[0], path[-1]):
                easel.sprite(pieces.screw_head(easel.scale, 5, NICKEL), end)
        self.conductor(ProbePoint(Node.WIPER), lug, [POTENTIOMETER, *to_contact, (RELAY[0] - 60, RELAY[1] - 42)])
        self.conductor(ProbePoint(Node.RESISTOR), (x - 62, y), [*to_resistor, (x + 36, y)])
        self.plate(_("RESISTOR"), (x, 322))

    def _draw_current(self, easel: Easel, path: np.ndarray, amps: float) -> None:
        """An arrow shows which way it flows."""
        easel.wire(path, sign_colour(amps) if amps else CLOTH, 6)
        if amps:
            before, middle = path[len(path) // 2 - 1 : len(path) // 2 + 1]
            right, down = (middle - before) * np.sign(amps)
            heading = float(np.degrees(np.arctan2(right, -down)))
            for size, colour in ((1.35, BLACK), (1, WHITE)):
                easel.polygon(turned(size * np.array([(0, -8), (6.5, 5), (-6.5, 5)]), heading, middle), colour)

    def _draw_bus(self, easel: Easel) -> None:
        """With the resistors of the next few units in this bank, each with its own lamp."""
        unit = self.unit
        fitted = np.flatnonzero(self.hardware.memory.fitted[unit.bank])
        others = np.concatenate([fitted[fitted > unit.column], fitted[fitted < unit.column]])[:NEIGHBOURS]
        firing = np.append(unit.trial.a_units & (unit.stage >= Stage.A_UNITS), True)
        for row, column in enumerate(others.tolist()):
            y = 66 + 30 * row
            easel.sprite(pieces.small_resistor(easel.scale), (BUS_X - 36, y))
            easel.sprite(sprites.lamp(easel.pixels(13), sprites.GLOWS * int(firing[column])), (BUS_X - 72, y))
        easel.sprite(pieces.bus_bar(easel.scale, 300), (BUS_X, 162))
        self.conductor(ProbePoint(Node.BUS), (BUS_X, 214), [(BUS_X - 40, 60), (BUS_X, 60), (BUS_X, 300)])
        self.plate(_("BUS"), (BUS_X, 328), 80)

    def _draw_r_unit(self, easel: Easel) -> None:
        unit = self.unit
        x, y = R_UNIT
        easel.sprite(pieces.balance(easel.scale), R_UNIT)
        feed = curve((BUS_X + 6, 262), (BUS_X + 60, 300), (x - 110, 280), (x - 60, y + 60))
        easel.wire(feed, CLOTH, 5)
        if not self.hardware.circuit.means:
            easel.sprite(pieces.valve(0.62 * easel.scale, True, False), AMPLIFIER)
            self.plate(_("AMPLIFIER"), (AMPLIFIER[0], 176), 84)
        easel.sprite(pieces.screw_head(easel.scale, 5, NICKEL), feed[-1])
        self.conductor(ProbePoint(Node.OUTPUT), feed[-1], [*feed[8:], (x - 42, y + 20)])
        self.conductor(ProbePoint(Node.REFERENCE), (x + 42, y + 50), [(x + 42, y + 20), (x + 42, y + 70)])
        side = 0 if unit.is_on is None else -1 if unit.is_on else 1
        tilt = TILT * float(self.ease("beam", np.array(side), BEAM_SECONDS))
        easel.polygon(turned([(-2.5, 0), (0, -56), (2.5, 0)], tilt, PIVOT), lighter(MINUS, -0.35))
        for end in (-42, 42):
            hook = turned([(end, 0)], tilt, PIVOT)[0]
            easel.wire([hook, hook + np.array([0, 13])], NICKEL, 13)
        easel.wire(turned([(-60, 0), (60, 0)], tilt, PIVOT), BRASS, 9)
        easel.sprite(pieces.screw_head(easel.scale, 9, NICKEL), PIVOT)
        glow = self.glow("lamp", np.array([bool(unit.is_on)]))[0]
        easel.sprite(sprites.lamp(easel.pixels(42), glow), (x, 50))
        window = Rect.at((x, y + 110), 124, 28)
        easel.fill(window, GLASS, 3)
        easel.text(r_name(self.console, unit.bank), window.center, 17, NEON if unit.is_on else DIM, room=window.width)
        self.plate(_("R-UNIT"), (x, 322))

    def _take_hold(self, place: Point, right_button: bool) -> None:
        self._put_probe(ProbePoint(Node.WIPER))
        self._hand.take(self.unit.column, self.unit.bank)

    def _turn(self, start: Point, end: Point, right_button: bool) -> None:
        """Upward as at the cabinets, or to the right, where the wiper's tip goes."""
        self._hand.drag(start[1] - end[1] + end[0] - start[0])

    def _scroll(self, place: Point, by: int) -> None:
        self.operate("dial", by)
