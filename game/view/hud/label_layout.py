"""Finds each label beside a ship a place that is on the screen and covers nothing else."""

import math
from collections.abc import Sequence

from game.view.ui.brush import Pair, Rect, around

GAP = 2
STICKINESS = 0.6
"""The weight of the distance from a label's last place. Without it, a label flickers between two."""


def free_place(wanted: Rect, last: Pair | None, taken: Sequence[Rect], bounds: Rect) -> Rect | None:
    """`wanted`, moved to be inside `bounds` and clear of `taken`. None if nothing is free."""
    width, height = wanted.width, wanted.height

    def inside(x: float, y: float) -> Rect:
        x = max(bounds.left + width / 2, min(bounds.right - width / 2, x))
        y = max(bounds.bottom + height / 2, min(bounds.top - height / 2, y))
        return around(x, y, width, height)

    def is_free(area: Rect) -> bool:
        return not any(overlap(area, other) for other in taken)

    def distance(area: Rect) -> float:
        centre = area.x, area.y
        return math.dist(centre, (wanted.x, wanted.y)) + (STICKINESS * math.dist(centre, last) if last else 0)

    if is_free(first := inside(wanted.x, wanted.y)):
        return first
    places = [
        place
        for other in taken
        for side in (-1, 1)
        for place in (
            inside(wanted.x, other.y + side * ((other.height + height) / 2 + GAP)),
            inside(other.x + side * ((other.width + width) / 2 + GAP), wanted.y),
        )
    ]
    return next(filter(is_free, sorted(places, key=distance)), None)


def overlap(first: Rect, second: Rect) -> bool:
    return (
        first.left < second.left + second.width
        and second.left < first.left + first.width
        and first.bottom < second.bottom + second.height
        and second.bottom < first.bottom + first.height
    )
