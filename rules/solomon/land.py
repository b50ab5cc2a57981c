"""Whether land lies between two hexes. A house rule."""

from functools import lru_cache

from rules.solomon import hexes
from rules.solomon.hexes import Hex

Offset = tuple[int, int]
EDGE_NORMALS = ((1, 0), (0, 1), (1, -1))
"""The neighbor that lies across each of the three axes of `_across`."""


def _across(q: int, r: int) -> tuple[int, int, int]:
    """A point is inside the hex at the origin if all three are between -1 and 1, and on an edge if one is ±1."""
    return 2 * q + r, q + 2 * r, q - r


def _screen(line: Offset, place: Offset) -> tuple[Offset, ...]:
    """What must all be land to stop the line at this hex: itself, itself and the hex across an edge, or nothing."""
    enters = 0.0  # Equal ratios of small whole numbers are equal as floats, so a corner is told exactly.
    leaves = 1.0
    screen = [place]
    for rate, centre, (q, r) in zip(_across(*line), _across(*place), EDGE_NORMALS, strict=True):
        if rate:
            first, last = sorted([(centre - 1) / rate, (centre + 1) / rate])
            enters = max(enters, first)
            leaves = min(leaves, last)
        elif abs(centre) == 1:
            screen.append((place[0] - centre * q, place[1] - centre * r))
        elif centre:
            return ()
    return tuple(sorted(screen)) if enters < leaves else ()


@lru_cache(maxsize=2048)
def _screens(line: Offset) -> frozenset[tuple[Offset, ...]]:
    q, r = line
    steps = max(abs(q), abs(r), abs(q + r), 1)
    near = {
        (q * step // steps + right, r * step // steps + down)
        for step in range(steps + 1)
        for right in (0, 1)
        for down in (0, 1)
    }
    return frozenset(filter(None, (_screen(line, place) for place in near)))


@lru_cache(maxsize=2048)
def lies_between(land: frozenset[Hex], start: Hex, end: Hex) -> bool:
    """The line between their centres passes through a land hex, or along the edge between two."""
    if not land:
        return False
    for screen in _screens(hexes.offset(start, end)):
        if hexes.shifted(start, *screen[0]) in land and hexes.shifted(start, *screen[-1]) in land:
            return True
    return False
