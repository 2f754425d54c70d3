"""A duel with the pressure off: no clock, and if wanted no end to HP or EP and no cooldowns."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.duel.buttons import Buttons
from game.duel.events import Event, Hit
from game.duel.match import new_match, step
from game.duel.rules import Setup, Start
from game.duel.state import State

HEAL_TICKS = 90
"""Endless HP comes back this long after the last hit, so that the damage can be read first."""
_CUSHION = 1_000_000


@dataclass
class Comforts:
    endless_hp: bool = True
    endless_ep: bool = True
    no_cooldowns: bool = True


class Room:
    """Bends the state between ticks. The rules themselves are the real ones."""

    def __init__(self, setup: Setup, comforts: Comforts, start: Start | None = None) -> None:
        rules = setup.rules
        match = replace(rules.match, rounds_to_win=1, max_rounds=1, countdown_ticks=0)
        arena = replace(rules.arena, start=start or rules.arena.start)
        self.state: State = new_match(replace(setup, rules=replace(rules, match=match, arena=arena)))
        self._comforts = comforts
        self._unhurt = [0, 0]

    def step(self, first: Buttons, second: Buttons) -> list[Event]:
        state, comforts = self.state, self._comforts
        if state.phase != "fight":
            return step(state, first, second)
        cushion = _CUSHION if comforts.endless_hp else 0
        for ship in state.ships:
            ship.hp += cushion
        state.time_left += 1
        events = step(state, first, second)
        for player, ship in enumerate(state.ships):
            hit = any(isinstance(event, Hit) and event.target == player for event in events)
            self._unhurt[player] = 0 if hit else self._unhurt[player] + 1
            if cushion:
                ship.hp = ship.spec.hp if self._unhurt[player] > HEAL_TICKS else max(1, ship.hp - cushion)
            if comforts.endless_ep:
                ship.ep = ship.spec.ep
        if comforts.no_cooldowns:
            state.cooldowns.update(dict.fromkeys(state.cooldowns, 0))
        return events
