"""Torpedoes drop to the ground, run along it until they are under the target, then climb straight up.

A boss's torpedoes run to the columns that it announced instead.
"""

from typing import Literal

from game.duel.arena import GROUND, HEIGHT, SUBUNITS, WIDTH
from game.duel.events import Event
from game.duel.rules import ComboSpec, Rules
from game.duel.state import Projectile, State
from game.duel.weapons.base import Weapon


class TorpedoTurned(Event, frozen=True):
    """A torpedo began a leg of its flight. `drop` is its launch."""

    player: int
    leg: Literal["drop", "run", "climb"]
    x: int
    y: int


class Torpedoes(Weapon):
    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        return combo.count

    def fire(self, state: State, player: int, combo: str) -> None:
        ship, rules = state.ships[player], state.rules
        due = [state.tick + n * rules.torpedo.interval_ticks for n in range(rules.combos[combo].count)]
        ship.launches = tuple(sorted((*ship.launches, *((tick, combo) for tick in due))))

    def projectile_ticks(self, rules: Rules, combo: ComboSpec) -> int:
        waiting = (combo.count - 1) * rules.torpedo.interval_ticks
        return waiting + (HEIGHT + WIDTH + HEIGHT) // rules.torpedo.speed + 4

    def radius(self, rules: Rules) -> int:
        return rules.torpedo.radius

    def is_shot(self, projectile: Projectile) -> bool:
        return False

    def before_plain_fire(self, state: State, player: int, events: list[Event]) -> None:
        ship = state.ships[player]
        while ship.launches and ship.launches[0][0] <= state.tick:
            at, down = (ship.x * SUBUNITS, ship.y * SUBUNITS), (0, -state.rules.torpedo.speed * SUBUNITS)
            state.add_projectile("torpedoes", player, ship.launches[0][1], at, down, leg="drop")
            events.append(TorpedoTurned(player, "drop", ship.x, ship.y))
            ship.launches = ship.launches[1:]

    def move(self, state: State, torpedo: Projectile, events: list[Event]) -> bool:
        rules, owner = state.rules.torpedo, torpedo.owner
        if torpedo.leg == "run":
            target = state.ships[1 - owner]
            # On the ground it is faster than every ship, including modded ones.
            speed = max(rules.speed, target.spec.movement + 1) * SUBUNITS
            column = dict(state.boss.columns).get(torpedo.id, target.x) if state.boss else target.x
            distance = column * SUBUNITS - torpedo.x
            torpedo.vx = max(-speed, min(speed, distance))
            torpedo.x += torpedo.vx
            if torpedo.vx == distance:
                torpedo.leg, torpedo.vx, torpedo.vy = "climb", 0, rules.speed * SUBUNITS
                events.append(TorpedoTurned(owner, "climb", column, torpedo.y // SUBUNITS))
            return True
        torpedo.y += torpedo.vy
        floor = GROUND + rules.altitude
        if torpedo.leg == "drop" and torpedo.y <= floor * SUBUNITS:
            torpedo.leg, torpedo.y, torpedo.vy = "run", floor * SUBUNITS, 0
            events.append(TorpedoTurned(owner, "run", torpedo.x // SUBUNITS, floor))
        return True
