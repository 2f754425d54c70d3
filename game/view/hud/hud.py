"""The whole HUD of one match."""

from collections.abc import Callable, Sequence

from game.duel.arena import GROUND, WIDTH
from game.duel.events import Event, NextRound
from game.duel.listener import Listener, Rollback, Tick
from game.duel.state import State
from game.view.hud.armed import ArmedCombo
from game.view.hud.banners import Banners
from game.view.hud.boss_status import BossStatus
from game.view.hud.gauges import Gauges
from game.view.hud.ship_labels import ShipLabels
from game.view.hud.slots import Slot, make_slots
from game.view.ui.brush import Rect
from game.view.ui.canvas import Canvas, Layer
from game.view.ui.glyphs import Facings


class Hud(Listener):
    """`tags` names the two pilots. `hinted` says for which of them the armed combo and refusals are shown.

    Practice is not `timed`: it has no clock and no rounds. The ships' labels stay below `ceiling`.
    """

    def __init__(
        self,
        canvas: Canvas,
        state: State,
        tags: Callable[[], tuple[str, str]],
        hinted: tuple[bool, bool],
        *,
        timed: bool,
        ceiling: float,
    ) -> None:
        self._canvas, self._tags, self._hinted = canvas, tags, hinted
        self._gauges = Gauges(canvas, timed=timed)
        self._labels = ShipLabels(canvas, Rect(2, GROUND - 4, WIDTH - 4, ceiling - GROUND + 4), hinted)
        self._banners = Banners(canvas)
        self._boss = BossStatus(canvas)
        self._combos: list[str] = []
        self._slots: list[Slot] = []
        self.on_start(state)

    @property
    def layers(self) -> list[Layer]:
        slots = [layer for slot in self._slots for layer in slot.layers]
        return self._gauges.layers + slots + self._boss.layers + self._labels.layers + self._banners.layers

    def on_shown(self, tick: Tick) -> None:
        if tick.events:
            self._show(tick.state, tick.events)
        self._find_armed(tick.state)

    def on_rollback(self, rollback: Rollback) -> None:
        state = rollback.ticks[-1].state
        self._labels.withdraw(state, rollback.withdrawn)
        for slot in self._slots:
            slot.withdraw(rollback.withdrawn)
        self._labels.on_tick(state, rollback.restored)
        self._show(state, rollback.added)
        self._find_armed_afresh(state)

    def on_start(self, state: State) -> None:
        if self._combos != (combos := list(state.rules.combos)):  # A lesson may have another ruleset.
            for slot in self._slots:
                for layer in slot.layers:
                    layer.destroy()
            self._combos, self._slots = combos, make_slots(self._canvas, combos)
        for slot in self._slots:
            slot.reset()
        self._gauges.reset()
        self._labels.reset()
        self._find_armed_afresh(state)

    def draw(
        self,
        state: State,
        facings: Facings,
        alpha: float,
        dt: float,
        *,
        reduced_flashes: bool,
        reduced_shake: bool,
    ) -> None:
        tags = self._tags()
        self._gauges.draw(state, tags, dt)
        for slot in self._slots:
            slot.draw_panel(state, tags, facings)
            slot.draw_overlay(tags, self._armed, dt, reduced_flashes=reduced_flashes)
        self._boss.draw(state, facings, alpha)
        self._labels.draw(state, self._armed, alpha, dt, pop=not reduced_shake)
        self._banners.draw(state, alpha)

    def _show(self, state: State, events: Sequence[Event]) -> None:
        if any(isinstance(event, NextRound) for event in events):
            self.on_start(state)
        self._gauges.on_tick(events)
        self._labels.on_tick(state, events)
        for event in events:
            for slot in self._slots:
                slot.on_event(event)

    def _find_armed_afresh(self, state: State) -> None:
        self._finders = [ArmedCombo(player) if hinted else None for player, hinted in enumerate(self._hinted)]
        self._find_armed(state)

    def _find_armed(self, state: State) -> None:
        self._armed = [finder.after_tick(state) if finder else None for finder in self._finders]
