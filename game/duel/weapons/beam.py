"""The beam locks its ship, winds up, and then hits at most once in a band that reaches the screen's edge."""

from game.duel.damage import apply_hit
from game.duel.events import Event, Hit
from game.duel.rules import BOSS, BeamRules, ComboSpec, Rules, ShipSpec, damage
from game.duel.state import BeamState, State
from game.duel.weapons.base import Weapon


class BeamFired(Event, frozen=True):
    """The wind-up is over and the beam is live."""

    player: int


class BeamInterrupted(Event, frozen=True):
    player: int


class Beam(Weapon):
    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        return 1

    def fire(self, state: State, player: int, combo: str) -> None:
        wind_up = wind_up_ticks(state.rules.beam, state.ships[1 - player].spec)
        state.ships[player].beam = BeamState(combo, wind_up)

    def projectile_ticks(self, rules: Rules, combo: ComboSpec) -> int:
        return 0

    def before_movement(self, state: State, events: list[Event]) -> None:
        for player, ship in enumerate(state.ships):
            if beam := ship.beam:
                beam.age += 1
                if beam.age == beam.wind_up:
                    events.append(BeamFired(player))
                elif beam.age == beam.wind_up + state.rules.beam.live_ticks:
                    ship.beam = None

    def after_projectiles(self, state: State, events: list[Event]) -> None:
        for player, ship in enumerate(state.ships):
            beam, target = ship.beam, state.ships[1 - player]
            if beam and beam.live and not beam.spent and _in_band(state, player):
                beam.spent = True
                spec = state.rules.combos[beam.combo]
                hit = Hit(1 - player, "beam", damage(spec, ship.spec), None, beam.combo, target.x, target.y)
                apply_hit(state, hit, events, deflectable=spec.deflectable)

    def after_hits(self, state: State, events: list[Event]) -> None:
        if state.rules.beam.interruptible:
            for target in [event.target for event in events if isinstance(event, Hit)]:
                ship = state.ships[target]
                if ship.beam and not ship.beam.live and not (state.boss and target == BOSS):
                    ship.beam = None
                    events.append(BeamInterrupted(target))


def wind_up_ticks(beam: BeamRules, opponent: ShipSpec) -> int:
    """Just long enough for `opponent` to escape from the middle of the band."""
    flight = -(-beam.escape_distance // opponent.movement)
    return max(beam.min_wind_up_ticks, flight + beam.reaction_ticks)


def _in_band(state: State, player: int) -> bool:
    owner, target, hull = state.ships[player], state.ships[1 - player], state.hull(1 - player)
    past_nose = (target.x - owner.x) * owner.facing - state.hull(player).nose
    level = 2 * abs(target.y - owner.y) <= state.rules.beam.height + hull.height
    return level and 2 * past_nose >= -hull.length
