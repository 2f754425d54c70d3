"""Outlines of exactly what can hit and be hit."""

from game.duel.arena import SUBUNITS
from game.duel.state import State
from game.duel.weapons import WEAPONS
from game.view.palette import ALERT, GOOD, faded
from game.view.scene.weapons import view_class
from game.view.ui.brush import Brush, Rect, around

Boxes = tuple[tuple[Rect, bool], ...]
"""Each area, and whether it hurts."""


def hit_boxes(state: State) -> Boxes:
    rules = state.rules
    boxes = [(around(ship.x, ship.y, rules.hull.length, rules.hull.height), False) for ship in state.ships]
    for each in state.projectiles:
        side = 2 * WEAPONS[each.kind].radius(rules)
        boxes.append((around(each.x / SUBUNITS, each.y / SUBUNITS, side, side), True))
    return (*boxes, *((area, True) for kind in WEAPONS for area in view_class(kind).hit_boxes(state)))


def paint_boxes(brush: Brush, boxes: Boxes) -> None:
    for area, hurts in boxes:
        colour = ALERT if hurts else GOOD
        brush.box(area, faded(colour, 0.2))
        brush.box(area, colour, outline=1)
