"""The hit freeze: a heavy hit stops the fight for a few ticks, while the players' presses are still read."""

from game.duel import combos
from game.duel.buttons import FIRE, Buttons
from game.duel.events import Event, Hit
from game.duel.state import State


def start_if_heavy(state: State, events: list[Event]) -> None:
    rules = state.rules.freeze
    for player, attacker in enumerate(state.ships):
        dealt = sum(event.damage for event in events if isinstance(event, Hit) and event.target != player)
        if dealt >= rules.damage * attacker.spec.attack:
            state.freeze = rules.ticks


def hold(state: State, buttons: tuple[Buttons, Buttons], events: list[Event]) -> None:
    """One frozen tick. Motions keep their real timing, and what they fire waits for the freeze to end.

    The round's clock runs too, so that no number of freezes makes a match longer.
    """
    state.freeze -= 1
    state.tick += 1
    state.time_left -= 1
    for player, (ship, held) in enumerate(zip(state.ships, buttons, strict=True)):
        ship.dx = ship.dy = 0
        ship.launches = tuple((due + 1, combo) for due, combo in ship.launches)
        ship.reader.record(held, ship.facing, state.tick, state.rules.motions)
        combos.buffer_special(state, player, held, events)
        ship.buffered_fire |= bool(held & ~ship.buttons & FIRE)
        ship.buttons = held
