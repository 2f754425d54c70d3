"""The deflector's roll and the loss of HP, for every weapon."""

from msgspec.structs import replace

from game.duel import dice
from game.duel.events import Deflected, Event, Hit
from game.duel.state import State


def apply_hit(state: State, hit: Hit, events: list[Event], *, deflectable: bool) -> None:
    ship = state.ships[hit.target]
    if deflectable:
        roll, ship.die = dice.roll(ship.die)
        if roll < ship.spec.deflector:
            events.append(Deflected(hit.target, hit.kind, roll, hit.x, hit.y))
            return
        hit = replace(hit, roll=roll)
    ship.hp = max(0, ship.hp - hit.damage)
    events.append(hit)
