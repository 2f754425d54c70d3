"""The hit freeze: after a heavy hit nothing in the arena moves, ages or hits for a few ticks.

The round's clock, the slots, energy and reloading run on, and the buttons work as on any tick, so no press
is lost or put out of order. What is fired stands still with the rest until the freeze ends.
"""

from game.duel.events import Event, Hit
from game.duel.state import State


def start_if_heavy(state: State, events: list[Event]) -> None:
    rules = state.rules.freeze
    for player, attacker in enumerate(state.ships):
        dealt = sum(event.damage for event in events if isinstance(event, Hit) and event.target != player)
        if dealt >= rules.damage * attacker.spec.attack:
            state.freeze = rules.ticks


def hold(state: State) -> None:
    state.freeze -= 1
    for ship in state.ships:
        ship.dx = ship.dy = 0
        ship.launches = tuple((due + 1, combo) for due, combo in ship.launches)
