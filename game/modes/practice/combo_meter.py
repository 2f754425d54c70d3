"""Measures the player's latest combo as it is played."""

from game.duel.events import ComboUsed, Deflected, Fired, Hit
from game.duel.listener import Listener, Tick
from game.duel.rules import weapon_of
from game.duel.state import Ship, State
from game.modes.practice.timings import Timing


class ComboMeter(Listener):
    """It follows player 1. The ticks of a hit freeze are left out, as they are in the rules' numbers."""

    def __init__(self, state: State) -> None:
        self.on_start(state)

    def on_start(self, state: State) -> None:
        self.timing: Timing | None = None
        self._before = state.copy()
        self._age = self._first_id = 0

    def on_confirmed(self, tick: Tick) -> None:
        state = tick.state
        used = next((each for each in tick.events if isinstance(each, ComboUsed) and each.player == 0), None)
        if used:
            self.timing = Timing(used.combo, _entry_ticks(state, used.combo))
            self._age, self._first_id = 0, self._before.next_id
        if self.timing and self._before.phase == "fight" and (used or not self._before.freeze):
            self.timing = _with_stage(self.timing, state.ships[0])
            if self.timing.first_hit is None and self._has_reached(tick, self.timing.combo or ""):
                self.timing = self.timing._replace(first_hit=self._age)
            self._age += 1
        self._before = state.copy()

    def _has_reached(self, tick: Tick, combo: str) -> bool:
        """Events do not say which projectile landed, so this looks at those that have just gone."""
        state = tick.state
        kind = weapon_of(state.rules.combos[combo], state.ships[0].spec)
        impacts = [each for each in tick.events if isinstance(each, Hit | Deflected)]
        if not any((each.target, each.kind) == (1, kind) for each in impacts):
            return False
        flying = {each.id for each in state.projectiles}
        gone = [
            each.combo == combo and each.id >= self._first_id
            for each in self._before.projectiles
            if (each.owner, each.kind) == (0, kind) and each.id not in flying
        ]
        if gone:
            return any(gone)
        return kind != "shots" or self._age == 0 or Fired(0) not in tick.events  # Plain fire, point-blank.


def _entry_ticks(state: State, combo: str) -> int:
    used = [press for press in state.ships[0].reader.presses if press.used]
    first, *_ = used[-len(state.rules.combos[combo].motion) :]
    return state.tick - first.start + 1


def _with_stage(timing: Timing, ship: Ship) -> Timing:
    """`timing` with one more tick of the stage that the ship is in, if it is busy."""
    stage = ship.manoeuvre.stage if ship.manoeuvre else None
    if ship.beam:
        stage = "active" if ship.beam.live else "wind-up"
    return timing._replace(
        wind_up=timing.wind_up + (stage == "wind-up"),
        active=timing.active + (stage == "active"),
        recovery=timing.recovery + (stage == "recovery"),
    )
