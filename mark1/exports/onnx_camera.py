"""The camera as ONNX nodes, for one grey picture. Each function has its namesake in `mark1/camera/`, which says why.

A graph has no `if` on the picture. It works out both ways, and `unless` picks one.
"""

import math

import numpy as np

from ..camera import framing, tones
from ..camera.ink import BLANK, EVEN, FAINT, FITS, GRAIN_REACH, SURELY_INK
from ..camera.paper.pen import SOLID
from ..camera.projection import DETAIL
from ..config.settings import CameraSettings
from ..hardware.retina import CELLS, SIDE
from .blueprint import MASK_SIDE, RIDGE, Blueprint
from .onnx_graph import Tensor, joined, stack, whole
from .onnx_specks import specks_on

NEARLY_ZERO = 1e-9  # stands in for a divisor of 0
TERMS = 6  # of the surface that is fitted to the fall of light


def photograph(picture: Tensor, machine: Blueprint) -> Tensor:
    """The 400 light levels."""
    camera = machine.camera
    grey = picture.to(np.float32)
    if machine.longest_side:
        block = (_longer_side(grey) / machine.longest_side).op("Ceil")
        area = block * block
        grey = (_block_sums(grey, block) + area // 2) // area
    ink = _find_ink(grey, camera) if camera.tones == "ink" else _all_shades(grey, camera)
    if machine.cleans_paper:
        ink = _without_specks(ink)
        if camera.frame:
            ink = _cropped_if_large(ink)
    return _with_local_contrast(_expose(ink, camera), camera).reshape(CELLS).to(np.uint8)


def _longer_side(picture: Tensor) -> Tensor:
    return picture.length(0).at_least(picture.length(1))


def _block_sums(picture: Tensor, block: Tensor) -> Tensor:
    blocks = [(picture.length(axis) / block).op("Ceil") for axis in (0, 1)]
    for axis in (0, 1):  # the last blocks repeat the edge to fill up
        picture = picture.take((blocks[axis] * block).count_up().at_most(picture.length(axis) - 1), axis)
    return picture.reshape(blocks[0], block, blocks[1], block).sum(1).sum(2)


def _border(picture: Tensor) -> Tensor:
    return joined([picture.take(edge, axis) for axis in (0, 1) for edge in (0, -1)])


def _find_ink(grey: Tensor, camera: CameraSettings) -> Tensor:
    ink = grey - _border(grey).median()
    if camera.even_light:
        evened = ink - _fall_of_light(ink)
        is_paper = _unevenness(evened) < (_grain(evened) + EVEN) * 2
        ink = ink.unless((_unevenness(ink) > EVEN) & is_paper, evened)
    if camera.polarity == "auto":
        ink = ink.unless((ink * ink * ink).sum() < 0, ink * -1)
    elif camera.polarity == "dark":
        ink = ink * -1
    peak = ink.max()
    faintest = (_grain(ink) * GRAIN_REACH).clip(peak * FAINT, peak * SURELY_INK)
    return (ink / peak.at_least(1)).unless(ink < faintest.unless(peak < BLANK * 255, math.inf), 0)


def _unevenness(ink: Tensor) -> Tensor:
    return abs(_border(ink)).median()


def _grain(ink: Tensor) -> Tensor:
    return abs(_border(ink).differences()).median()


def _fall_of_light(picture: Tensor) -> Tensor:
    y, x = (picture.length(axis).count_up() * 2 / (picture.length(axis) - 1).at_least(1) - 1 for axis in (0, 1))
    y = y.with_axis(1)
    blank = picture * 0
    ys, xs, seen = (_border(each).to(np.float64) for each in (blank + y, blank + x, picture))
    ones = xs * 0 + 1
    each_term = [ones, xs, xs * xs, ys, ys * ys, xs * ys]
    terms = stack(each_term)
    both_sides = stack([*each_term, seen], axis=1)
    trust = ones
    for _ in range(FITS):
        fit = _solve((terms * trust) @ both_sides + RIDGE * np.eye(TERMS, TERMS + 1))
        trust = ones / abs(seen - (fit.with_axis(1) * terms).sum(0)).at_least(1)
    level, by_x, by_xx, by_y, by_yy, by_xy = (fit.take(term).to(np.float32) for term in range(TERMS))
    return (level + by_x * x + by_xx * x * x) + (by_y * y + by_yy * y * y) + by_xy * x * y


def _solve(equations: Tensor) -> Tensor:
    """Gauss and Jordan's elimination, as ONNX has no solver. The last column holds the right-hand sides."""
    for pivot in range(TERMS):
        row = equations.take(pivot)
        shares = equations.take(pivot, axis=1) - np.eye(TERMS)[pivot]  # the pivot's own row keeps one share
        equations = equations - shares.with_axis(1) * (row / row.take(pivot))
    return equations.take(TERMS, axis=1)


def _all_shades(grey: Tensor, camera: CameraSettings) -> Tensor:
    if camera.polarity == "auto":
        grey = grey.unless(_exact_mean(grey) < _exact_mean(_border(grey)), 255 - grey)
    elif camera.polarity == "dark":
        grey = 255 - grey
    if camera.tones == "absolute":
        return grey / tones.SHADES
    grey = grey - grey.min()
    return (grey * tones.SHADES // grey.max().at_least(1)) / tones.SHADES


def _exact_mean(values: Tensor) -> Tensor:
    return values.to(np.float64).sum() / values.op("Size", gives=np.int64).to(np.float64)


def _without_specks(ink: Tensor) -> Tensor:
    starts, stops = zip(*(_first_and_last(ink.max(1 - axis), stray=0) for axis in (0, 1)))
    point = ((stack(stops) - stack(starts)).max() / MASK_SIDE).op("Ceil")  # pixels to a side of one point of the mask
    inked = (ink > 0).to(np.float32).op("Pad", whole([0, 0, 1, 1]))  # beyond the picture, the mask sees these blanks
    for axis in (0, 1):
        inked = inked.take(((point * MASK_SIDE).count_up() + starts[axis]).at_most(ink.length(axis)), axis)
    specks = specks_on(inked.reshape(MASK_SIDE, point, MASK_SIDE, point).max(1).max(2))
    for axis in (0, 1):
        specks = specks.take(((ink.length(axis).count_up() - starts[axis]) // point).clip(0, MASK_SIDE - 1), axis)
    return ink * (1 - specks)


def _cropped_if_large(ink: Tensor) -> Tensor:
    is_small = ink.length(0) * ink.length(1) < framing.LARGE_PICTURE + 1
    for axis in (0, 1):
        start, stop = _first_and_last(ink.max(1 - axis).unless(is_small, 1), stray=0)
        ink = ink.take((stop - start).count_up() + start, axis)
    return ink


def _first_and_last(profile: Tensor, stray: float) -> tuple[Tensor, Tensor]:
    """Where the ink starts and stops, but for this share at each end. If there is none, the two ends."""
    limit = profile.sum() * stray
    running = (profile.op("CumSum", whole(0), reverse=reverse) for reverse in (0, 1))
    length = profile.length(0)
    after_start, before_stop = ((each > limit).to(np.float32).sum() for each in running)
    return (length - after_start).unless(after_start < 1, 0), before_stop.unless(before_stop < 1, length)


def _expose(ink: Tensor, camera: CameraSettings) -> Tensor:
    reduction = (_longer_side(ink) // framing.WORKING_SIDE).at_least(1)
    width = _stroke_width(ink) / reduction if camera.pen and camera.tones == "ink" else None
    ink = _block_sums(ink, reduction) / (reduction * reduction)
    longer_side = _longer_side(ink)
    if camera.deskew:
        ink = _deskew(ink)
    middle, span = _window(ink, longer_side, width, camera)
    light = _cover(ink, middle, span, SIDE)
    if camera.tones == "ink":
        exposure = (span.max() * reduction * (framing.LIT / (framing.THIN_LINE * SIDE))).at_least(1)
        if width is not None:
            exposure = exposure.unless(width > 0, 1)
            light = _with_a_broad_pen(light, _cover(ink, middle, span, SIDE * DETAIL), span, width, camera.pen)
        light = light * exposure
    return (light.clip(0, 1) * 255).op("Round")


def _stroke_width(ink: Tensor) -> Tensor:
    inked = (ink > 0).to(np.float32)
    size = inked.max(0).sum().at_least(inked.max(1).sum())
    return _width(ink).unless(_width(inked) - 1 > size * SOLID, 0)


def _width(ink: Tensor) -> Tensor:
    padded = ink.op("Pad", whole([1, 1, 1, 1]))
    steps = abs(padded.differences(0)).sum(1).sum() + abs(padded.differences(1)).sum(1).sum()
    return ink.sum(1).sum() * 2 / (steps * (math.pi / 4)).at_least(NEARLY_ZERO)


def _centre_of_mass(profile: Tensor) -> Tensor:
    return (profile * (profile.length(0).count_up() + 0.5)).sum() / profile.sum().at_least(NEARLY_ZERO)


def _deskew(ink: Tensor) -> Tensor:
    height, width = ink.length(0), ink.length(1)
    mass = ink.sum(1)
    y = height.count_up() + 0.5 - _centre_of_mass(mass)
    spread = (mass * (y * y + 0.5)).sum() + NEARLY_ZERO
    slant = (((ink * width.count_up()).sum(1) * y).sum() / spread).clip(-1, 1)
    room = height.at_most(width * 2) // 2 + 1
    shift = (slant * y).clip(0 - room, room).with_axis(1)
    fraction = shift - shift.op("Floor")
    source = (width + room * 2).count_up() - room + shift.op("Floor")
    padded = ink.op("Pad", whole([0, 1, 0, 1]))  # every place outside the picture is taken from these blank columns
    left, right = (
        padded.op("GatherElements", (source + beyond).clip(0, width + 1).to(np.int64), axis=1) for beyond in (1, 2)
    )
    return left * (1 - fraction) + right * fraction


def _window(ink: Tensor, longer_side: Tensor, width: Tensor | None, camera: CameraSettings) -> tuple[Tensor, Tensor]:
    profiles = ink.sum(1), ink.sum(0)
    middle = stack([profile.length(0) / 2 for profile in profiles])
    span = stack([longer_side, longer_side])
    if camera.frame:
        start, stop = map(stack, zip(*(_first_and_last(profile, framing.STRAY_INK) for profile in profiles)))
        middle = (start + stop) / 2
        extent = (stop - start).at_least(1)
        span = extent**camera.stretch * extent.max() ** (1 - camera.stretch) / camera.fill
        if width is not None:
            span = span.unless(width > 0, _span_for_strokes(extent, width, profiles[0].sum(), camera))
    if camera.centre:
        middle = stack([_centre_of_mass(profile) for profile in profiles])
    return middle, span


def _span_for_strokes(extent: Tensor, width: Tensor, mass: Tensor, camera: CameraSettings) -> Tensor:
    longer = extent.max()
    breadth = _ramp((extent.min() - width) / longer, *framing.STROKE_BREADTH)
    length = _ramp(mass / width.at_least(NEARLY_ZERO) / longer, *framing.STROKE_LENGTH)
    stretch = breadth.at_least(length) * camera.stretch
    added = (camera.pen / SIDE - width * camera.fill / longer).at_least(0)
    return extent**stretch * longer ** (1 - stretch) / (camera.fill - added).at_least(camera.fill / 2)


def _ramp(value: Tensor, start: float, stop: float) -> Tensor:
    return ((value - start) / (stop - start)).clip(0, 1)


def _cover(ink: Tensor, middle: Tensor, span: Tensor, cells: int) -> Tensor:
    rows, columns = (_cell_shares(middle.take(axis), span.take(axis), ink.length(axis), cells) for axis in (0, 1))
    return rows @ ink @ columns.op("Transpose")


def _cell_shares(middle: Tensor, span: Tensor, pixels: Tensor, cells: int) -> Tensor:
    edges = (middle.to(np.float64) + span.to(np.float64) * np.linspace(-0.5, 0.5, cells + 1)).to(np.float32)
    covered = (edges.with_axis(1) - pixels.count_up()).clip(0, 1)
    return covered.differences() / (span / cells)


def _with_a_broad_pen(light: Tensor, detailed: Tensor, span: Tensor, width: Tensor, pen: float) -> Tensor:
    in_cells = width * SIDE / (span.take(0) * span.take(1)).op("Sqrt")
    radius = (pen * DETAIL - (in_cells * DETAIL).at_least(1)) / 2
    ink = (detailed / (in_cells * DETAIL).clip(NEARLY_ZERO, 1)).at_most(1).with_axis(0, 1)
    greatest_radius = (pen * DETAIL - 1) / 2
    for step in range(math.ceil(greatest_radius)):
        grown = ink.grown(1, 1) if step % 2 else ink.grown(1, 0).at_least(ink.grown(0, 1))
        ink = ink + (grown - ink) * (radius - step).clip(0, 1)
    broad = ink.reshape(SIDE, DETAIL, SIDE, DETAIL).sum(1, 3) / DETAIL**2
    return light.unless((in_cells < pen) & (width > 0), broad)


def _with_local_contrast(light: Tensor, camera: CameraSettings) -> Tensor:
    levels = light.to(np.int32)
    if camera.sharpen:
        gain = round(camera.sharpen * tones.GAIN_STEPS)
        levels = (levels + _above_neighbours(levels) * gain // (tones.GAIN_STEPS * tones.NEIGHBOURS)).clip(0, 255)
    if camera.tones == "contrast":
        above = _above_neighbours(levels)
        total = abs(above).sum()
        levels = (above * (tones.USUAL_CONTRAST * CELLS) // total.at_least(1) + tones.MIDDLE_GREY).clip(0, 255)
        levels = levels.unless(total < 1, 0)
    return levels


def _above_neighbours(levels: Tensor) -> Tensor:
    near = (np.arange(SIDE)[:, None] + np.arange(-tones.REACH, tones.REACH + 1)).clip(0, SIDE - 1)
    return levels * tones.NEIGHBOURS - levels.take(near).sum(1).take(near, axis=1).sum(2)
