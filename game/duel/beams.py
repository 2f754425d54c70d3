"""The beam: its warning, its reach and its one hit."""

from game.duel.damage import strike
from game.duel.events import BeamFired, Event
from game.duel.rules import Rules, damage
from game.duel.state import Beam, Ship, State


def in_band(rules: Rules, owner: Ship, x: int, y: int) -> bool:
    """Whether `owner`'s beam would touch the hit box of a ship centred on `x`, `y`."""
    past_nose = (x - owner.x) * owner.facing - rules.hull.nose
    return (
        2 * abs(y - owner.y) <= rules.beam.height + rules.hull.height and 2 * past_nose >= -rules.hull.length
    )


def grow(state: State, player: int, beam: Beam, events: list[Event]) -> None:
    """Age the player's beam by a tick: it goes live, and later frees its ship."""
    beam.age += 1
    if beam.age == beam.wind_up:
        events.append(BeamFired(player))
    elif beam.age == beam.wind_up + state.rules.beam.live_ticks:
        state.ships[player].beam = None


def burn(state: State, player: int, beam: Beam, events: list[Event]) -> None:
    """Hit the opponent, if the beam is live, touches it and has not hit yet."""
    owner, target = state.ships[player], state.ships[1 - player]
    if beam.live and not beam.spent and in_band(state.rules, owner, target.x, target.y):
        beam.spent = True
        spec = state.rules.combos[beam.combo]
        strike(
            state,
            1 - player,
            events,
            kind="beam",
            damage=damage(spec, owner.spec),
            at=(target.x, target.y),
            deflectable=spec.deflectable,
            combo=beam.combo,
        )
