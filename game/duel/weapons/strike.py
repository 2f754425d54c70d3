"""The hit that a charge or a dash lands with the ship's own hull."""

from game.duel.damage import apply_hit
from game.duel.events import Event, Hit
from game.duel.movement import hulls_met
from game.duel.rules import damage
from game.duel.state import Manoeuvre, State
from game.duel.weapons.guard import Parried


def strike(state: State, player: int, manoeuvre: Manoeuvre, power: int, events: list[Event]) -> None:
    """Hit the opponent, once in a manoeuvre, if the hulls met while it is active. A guard can stop it."""
    ship, target, spec = state.ships[player], state.ships[1 - player], state.rules.combos[manoeuvre.combo]
    if manoeuvre.stage != "active" or manoeuvre.hits or not hulls_met(state):
        return
    manoeuvre.hits = 1
    at = target.x - ship.facing * (state.hull(1 - player).length // 2), (ship.y + target.y) // 2
    if target.is_active("guard"):
        events.append(Parried(1 - player, *at, returned=False))
    else:
        hit = Hit(1 - player, manoeuvre.kind, power * damage(spec, ship.spec), None, manoeuvre.combo, *at)
        apply_hit(state, hit, events, deflectable=spec.deflectable)
