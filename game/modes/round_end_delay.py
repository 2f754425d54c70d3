"""Keeps a predicted KO or time-out from being shown before it is confirmed."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.duel.events import Event, RoundOver
from game.duel.listener import Listener, Rollback, Tick
from game.duel.state import State
from game.modes.runner import MatchRunner


class RoundEndDelay(Listener):
    """Passes a runner's ticks on to its own listeners, but shows an unconfirmed round end as a hit freeze.

    The last hit is shown at once. When its tick is confirmed, a rollback brings the real ticks.
    """

    def __init__(self, runner: MatchRunner) -> None:
        self.listeners: list[Listener] = []
        self._runner = runner
        runner.listeners.append(self)

    @property
    def state(self) -> State:
        ticks = self._runner.unconfirmed
        return self._masked(ticks[-1]).state if ticks else self._runner.state

    def attach(self, *listeners: Listener) -> None:
        self.listeners += listeners
        for listener in listeners:
            listener.on_start(self.state)

    def on_start(self, state: State) -> None:
        for listener in self.listeners:
            listener.on_start(state)

    def on_shown(self, tick: Tick) -> None:
        tick = self._masked(tick)
        for listener in self.listeners:
            listener.on_shown(tick)

    def on_rollback(self, rollback: Rollback) -> None:
        self._roll_back(rollback._replace(withdrawn=_without_round_end(rollback.withdrawn)))

    def on_confirmed(self, tick: Tick) -> None:
        if _ends_round(tick):
            later = self._runner.unconfirmed
            hidden: list[Event] = [event for event in tick.events if isinstance(event, RoundOver)]
            hidden += [event for each in later for event in each.events]
            self._roll_back(Rollback([tick, *later], hidden, []))
        for listener in self.listeners:
            listener.on_confirmed(tick)

    def _roll_back(self, rollback: Rollback) -> None:
        ticks = [self._masked(tick) for tick in rollback.ticks]
        visible = {id(event) for tick in ticks for event in tick.events}
        added = [event for event in rollback.added if id(event) in visible]
        restored = [event for event in rollback.restored if id(event) in visible]
        rollback = Rollback(ticks, added, rollback.withdrawn, restored)
        for listener in self.listeners:
            listener.on_rollback(rollback)

    def _masked(self, tick: Tick) -> Tick:
        end = next(filter(_ends_round, self._runner.unconfirmed), None)
        if end is None or tick.step < end.step:
            return tick
        since, state = tick.step - end.step, end.state
        # The clock runs on, as in any hit freeze.
        frozen = replace(
            state,
            phase="fight",
            wait=0,
            results=state.results[:-1],
            freeze=1,
            time_left=max(0, state.time_left - since),
        )
        return tick._replace(state=frozen, events=[] if since else _without_round_end(tick.events))


def _ends_round(tick: Tick) -> bool:
    return tick.state.phase == "aftermath" and any(isinstance(event, RoundOver) for event in tick.events)


def _without_round_end(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, RoundOver)]
