"""The radius R and the margin γ of Novikoff's bound: the perceptron makes at most (R/γ)² mistakes."""

import numpy as np

ROUNDING = 1e-9  # a margin below this share of the patterns' size counts as none


def radius(X: np.ndarray) -> float:
    """R: the length of the longest (x, 1)."""
    return float(np.sqrt(1 + (X**2).sum(axis=1).max()))


def margin(sigma: np.ndarray) -> float:
    """γ: the greatest min w·σ over unit vectors w, or 0 if no line separates the classes.

    A blend of patterns is a weighted mean of them, and γ is also the length of the shortest blend. To find it, keep
    a blend of a few patterns, and bring in the pattern with the smallest product with it, until that no longer helps.
    """
    members = sigma[:1]
    shares = np.ones(1)
    blend = sigma[0]
    while np.linalg.norm(blend) > ROUNDING * np.abs(sigma).max():
        members = np.vstack([members, sigma[np.argmin(sigma @ blend)]])
        members, shares = _shorten(members, np.append(shares, 0))
        shorter = shares @ members
        if shorter @ shorter >= blend @ blend:
            return float(np.linalg.norm(blend))
        blend = shorter
    return 0.0


def _shorten(members: np.ndarray, shares: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Moves toward the shares that give the shortest vector, and drops any member whose share falls to zero."""
    while True:
        others = np.linalg.lstsq((members[1:] - members[0]).T, -members[0])[0]
        best = np.append(1 - others.sum(), others)
        falling = np.flatnonzero(best < 0)
        if len(falling) == 0:
            return members, best
        way_to_zero = shares[falling] / (shares[falling] - best[falling])
        shares = np.maximum(0, shares + way_to_zero.min() * (best - shares))
        dropped = falling[way_to_zero.argmin()]
        members = np.delete(members, dropped, axis=0)
        shares = np.delete(shares, dropped)
