"""Outlines of exactly what can hit and be hit."""

from collections.abc import Iterator
from typing import NamedTuple

from game.duel.arena import SUBUNITS
from game.duel.listener import Listener, Tick
from game.duel.rules import HullRules, Rules
from game.duel.state import Ship, State
from game.duel.weapons import WEAPONS
from game.view.palette import ALERT, GOOD, faded
from game.view.scene.weapons import view_class
from game.view.ui.brush import Brush, Rect, around


class Box(NamedTuple):
    area: Rect
    hurts: bool
    radius: float = 0
    """Of its corners."""


class HitBoxes(Listener):
    """Remembers where the projectiles were a tick ago, to pose the boxes between ticks as the scene is."""

    def __init__(self) -> None:
        self._before: dict[int, tuple[int, int]] = {}
        self._now = self._before

    def on_start(self, state: State) -> None:
        self._before = self._now = _positions(state)

    def on_shown(self, tick: Tick) -> None:
        self._before, self._now = self._now, _positions(tick.state)

    def at(self, state: State, alpha: float) -> list[Box]:
        rules, posed, lag = state.rules, state.copy(), 1 - alpha if state.phase == "fight" else 0
        boxes: list[Box] = []
        for ship, hull in zip(posed.ships, state.setup.hulls, strict=True):
            ship.x, ship.y = round(ship.x - ship.dx * lag), round(ship.y - ship.dy * lag)
            boxes += _targets(rules, ship, hull)
        for each in posed.projectiles:
            x, y = self._before.get(each.id, (each.x, each.y))
            each.x, each.y = round(each.x + (x - each.x) * lag), round(each.y + (y - each.y) * lag)
            side = 2 * WEAPONS[each.kind].radius(rules)
            boxes.append(Box(around(each.x / SUBUNITS, each.y / SUBUNITS, side, side), True))
        return boxes + [Box(area, True) for kind in WEAPONS for area in view_class(kind).hit_boxes(posed)]


def _targets(rules: Rules, ship: Ship, hull: HullRules) -> Iterator[Box]:
    """What a shot can meet: the hull, its satellite and its raised guard."""
    yield Box(around(ship.x, ship.y, hull.length, hull.height), False)
    if satellite := ship.satellite:
        yield Box(around(satellite.x, satellite.y, rules.satellite.size, rules.satellite.size), False)
    if ship.is_active("guard"):
        radius = rules.guard.radius
        yield Box(around(ship.x, ship.y, 2 * radius, 2 * radius), False, radius)


def _positions(state: State) -> dict[int, tuple[int, int]]:
    return {each.id: (each.x, each.y) for each in state.projectiles}


def paint_boxes(brush: Brush, boxes: list[Box]) -> None:
    for area, hurts, radius in boxes:
        colour = ALERT if hurts else GOOD
        brush.box(area, faded(colour, 0.2), radius=radius)
        brush.box(area, colour, radius=radius, outline=1)
