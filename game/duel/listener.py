"""What the match runner tells its listeners. It is here because every package may import `duel`."""

from collections.abc import Sequence
from typing import NamedTuple

from game.duel.buttons import Buttons
from game.duel.events import Event
from game.duel.state import State

MAX_ROLLBACK = 8
"""The most ticks that can be unconfirmed at once."""


class Tick(NamedTuple):
    """The result of one step. Steps count from 1 and include countdowns. Copy `state` to keep it."""

    step: int
    buttons: tuple[Buttons, Buttons]
    state: State
    events: Sequence[Event]


class Rollback(NamedTuple):
    ticks: Sequence[Tick]
    """The corrected ticks, up to the present."""
    added: Sequence[Event]
    """Their events that have never been shown."""
    withdrawn: Sequence[Event]
    """The events of the replaced ticks that no longer happen."""
    restored: Sequence[Event] = ()
    """Events that an earlier rollback withdrew, and that happen after all."""


class Listener:
    def on_start(self, state: State) -> None:
        """The match starts from `state`, or jumps to it."""

    def on_shown(self, tick: Tick) -> None:
        """Called once for each step, as soon as it is played. A rollback may correct it later."""

    def on_rollback(self, rollback: Rollback) -> None:
        """Ticks that were shown have been played again with other buttons."""

    def on_confirmed(self, tick: Tick) -> None:
        """Called once for each step, in order, when it can no longer change."""
