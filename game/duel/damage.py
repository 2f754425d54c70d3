"""The deflector's roll and the loss of HP, for every weapon."""

from game.duel import dice
from game.duel.events import BeamInterrupted, Deflected, Event, Hit, HitKind
from game.duel.state import State


def strike(
    state: State,
    target: int,
    events: list[Event],
    *,
    kind: HitKind,
    damage: int,
    at: tuple[int, int],
    deflectable: bool = False,
    combo: str | None = None,
) -> None:
    """Land a blow on `target`, unless its deflector turns it away."""
    ship = state.ships[target]
    roll = None
    if deflectable:
        roll, ship.die = dice.roll(ship.die)
        if roll < ship.spec.deflector:
            events.append(Deflected(target, kind, roll, *at))
            return
    ship.hp = max(0, ship.hp - damage)
    events.append(Hit(target, kind, damage, roll, combo, *at))
    if ship.beam and not ship.beam.live and state.rules.beam.interruptible:
        ship.beam = None
        events.append(BeamInterrupted(target))
