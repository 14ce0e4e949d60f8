"""The corners of each shape, measured from its middle. Half a figure's height is 1, and y points down."""

import numpy as np

_ANGLES = np.linspace(0, 2 * np.pi, 60, endpoint=False)
_ARM = 0.3  # half the thickness of the cross's arms

SHAPES: dict[str, list[tuple[float, float]]] = {
    "circle": list(zip(np.cos(_ANGLES), np.sin(_ANGLES))),
    "square": [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    "diamond": [(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)],
    "triangle": [(0, -1), (1.1, 0.9), (-1.1, 0.9)],
    "cross": [
        (-_ARM, -1),
        (_ARM, -1),
        (_ARM, -_ARM),
        (1, -_ARM),
        (1, _ARM),
        (_ARM, _ARM),
        (_ARM, 1),
        (-_ARM, 1),
        (-_ARM, _ARM),
        (-1, _ARM),
        (-1, -_ARM),
        (-_ARM, -_ARM),
    ],
    "horizontal": [(-1, -0.22), (1, -0.22), (1, 0.22), (-1, 0.22)],
    "vertical": [(-0.22, -1), (0.22, -1), (0.22, 1), (-0.22, 1)],
    "left": [(-1.1, -0.4), (-0.3, -0.4), (-0.3, 0.4), (-1.1, 0.4)],
    "right": [(0.3, -0.4), (1.1, -0.4), (1.1, 0.4), (0.3, 0.4)],
}
