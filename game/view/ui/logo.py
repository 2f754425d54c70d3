"""The game's logo: bevelled lettering, whose A and V are two ships that pass each other in a ring.

The shapes are upright, with the baseline at y = 0 and the ring's centre at x = 0, until `_slanted`.
"""

import math
from collections.abc import Iterator

from game.view.palette import INK, PLAYERS, WHITE, Colour, rgb
from game.view.ui.brush import SLANT, Brush, Gradient, around, mixed
from game.view.ui.polygons import Point, Polygon, grown, normal, sides

Part = tuple[Polygon, Gradient]

HEIGHT = 50
CENTRE = HEIGHT / 2 * SLANT, HEIGHT / 2
# fmt: off
_N = [(0, -15), (14, -1), (14, 27), (32, 0), (46, 0), (46, 50), (32, 50), (32, 23), (14, 50), (-11, 50),
      (0, 39)]
_I = [(0, 0), (14, 0), (14, 50), (0, 50)]
_C = [(11, 0), (38, 0), (44, 11.5), (18, 11.5), (14, 15.5), (14, 34.5), (18, 38.5), (38, 38.5), (44, 50),
      (11, 50), (0, 39), (0, 11)]
_E = [(8, 0), (38, 0), (44, 11.5), (14, 11.5), (14, 19.7), (32, 19.7), (37.5, 30.3), (14, 30.3), (14, 38.5),
      (38, 38.5), (44, 50), (0, 50), (0, 8)]
_L = [(8, 0), (33, 0), (39, 11.5), (14, 11.5), (14, 50), (0, 50), (0, 8)]
_LAST_E = [(8, 0), (38, 0), (44, 11.5), (14, 11.5), (14, 19.7), (48.3, 19.7), (53.8, 30.3), (14, 30.3),
           (14, 38.5), (58, 38.5), (64, 50), (0, 50), (0, 8)]
# fmt: on
LETTERS = ((_N, -112), (_I, 66), (_C, 85), (_E, 132), (_L, 180), (_L, 222), (_LAST_E, 264))
"""Each with its left edge."""
PLATES = (
    [(-112, -18), (-97, -3), (-55, -3), (-55, 50), (-123, 50), (-112, 39)],
    [(55, -3), (301, -3), (328, 50), (55, 50)],
)

# Player 1's ship. Of each symmetrical part, this is the right half.
HULL = [(0, 36), (14.5, 2), (36, -11), (34, 2), (11.5, 56), (0, 84)]
STRIPE = [(12.4, 7), (30.2, 11.2), (28.3, 15.7), (10.5, 11.5)]
CANOPY = [(0, 44), (4.4, 51), (0, 68)]
FLAME = [(0, -38), (5.5, 3), (0, 16)]
FLAME_CORE = [(0, -20), (3, 3.5), (0, 10.5)]
GLINT = [(-0.9, 48.5), (-0.6, 60), (-2.6, 51.3)]
SHIP_X = -26.5

STEEL = [(0, rgb(0xE4EEFF)), (23.7, rgb(0x6F88C0)), (24.3, rgb(0xD2E1FF)), (42, WHITE)]
STEEL_EDGE, STEEL_SIDE, RIM = rgb(0x46598F), rgb(0x25335E), rgb(0x8098CE)
BADGE = rgb(0x121B3C), rgb(0x2C4187)
HULL_SHADOWS = rgb(0x0A62D8), rgb(0xD8380A)
HULL_LIGHTS = rgb(0xB5F4FF), rgb(0xFFDC6B)
LIGHT = (-0.45, 0.89)
ARC_STEPS = 32


def paint_logo(brush: Brush, x: float, baseline: float) -> None:
    """`x` is the ring's centre."""

    def paint(parts: Iterator[Part]) -> None:
        for shape, fill in parts:
            brush.polygon(_moved(shape, x, baseline), [(baseline + y, colour) for y, colour in fill])

    paint(_frame())
    badge = around(x + CENTRE[0], baseline + CENTRE[1], 110, 110)
    brush.disc(badge.x, badge.y, 56.5, INK)
    brush.box(badge, BADGE[0], radius=55, to_top=BADGE[1])
    brush.box(badge, RIM, radius=55, outline=0.9)
    for shape, left in LETTERS:
        paint(_letter(_slanted(_moved(shape, left, 0))))
    for player in (0, 1):
        paint(_ship(player))


def _frame() -> Iterator[Part]:
    """In each player's colour, a trail round the ring and the plate behind the letters on that side."""
    for player, colour in enumerate(PLAYERS):
        head, tail = 104 + 180 * player, 272 + 180 * player
        yield _arc(head, tail, 64, 64) + _arc(tail, head, 63.7, 57.5), _flat(colour)
        yield grown(_slanted(PLATES[player]), 5.6), _flat(colour)
        yield grown(_slanted(PLATES[player]), 4.4), _flat(INK)


def _letter(shape: Polygon) -> Iterator[Part]:
    for depth in (3.3, 2.2, 1.1):
        yield _moved(shape, depth * 0.3, -depth), _flat(STEEL_SIDE)
    yield shape, STEEL
    yield from _bevel(shape, 1.6, STEEL_EDGE, WHITE)


def _ship(player: int) -> Iterator[Part]:
    colour, shadow, light = PLAYERS[player], HULL_SHADOWS[player], HULL_LIGHTS[player]
    hull, flame, core, canopy = (
        _ship_part(_both_halves(half), player) for half in (HULL, FLAME, FLAME_CORE, CANOPY)
    )
    tail, nose = hull[1][1], hull[len(HULL) - 1][1]
    yield grown(hull, 3), _flat(INK)
    yield grown(flame, 1.6), _flat(INK)
    yield flame, _flat(colour)
    yield core, _flat(WHITE)
    yield hull, sorted([(tail, colour), (nose, light)])
    yield _ship_part(_mirrored(HULL) if player else HULL, player), sorted([(tail, shadow), (nose, colour)])
    for stripe in (STRIPE, _mirrored(STRIPE)):
        yield _ship_part(stripe, player), _flat(WHITE)
    yield from _bevel(hull, 1.3, shadow, mixed(light, WHITE, 0.6))
    yield canopy, _flat(INK)
    yield _ship_part(GLINT, player), _flat(light)


def _bevel(shape: Polygon, width: float, dark: Colour, light: Colour) -> Iterator[Part]:
    for (start, end), (inner_start, inner_end) in zip(sides(shape), sides(grown(shape, -width)), strict=True):
        x, y = normal(start, end)
        lit = min(1, max(0, 0.55 + 0.7 * (x * LIGHT[0] + y * LIGHT[1])))
        yield [start, end, inner_end, inner_start], _flat(mixed(dark, light, lit))


def _arc(start: float, end: float, radius: float, last_radius: float) -> list[Point]:
    """Points round the ring's centre, between two angles in degrees."""
    points = []
    for share in (step / ARC_STEPS for step in range(ARC_STEPS + 1)):
        angle = math.radians(start + (end - start) * share)
        reach = radius + (last_radius - radius) * share
        points.append((CENTRE[0] + reach * math.cos(angle), CENTRE[1] + reach * math.sin(angle)))
    return points


def _ship_part(shape: Polygon, player: int) -> list[Point]:
    """Player 2's ship is player 1's, given half a turn about the ring's centre."""
    shape = _moved(shape, SHIP_X, 0)
    return _slanted([(-x, HEIGHT - y) for x, y in shape] if player else shape)


def _both_halves(right: Polygon) -> list[Point]:
    return [*right, *_mirrored(right[1:-1])]


def _mirrored(shape: Polygon) -> list[Point]:
    return [(-x, y) for x, y in reversed(shape)]


def _moved(shape: Polygon, right: float, up: float) -> list[Point]:
    return [(x + right, y + up) for x, y in shape]


def _slanted(shape: Polygon) -> list[Point]:
    return [(x + y * SLANT, y) for x, y in shape]


def _flat(colour: Colour) -> Gradient:
    return [(0, colour)]
