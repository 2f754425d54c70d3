"""The small drawings that the HUD and the menus share: motions, combo icons, keys and points."""

import math
from collections.abc import Sequence

from game.duel.motions import STEPS
from game.duel.rules import ComboSpec
from game.view.language import tr
from game.view.palette import DIM, INK, WHITE, Colour, faded
from game.view.ui.brush import SLANT, Brush, Rect, around

HEADINGS = {
    "forward": (1, 0),
    "right": (1, 0),
    "back": (-1, 0),
    "left": (-1, 0),
    "up": (0, 1),
    "down": (0, -1),
}
KEY_ARROWS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}

_LONG_WIDTH = 2.1
_STEP_GAP = 0.16


def arrow(brush: Brush, direction: str, x: float, y: float, size: float, colour: Colour) -> None:
    """A solid arrowhead."""
    dx, dy = (part * size for part in HEADINGS[direction])
    brush.wedge(x - dx * 0.36, y - dy * 0.36, x + dx * 0.52, y + dy * 0.52, size, colour)


def motion_width(motion: Sequence[str], size: float) -> float:
    return size * (sum((_LONG_WIDTH if STEPS[step][1] else 1) + _STEP_GAP for step in motion) - _STEP_GAP)


def motion(
    brush: Brush, steps: Sequence[str], left: float, y: float, size: float, colour: Colour = WHITE
) -> float:
    """A motion for a ship that faces right: a ring is a tap, a long filled bar a hold. Returns its end."""
    for step in steps:
        direction, long = STEPS[step]
        width = size * (_LONG_WIDTH if long else 1)
        if long:
            brush.box(Rect(left, y - size / 2, width, size), colour, radius=size / 2)
            brush.stroke(left + size * 1.1, y, left + width - size * 0.42, y, size * 0.17, INK)
        else:
            brush.disc(left + size / 2, y, size / 2, colour, outline=size * 0.085)
        arrow(
            brush, direction, left + size * (0.58 if long else 0.5), y, size * 0.56, INK if long else colour
        )
        left += width + size * _STEP_GAP
    return left - size * _STEP_GAP


def combo_icon(brush: Brush, spec: ComboSpec, x: float, y: float, size: float, colour: Colour) -> None:
    """A picture of what the combo fires, drawn from its numbers so that a modded one has one too."""
    unit = size / 20
    if spec.weapon == "beam":
        brush.box(
            around(x + 3 * unit, y, 14 * unit, 13 * unit), faded(colour, 0.55), to_right=faded(colour, 0.15)
        )
        brush.box(around(x + 2 * unit, y, 16 * unit, 3.6 * unit), colour)
        brush.disc(x - 5.5 * unit, y, 3.8 * unit, colour)
        for dx, dy in ((0.0, 10.0), (0.0, -10.0), (-6.0, 0.0)):
            brush.wedge(x - 5.5 * unit, y, x + (dx - 5.5) * unit, y + dy * unit, 4 * unit, colour)
    elif spec.weapon == "torpedoes":
        for across, rise in ((-4.2, 3.2), (4.2, -3.2)):
            _torpedo(brush, x + across * unit, y + rise * unit, unit, colour)
    else:
        for degrees in spec.angles:
            turn = math.radians(max(-150, min(150, degrees * 1.25)))
            dx, dy = math.cos(turn) * unit, math.sin(turn) * unit
            root, weight = x - 10 * unit, 3.8 if len(spec.angles) < 4 else 3
            brush.wedge(root + 17 * dx, y + 17 * dy, root + 2 * dx, y + 2 * dy, weight * unit, colour)
            brush.disc(root + 17 * dx, y + 17 * dy, weight * unit / 2, colour)


def _torpedo(brush: Brush, x: float, y: float, unit: float, colour: Colour) -> None:
    """One torpedo, climbing to the right."""

    def at(along: float, aside: float = 0) -> tuple[float, float]:
        return x + (0.6 * along + 0.8 * aside) * unit, y + (0.8 * along - 0.6 * aside) * unit

    brush.stroke(*at(-3), *at(7), 4 * unit, colour)
    for side in (-1, 1):
        brush.wedge(*at(-1.2, side), *at(-6.5, 4.4 * side), 3.6 * unit, colour)
    brush.wedge(*at(-6), *at(-12), 2.8 * unit, faded(colour, 0.6))


def key_width(brush: Brush, label: str, size: float) -> float:
    return (
        size
        if label in KEY_ARROWS
        else max(size, brush.type.width(tr(label), "body", size * 0.64) + size * 0.5)
    )


def key(
    brush: Brush, label: str, left: float, y: float, size: float, colour: Colour = WHITE, *, pad: bool = False
) -> float:
    """A key cap, or a pad's round button. Returns its right edge."""
    cap = Rect(left, y - size / 2, key_width(brush, label, size), size)
    brush.box(cap, colour, radius=size * (0.5 if pad else 0.18))
    if label in KEY_ARROWS:
        arrow(brush, KEY_ARROWS[label], cap.x, y, size * 0.55, INK)
    else:
        brush.text(tr(label), cap.x, y, size * 0.64, INK, align="centre")
    return cap.right


def points(
    brush: Brush, area: Rect, colours: Sequence[Colour], *, widest: float, backwards: bool = False
) -> None:
    """A row of countable points, in fives, from the left of `area` or `backwards` from its right."""
    count = len(colours)
    group_gap = 0.28
    pitch = min(widest, area.width / (count + (count - 1) // 5 * group_gap))
    gap = min(1.6, pitch * 0.22)
    for number, colour in enumerate(colours):
        offset = pitch * (number + number // 5 * group_gap)
        left = area.right - offset - pitch + gap if backwards else area.left + offset
        brush.box(
            Rect(left, area.bottom, pitch - gap, area.height), colour, slant=-SLANT if backwards else SLANT
        )


def filled(count: int, total: int, colour: Colour) -> list[Colour]:
    """The colours of `total` points of which `count` are lit."""
    return [colour] * count + [faded(DIM, 0.7)] * (total - count)
