"""Outlines of exactly what can hit and be hit."""

from game.duel.arena import FINE, WIDTH
from game.duel.state import State
from game.view.palette import ALERT, GOOD, faded
from game.view.ui.brush import Brush, Rect, around

Boxes = tuple[tuple[Rect, bool], ...]
"""Each area, and whether it hurts."""


def hit_boxes(state: State) -> Boxes:
    rules = state.rules
    boxes = [(around(ship.x, ship.y, rules.hull.length, rules.hull.height), False) for ship in state.ships]
    for each in state.projectiles:
        side = 2 * (rules.shot.radius if each.kind == "shot" else rules.torpedo.radius)
        boxes.append((around(each.x / FINE, each.y / FINE, side, side), True))
    for ship in state.ships:
        if ship.beam and ship.beam.live:
            left, right = sorted((ship.x + ship.facing * rules.hull.nose, WIDTH if ship.facing > 0 else 0))
            boxes.append((Rect(left, ship.y - rules.beam.height / 2, right - left, rules.beam.height), True))
    return tuple(boxes)


def paint_boxes(brush: Brush, boxes: Boxes) -> None:
    for area, hurts in boxes:
        colour = ALERT if hurts else GOOD
        brush.box(area, faded(colour, 0.2))
        brush.box(area, colour, outline=1)
