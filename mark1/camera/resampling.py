"""Moving and shrinking grey pictures with numpy alone.

Each function rounds exactly as Pillow does, because saved machines were trained on Pillow's pixels.
"""

import math

import numpy as np

WEIGHT_BITS = 22  # `shrink_to_fit` weighs pixels in whole numbers, with this many binary places


def transform(picture: np.ndarray, matrices: np.ndarray, side: int) -> np.ndarray:
    """One square copy of the picture for each matrix: moved, turned and scaled. Outside it is dark.

    With the matrix (a, b, c, d, e, f), the copy shows at (x, y) what the picture has at
    (ax + by + c, dx + ey + f). The middle of the first pixel is at (0.5, 0.5).
    """
    a, b, c, d, e, f = matrices.T[:, :, None, None]
    across = np.arange(side) + 0.5
    down = across[:, None]
    x = a * across + b * down
    x += c
    y = d * across + e * down
    y += f

    # Most of a figure's sheet is dark, so only the places near its ink are worked out.
    left, right = _lit_range(picture.max(axis=0) > 0)
    top, bottom = _lit_range(picture.max(axis=1) > 0)
    near_ink = (x >= left) & (x < right) & (y >= top) & (y < bottom)
    copies = np.zeros(x.shape, np.uint8)
    copies[near_ink] = _interpolate(picture, x[near_ink], y[near_ink])
    return copies


def _lit_range(lit: np.ndarray) -> tuple[int, int]:
    """The start and stop of the lit pixels along one axis, with a pixel to spare on each side."""
    start = int(lit.argmax())
    stop = len(lit) - int(lit[::-1].argmax())
    return max(start - 1, 0), min(stop + 1, len(lit))


def _interpolate(picture: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The tone at each place, blended from the four pixels around it and rounded down."""
    padded = np.pad(picture, 1, mode="edge")
    width = padded.shape[1]
    x = x - 0.5
    y = y - 0.5
    column = np.floor(x)
    row = np.floor(y)
    corner = (row * width + column).astype(np.intp) + (width + 1)
    around = [padded.ravel()[offset:].take(corner) for offset in (0, 1, width, width + 1)]

    # Where the four agree, there is nothing to blend.
    tones = around[0]
    edge = np.flatnonzero((tones != around[1]) | (tones != around[2]) | (tones != around[3]))
    upper_left, upper_right, lower_left, lower_right = (pixels[edge].astype(np.float64) for pixels in around)
    rightward = x[edge] - column[edge]
    downward = y[edge] - row[edge]
    upper = upper_left + (upper_right - upper_left) * rightward
    lower = lower_left + (lower_right - lower_left) * rightward
    tones[edge] = upper + (lower - upper) * downward
    return tones


def shrink(picture: np.ndarray, longest: int) -> tuple[np.ndarray, int]:
    """A picture of bytes averaged over square blocks until no side is above `longest`, and the side of a block."""
    block = math.ceil(max(picture.shape) / longest)
    return block_means(picture, block), block


def block_means(pictures: np.ndarray, block: int) -> np.ndarray:
    """The mean of each square block of pixels, in one picture or a stack. The last blocks repeat the edge to fill up.

    Bytes are rounded to bytes. Ink, which is float32, stays so.
    """
    if block == 1:
        return pictures
    lacking = [(0, 0)] * (pictures.ndim - 2) + [(0, -side % block) for side in pictures.shape[-2:]]
    whole = np.pad(pictures, lacking, "edge")
    are_bytes = pictures.dtype == np.uint8
    bands = whole[..., ::block, :].astype(np.uint32 if are_bytes else np.float64)
    for row in range(1, block):
        bands += whole[..., row::block, :]
    sums = bands[..., ::block].copy()
    for column in range(1, block):
        sums += bands[..., column::block]
    area = block * block
    return ((sums + area // 2) // area if are_bytes else sums / area).astype(pictures.dtype)


def halve(pictures: np.ndarray) -> np.ndarray:
    """The rounded mean of each 2×2 block, for a stack of pictures of bytes with even sides."""
    rows = pictures[:, 0::2].astype(np.uint16) + pictures[:, 1::2]
    return ((rows[:, :, 0::2] + rows[:, :, 1::2] + 2) // 4).astype(np.uint8)


def reduce_ink(ink: np.ndarray, factor: int) -> np.ndarray:
    """The mean of each factor×factor block of a float32 picture. The last blocks may be smaller."""
    height, width = ink.shape
    rows = height // factor
    columns = width // factor
    bottom = rows * factor
    right = columns * factor
    sizes = _block_sizes(ink.shape, factor, factor)
    sums = np.zeros(sizes.shape)
    sums[rows:] = _block_sums(ink[bottom:], factor, factor, np.float64)
    sums[:, columns:] = _block_sums(ink[:, right:], factor, factor, np.float64)

    # Whole blocks are added up 2×2 pixels at a time in float32, and those sums in float64.
    blocks = ink[:bottom, :right].reshape(rows, factor, columns, factor)
    pairs = [range(factor)[start : start + 2] for start in range(0, factor, 2)]
    for two_rows in pairs:
        for two_columns in pairs:
            sums[:rows, :columns] += sum(blocks[:, y, :, x] for y in two_rows for x in two_columns)
    return (sums * (1 / sizes)).astype(np.float32)


def shrink_to_fit(picture: np.ndarray, side: int) -> np.ndarray:
    """A copy of a picture of bytes that is no wider or higher than `side`, in the same proportions."""
    height, width = picture.shape
    if max(height, width) <= side:
        return picture.copy()
    new_height, new_width = _fitting_shape(height, width, side)
    # Whole blocks are averaged first, down to no less than twice the new size.
    block_height = max(1, height // new_height // 2)
    block_width = max(1, width // new_width // 2)
    if block_height > 1 or block_width > 1:
        picture = _reduce_bytes(picture, block_height, block_width)
    # Each pass rounds, so their order matters. Rows go first if that saves much more work.
    if picture.shape[0] - new_height > 2 * (picture.shape[1] - new_width):
        lowered = _average_rows(picture, height / block_height, new_height)
        return _average_rows(lowered.T, width / block_width, new_width).T.copy()
    narrowed = _average_rows(picture.T, width / block_width, new_width).T
    return _average_rows(narrowed, height / block_height, new_height)


def _fitting_shape(height: int, width: int, side: int) -> tuple[int, int]:
    """The longer side becomes `side`. The other is rounded to whichever keeps the proportions better."""
    aspect = width / height
    if aspect <= 1:
        widths = [max(1, rounded(side * aspect)) for rounded in (math.floor, math.ceil)]
        return side, min(widths, key=lambda new_width: abs(aspect - new_width / side))
    heights = [max(1, rounded(side / aspect)) for rounded in (math.floor, math.ceil)]
    return min(heights, key=lambda new_height: abs(aspect - side / new_height)), side


def _reduce_bytes(picture: np.ndarray, block_height: int, block_width: int) -> np.ndarray:
    """The mean of each block. The division is a multiplication with 24 binary places."""
    sizes = _block_sizes(picture.shape, block_height, block_width)
    sums = _block_sums(picture, block_height, block_width, np.uint32)
    reciprocals = (np.float32(1 << 24) / sizes.astype(np.float32)).astype(np.int64)
    return (((sums + sizes // 2) * reciprocals) >> 24).astype(np.uint8)


def _average_rows(picture: np.ndarray, height: float, new_height: int) -> np.ndarray:
    """Each new row is the mean of the old rows whose middles it covers."""
    step = float(np.float32(height)) / new_height
    middles = (np.arange(new_height) + 0.5) * step
    starts = (middles - step / 2 + 0.5).astype(np.int64)
    stops = np.minimum((middles + step / 2 + 0.5).astype(np.int64), len(picture))
    picture = np.ascontiguousarray(picture)
    sums = np.zeros((new_height, picture.shape[1]), np.int32)
    counts = np.zeros(new_height, np.int32)
    for offset in range((stops - starts).max()):
        rows = starts + offset
        distances = (rows - middles + 0.5) * (1 / step)
        covered = (rows < stops) & (distances > -0.5) & (distances <= 0.5)
        sums += picture.take(rows, axis=0, mode="clip") * covered[:, None]
        counts += covered
    one = 1 << WEIGHT_BITS
    weights = (one / np.maximum(counts, 1) + 0.5).astype(np.int32)
    return ((sums * weights[:, None] + one // 2) >> WEIGHT_BITS).astype(np.uint8)


def _block_sizes(shape: tuple[int, ...], block_height: int, block_width: int) -> np.ndarray:
    """How many pixels each block holds."""
    heights = np.minimum(block_height, np.arange(shape[0], 0, -block_height, dtype=np.int64))
    widths = np.minimum(block_width, np.arange(shape[1], 0, -block_width, dtype=np.int64))
    return np.outer(heights, widths)


def _block_sums(picture: np.ndarray, block_height: int, block_width: int, dtype: type) -> np.ndarray:
    height, width = picture.shape
    bands = np.zeros((math.ceil(height / block_height), width), dtype)
    for offset in range(block_height):
        rows = picture[offset::block_height]
        bands[: len(rows)] += rows
    return np.add.reduceat(bands, np.arange(0, width, block_width), axis=1, dtype=dtype)
