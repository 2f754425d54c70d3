"""The whole HUD of one match."""

from collections.abc import Callable, Sequence

from game.duel.events import Event, NextRound
from game.duel.listener import Listener, Rollback, Tick
from game.duel.state import State
from game.view.hud.banners import Banners
from game.view.hud.gauges import Gauges
from game.view.hud.ship_labels import ShipLabels
from game.view.hud.slots import Slots
from game.view.ui.canvas import Canvas


class Hud(Listener):
    """`tags` names the two pilots. `hinted` says for which of them the armed combo is shown.

    Practice is not `timed`: it has no clock and no rounds.
    """

    def __init__(
        self,
        canvas: Canvas,
        state: State,
        tags: Callable[[], tuple[str, str]],
        hinted: tuple[bool, bool],
        *,
        timed: bool,
    ) -> None:
        self._tags, self._hinted = tags, hinted
        self._gauges = Gauges(canvas, timed=timed)
        self._slots = Slots(canvas, list(state.rules.combos))
        self._labels = ShipLabels(canvas)
        self._banners = Banners(canvas)
        self.layers = self._gauges.layers + self._slots.layers + self._labels.layers + self._banners.layers

    def on_shown(self, tick: Tick) -> None:
        if tick.events:
            self._show(tick.state, tick.events)

    def on_rollback(self, rollback: Rollback) -> None:
        self._labels.withdraw(rollback.withdrawn)
        self._show(rollback.ticks[-1].state, rollback.added)

    def on_start(self, state: State) -> None:
        self._gauges.reset()
        self._slots.reset()
        self._labels.reset()

    def draw(self, state: State, alpha: float, dt: float) -> None:
        tags = self._tags()
        armed = self._armed(state, 0), self._armed(state, 1)
        self._gauges.draw(state, tags, dt)
        self._slots.draw(state, tags, armed, dt)
        self._labels.draw(state, armed, alpha, dt)
        self._banners.draw(state, alpha)

    def _show(self, state: State, events: Sequence[Event]) -> None:
        if any(isinstance(event, NextRound) for event in events):
            self.on_start(state)
        self._gauges.on_tick(events)
        self._slots.on_tick(events)
        self._labels.on_tick(state, events)

    def _armed(self, state: State, player: int) -> str | None:
        ship = state.ships[player]
        if not self._hinted[player] or state.phase != "fight" or ship.locked:
            return None
        motion = ship.reader.armed(state.rules, state.tick + 1)
        return motion.combo if motion else None
