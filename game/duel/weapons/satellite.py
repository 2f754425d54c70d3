"""The satellite stays where it was dropped and fires aimed shots, until it has none or a shot destroys it."""

from game.duel.arena import DIAGONAL, SUBUNITS, crosses_box, towards
from game.duel.events import Event
from game.duel.rules import ComboSpec, Rules
from game.duel.state import Projectile, SatelliteState, State
from game.duel.weapons.base import Weapon


class SatelliteAimed(Event, frozen=True):
    """The direction of its next shot is now fixed."""

    player: int
    x: int
    y: int


class SatelliteFired(Event, frozen=True):
    player: int
    x: int
    y: int


class SatelliteDestroyed(Event, frozen=True):
    """The opponent shot down the satellite of `player`."""

    player: int
    x: int
    y: int


class Satellite(Weapon):
    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        return rules.satellite.shots

    def fire(self, state: State, player: int, combo: str) -> None:
        """A ship has one satellite: a new one replaces it."""
        ship, rules = state.ships[player], state.rules.satellite
        ship.satellite = SatelliteState(combo, ship.x, ship.y, rules.shots, rules.interval_ticks)

    def projectile_ticks(self, rules: Rules, combo: ComboSpec) -> int:
        return rules.satellite.shots * rules.satellite.interval_ticks + DIAGONAL // rules.satellite.speed + 4

    def radius(self, rules: Rules) -> int:
        return rules.satellite.radius

    def before_movement(self, state: State, events: list[Event]) -> None:
        for player, ship in enumerate(state.ships):
            if ship.satellite:
                _aim_and_fire(state, player, ship.satellite, events)


def shoot_down(state: State, shot: Projectile, from_x: int, from_y: int, events: list[Event]) -> bool:
    """Destroy the target's satellite if a shot crossed it on this tick, and return whether one did."""
    player, rules = 1 - shot.owner, state.rules
    satellite = state.ships[player].satellite
    if not satellite or shot.kind != "shots":
        return False
    half = rules.satellite.size * SUBUNITS // 2 + rules.shot.radius * SUBUNITS
    x, y = satellite.x * SUBUNITS, satellite.y * SUBUNITS
    if not crosses_box(from_x - x, from_y - y, shot.x - x, shot.y - y, half, half):
        return False
    state.ships[player].satellite = None
    events.append(SatelliteDestroyed(player, satellite.x, satellite.y))
    return True


def _aim_and_fire(state: State, player: int, satellite: SatelliteState, events: list[Event]) -> None:
    rules, target, x, y = state.rules.satellite, state.ships[1 - player], satellite.x, satellite.y
    satellite.wait -= 1
    if satellite.wait > rules.aim_ticks:
        return
    if not satellite.aim:
        satellite.aim = towards(target.x - x, target.y - y, rules.speed)
        events.append(SatelliteAimed(player, x, y))
    if not satellite.wait:
        state.add_projectile(
            "satellite", player, satellite.combo, (x * SUBUNITS, y * SUBUNITS), satellite.aim
        )
        events.append(SatelliteFired(player, x, y))
        satellite.aim, satellite.wait = None, rules.interval_ticks
        satellite.shots_left -= 1
        if not satellite.shots_left:
            state.ships[player].satellite = None
