"""The owner of a running match."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import astuple

from game.duel import match
from game.duel.buttons import Buttons
from game.duel.events import Event
from game.duel.listener import MAX_ROLLBACK, Listener, Rollback, Tick
from game.duel.state import State

Source = Callable[[State, int], Buttons]
"""Gives a player's next buttons, from the state and the steps played so far. It is asked once a step."""


class MatchRunner:
    """Steps a state with two sources of buttons, and tells its listeners of each tick.

    Local play calls `advance`. With a remote player, call `predict`, then `correct` and `confirm` as the
    real buttons arrive. `restart` and `correct` replace the `state` object.
    """

    def __init__(
        self, state: State, sources: Sequence[Source], step: int = 0, override: match.Override | None = None
    ) -> None:
        self.sources, self.override = sources, override
        self.listeners: list[Listener] = []
        self.restart(state, step)

    def restart(self, state: State, step: int = 0) -> None:
        """Go on from `state`, which is the result of `step` steps."""
        self.state = self._confirmed_state = state
        self.step = step
        self.unconfirmed: list[Tick] = []
        self._shown: dict[int, set[object]] = {}
        """For each unconfirmed step, the identities of all the events that it has ever shown."""
        for listener in self.listeners:
            listener.on_start(state)

    def attach(self, *listeners: Listener) -> None:
        """Add listeners, and call their `on_start` with the present state."""
        self.listeners += listeners
        for listener in listeners:
            listener.on_start(self.state)

    def advance(self) -> None:
        """Play one step, and confirm it."""
        self._show(self._play(self.step + 1, self._next_buttons()))
        self.confirm(self.step)

    def predict(self) -> None:
        """Play one step that may be rolled back."""
        if len(self.unconfirmed) >= MAX_ROLLBACK:
            raise ValueError(f"{MAX_ROLLBACK} ticks are unconfirmed: confirm one before predicting more")
        if not self.unconfirmed:
            self._confirmed_state = self.state.copy()
        tick = self._play(self.step + 1, self._next_buttons())
        self._shown[tick.step] = set(_by_identity(tick))
        self._show(tick._replace(state=self.state.copy()))

    def correct(self, player: int, buttons: Mapping[int, Buttons]) -> int:
        """Replace a player's `buttons` on unconfirmed steps. Returns how many ticks were played again."""
        ticks = self.unconfirmed
        if unknown := buttons.keys() - {tick.step for tick in ticks}:
            raise ValueError(f"step {min(unknown)} is confirmed, or has not been played")
        wanted = [buttons.get(tick.step, tick.buttons[player]) for tick in ticks]
        first = next((n for n, tick in enumerate(ticks) if tick.buttons[player] != wanted[n]), None)
        if first is None:
            return 0
        self.state = (ticks[first - 1].state if first else self._confirmed_state).copy()
        added, withdrawn, restored = [], [], []
        for n, old in enumerate(ticks[first:], first):
            held = (old.buttons[0], wanted[n]) if player else (wanted[n], old.buttons[1])
            ticks[n] = self._play(old.step, held)._replace(state=self.state.copy())
            if old.events or ticks[n].events:
                before, events, shown = _by_identity(old), _by_identity(ticks[n]), self._shown[old.step]
                added += [event for key, event in events.items() if key not in shown]
                withdrawn += [event for key, event in before.items() if key not in events]
                restored += [event for key, event in events.items() if key in shown and key not in before]
                shown.update(events)
        for listener in self.listeners:
            listener.on_rollback(Rollback(ticks[first:], added, withdrawn, restored))
        return len(ticks) - first

    def confirm(self, step: int) -> None:
        while self.unconfirmed and self.unconfirmed[0].step <= step:
            tick = self.unconfirmed.pop(0)
            self._confirmed_state = tick.state
            self._shown.pop(tick.step, None)
            for listener in self.listeners:
                listener.on_confirmed(tick)

    def _next_buttons(self) -> tuple[Buttons, Buttons]:
        return self.sources[0](self.state, self.step), self.sources[1](self.state, self.step)

    def _play(self, step: int, buttons: tuple[Buttons, Buttons]) -> Tick:
        return Tick(step, buttons, self.state, match.step(self.state, *buttons, self.override))

    def _show(self, tick: Tick) -> None:
        self.step = tick.step
        self.unconfirmed.append(tick)
        for listener in self.listeners:
            listener.on_shown(tick)


def _by_identity(tick: Tick) -> dict[object, Event]:
    """Within its step, an event is its type, its subject, and its number among those that share both.

    Its other fields are left out: a hit that a rollback moves by a few units is still the same hit.
    """
    counts: dict[object, int] = {}
    events: dict[object, Event] = {}
    for event in tick.events:
        key = type(event), astuple(event)[0]
        counts[key] = counts.get(key, 0) + 1
        events[key, counts[key]] = event
    return events
