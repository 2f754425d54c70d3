"""Shots fly in a straight line. Plain fire makes one, and a combo one for each of its angles."""

from game.duel.arena import DIAGONAL, SUBUNITS, velocity
from game.duel.rules import ComboSpec, Rules
from game.duel.state import State
from game.duel.weapons.base import Weapon


class Shots(Weapon):
    starts_at_nose = True

    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        return len(combo.angles)

    def fire(self, state: State, player: int, combo: str) -> None:
        for degrees in state.rules.combos[combo].angles:
            shoot(state, player, degrees, combo)

    def projectile_ticks(self, rules: Rules, combo: ComboSpec) -> int:
        return shot_ticks(rules)

    def radius(self, rules: Rules) -> int:
        return rules.shot.radius


def shoot(state: State, player: int, degrees: float = 0, combo: str | None = None) -> None:
    ship, rules = state.ships[player], state.rules
    forward, up = velocity(rules.shot.speed, degrees)
    nose = (ship.x + ship.facing * rules.hull.nose) * SUBUNITS, ship.y * SUBUNITS
    state.add_projectile("shots", player, combo, nose, (forward * ship.facing, up))


def shot_ticks(rules: Rules) -> int:
    """An upper bound on a shot's time in flight."""
    return DIAGONAL // rules.shot.speed + 2
