"""Outlines of exactly what can hit and be hit."""

from game.duel.arena import SUBUNITS
from game.duel.listener import Listener, Tick
from game.duel.state import State
from game.duel.weapons import WEAPONS
from game.view.palette import ALERT, GOOD, faded
from game.view.scene.weapons import view_class
from game.view.ui.brush import Brush, Rect, around

Boxes = tuple[tuple[Rect, bool], ...]
"""Each area, and whether it hurts."""


class HitBoxes(Listener):
    """Remembers where the projectiles were a tick ago, to pose the boxes between ticks as the scene is."""

    def __init__(self) -> None:
        self._before: dict[int, tuple[int, int]] = {}
        self._now = self._before

    def on_start(self, state: State) -> None:
        self._before = self._now = _positions(state)

    def on_shown(self, tick: Tick) -> None:
        self._before, self._now = self._now, _positions(tick.state)

    def at(self, state: State, alpha: float) -> Boxes:
        rules, posed, lag = state.rules, state.copy(), 1 - alpha if state.phase == "fight" else 0
        boxes = []
        for ship in posed.ships:
            ship.x, ship.y = round(ship.x - ship.dx * lag), round(ship.y - ship.dy * lag)
            boxes.append((around(ship.x, ship.y, rules.hull.length, rules.hull.height), False))
        for each in posed.projectiles:
            x, y = self._before.get(each.id, (each.x, each.y))
            each.x, each.y = round(each.x + (x - each.x) * lag), round(each.y + (y - each.y) * lag)
            side = 2 * WEAPONS[each.kind].radius(rules)
            boxes.append((around(each.x / SUBUNITS, each.y / SUBUNITS, side, side), True))
        return (*boxes, *((area, True) for kind in WEAPONS for area in view_class(kind).hit_boxes(posed)))


def _positions(state: State) -> dict[int, tuple[int, int]]:
    return {each.id: (each.x, each.y) for each in state.projectiles}


def paint_boxes(brush: Brush, boxes: Boxes) -> None:
    for area, hurts in boxes:
        colour = ALERT if hurts else GOOD
        brush.box(area, faded(colour, 0.2))
        brush.box(area, colour, outline=1)
