"""Overrides HP, EP, the timer and cooldowns on each tick of practice."""

from msgspec import Struct, field

from game.duel.events import Denied, Event, Hit
from game.duel.state import State

HEAL_TICKS = 90
"""Endless HP refills this long after the last hit, so that the damage can be read first."""


class Overrides(Struct):
    """A `match.Override`. Its count of ticks is outside the state, so practice cannot be rolled back."""

    endless_hp: bool = True
    endless_ep: bool = True
    no_cooldowns: bool = True
    _ticks_unhurt: list[int] = field(default_factory=lambda: [0, 0])

    def __call__(self, state: State, events: list[Event]) -> None:
        state.time_left += 1
        for player, ship in enumerate(state.ships):
            hit = any(isinstance(event, Hit) and event.target == player for event in events)
            self._ticks_unhurt[player] = 0 if hit else self._ticks_unhurt[player] + 1
            if self.endless_hp:
                ship.hp = ship.spec.hp if self._ticks_unhurt[player] > HEAL_TICKS else max(1, ship.hp)
            if self.endless_ep:
                ship.ep = ship.spec.ep
        if self.no_cooldowns:
            state.cooldowns = dict.fromkeys(state.cooldowns, 0)
            events[:] = [event for event in events if not isinstance(event, Denied)]
