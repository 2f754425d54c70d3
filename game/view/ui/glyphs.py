"""The small drawings that the HUD and the menus share: arrows, motions, keys and segmented bars."""

from collections.abc import Sequence
from itertools import groupby

from game.duel.buttons import BY_NAME, button_for
from game.duel.motions import PRESSES
from game.language import tr
from game.view.palette import DIM, INK, PLAYERS, WHITE, Colour, faded
from game.view.ui.brush import SLANT, Brush, Rect

Facings = tuple[int, ...]
"""The facing of each ship that a person flies, player 1's first."""

HEADINGS = {"right": (1, 0), "left": (-1, 0), "up": (0, 1), "down": (0, -1)}
KEY_ARROWS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}

_BUTTON_NAMES = {button: name for name, button in BY_NAME.items()}
_LONG_WIDTH = 2.1
_PRESS_GAP = 0.16
_THINNEST_SEGMENT = 6


def arrow(brush: Brush, direction: str, x: float, y: float, size: float, colour: Colour) -> None:
    dx, dy = (part * size for part in HEADINGS[direction])
    brush.wedge(x - dx * 0.36, y - dy * 0.36, x + dx * 0.52, y + dy * 0.52, size, colour)


def motion_width(motion: Sequence[str], size: float) -> float:
    return size * (
        sum((_LONG_WIDTH if PRESSES[press][1] else 1) + _PRESS_GAP for press in motion) - _PRESS_GAP
    )


def motion(
    brush: Brush,
    presses: Sequence[str],
    left: float,
    y: float,
    size: float,
    colour: Colour = WHITE,
    *,
    facing: int = 1,
) -> float:
    """The keys to press under this facing: a ring is a tap, a long filled bar a hold. Returns its end."""
    for press in presses:
        direction, long = PRESSES[press]
        width = size * (_LONG_WIDTH if long else 1)
        if long:
            brush.box(Rect(left, y - size / 2, width, size), colour, radius=size / 2)
            brush.stroke(left + size * 1.1, y, left + width - size * 0.42, y, size * 0.17, INK)
        else:
            brush.disc(left + size / 2, y, size / 2, colour, outline=size * 0.085)
        heading = _BUTTON_NAMES[button_for(direction, facing)]
        arrow(brush, heading, left + size * (0.58 if long else 0.5), y, size * 0.56, INK if long else colour)
        left += width + size * _PRESS_GAP
    return left - size * _PRESS_GAP


def motion_rows(
    brush: Brush, presses: Sequence[str], facings: Facings, area: Rect, size: float, opacity: float = 1
) -> None:
    """A motion as each person must enter it: one white row if it is the same for all, or else a row each."""
    rows = _distinct_facings(presses, facings)
    if len(rows) < 2:
        size = min(size, area.width / motion_width(presses, 1))
        motion(brush, presses, area.left, area.y, size, faded(WHITE, opacity), facing=rows[0])
        return
    pitch = area.height / 2
    indent = pitch * 1.15
    size = min(size, pitch - 0.8, (area.width - indent) / motion_width(presses, 1))
    for player, facing in enumerate(rows):
        y, colour = area.top - (player + 0.5) * pitch, faded(PLAYERS[player], opacity)
        brush.headline(tr("P{number}", number=player + 1), area.left, y, pitch * 0.75, colour)
        motion(brush, presses, area.left + indent, y, size, colour, facing=facing)


def _distinct_facings(presses: Sequence[str], facings: Facings) -> Facings:
    """`facings`, or just one of them if they all give this motion the same keys."""
    if not facings or all(PRESSES[press][0] in ("up", "down") for press in presses):
        return (1,)
    return facings if len(set(facings)) > 1 else facings[:1]


def key_width(brush: Brush, label: str, size: float) -> float:
    if label in KEY_ARROWS:
        return size
    return max(size, brush.font.width(tr(label), "body", size * 0.64) + size * 0.5)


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


def segments(
    brush: Brush, area: Rect, colours: Sequence[Colour], *, widest: float, backwards: bool = False
) -> None:
    """A bar of segments in groups of five, from the left of `area`, or `backwards` from its right.

    Segments that would be too thin to count are joined within each group.
    """
    count = len(colours)
    group_gap = 0.28
    pitch = min(widest, area.width / (count + (count - 1) // 5 * group_gap))
    gap, joined = min(1.6, pitch * 0.22), 5 if pitch < _THINNEST_SEGMENT else 1
    for _, run in groupby(range(count), key=lambda number: (number // joined, colours[number])):
        first, *others = run
        offset, width = pitch * (first + first // 5 * group_gap), pitch * (1 + len(others)) - gap
        left = area.right - offset - width if backwards else area.left + offset
        brush.box(
            Rect(left, area.bottom, width, area.height), colours[first], slant=-SLANT if backwards else SLANT
        )


def filled(count: int, total: int, colour: Colour) -> list[Colour]:
    return [colour] * count + [faded(DIM, 0.7)] * (total - count)
