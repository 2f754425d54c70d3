"""How many ticks each move takes, by the rules."""

from typing import NamedTuple

from game.duel.arena import TICK_RATE
from game.duel.buttons import FIRE, IDLE, SPECIAL, button_for
from game.duel.events import ComboUsed, Deflected, Fired, Hit
from game.duel.listener import Listener, Tick
from game.duel.match import new_match
from game.duel.motions import PRESSES
from game.duel.rules import ComboSpec, Rules, Setup, ShipSpec, manoeuvre_rules, single_round, weapon_of
from game.duel.weapons import WEAPONS
from game.duel.weapons.beam import wind_up_ticks
from game.duel.weapons.manoeuvre import ManoeuvreWeapon
from game.modes.runner import MatchRunner
from game.modes.sources import idle_source, script_source

MAX_FLIGHT_TICKS = 10 * TICK_RATE
"""A move that has not hit by then counts as a miss."""


class Timing(NamedTuple):
    """A ship is busy, and can fire nothing else, through the wind-up, the active stage and the recovery."""

    combo: str | None
    """None for plain fire."""
    entry: int
    """From the motion's first press to special, both counted."""
    wind_up: int = 0
    active: int = 0
    recovery: int = 0
    first_hit: int | None = None
    """From special until it reaches the opponent, deflected or not."""


def move_timings(setup: Setup, player: int) -> list[Timing]:
    """Plain fire and each combo at its quickest, against the other ship standing where it starts."""
    rules = setup.rules
    ship, opponent = (rules.ships[setup.ships[each]] for each in (player, 1 - player))
    timings = [Timing(None, 1, first_hit=_first_hit(setup, player, None))]
    for combo, spec in rules.combos.items():
        entry, stages = len(quickest_entry(rules, spec)), _stages(rules, spec, ship, opponent)
        timings.append(Timing(combo, entry, *stages, _first_hit(setup, player, combo)))
    return timings


def quickest_entry(rules: Rules, spec: ComboSpec) -> bytes:
    """The fewest ticks of buttons that fire a combo, for a ship that faces right."""
    ticks = bytearray()
    for name in spec.motion:
        direction, long = PRESSES[name]
        button = button_for(direction, 1)
        if ticks and ticks[-1] == button:
            ticks.append(IDLE)
        ticks.extend([button] * (rules.motions.long_ticks if long else 1))
    ticks[-1] |= SPECIAL
    return bytes(ticks)


def _stages(rules: Rules, spec: ComboSpec, ship: ShipSpec, opponent: ShipSpec) -> tuple[int, int, int]:
    """A charge or a dash leaves its active stage early once it has arrived."""
    kind = weapon_of(spec, ship)
    if kind == "beam":
        return wind_up_ticks(rules.beam, opponent), rules.beam.live_ticks, 0
    if isinstance(WEAPONS[kind], ManoeuvreWeapon):
        stages = manoeuvre_rules(rules, kind)
        return stages.wind_up_ticks, stages.active_ticks, stages.recovery_ticks
    return 0, 0, 0


def _first_hit(setup: Setup, player: int, combo: str | None) -> int | None:
    """Plays the move, with its ship on the left, level with the other and full of energy."""
    rules = setup.rules
    (left, y), (right, _) = sorted(rules.arena.start)
    ships = setup.ships[player], setup.ships[1 - player]
    state = new_match(Setup(single_round(rules, ((left, y), (right, y))), ships))
    state.ships[0].ep, state.time_left = state.ships[0].spec.ep, state.time_left + 2 * MAX_FLIGHT_TICKS
    entry = quickest_entry(rules, rules.combos[combo]) if combo else bytes([FIRE])
    runner, timer = MatchRunner(state, [script_source(entry), idle_source]), _HitTimer(combo)
    runner.attach(timer)
    while timer.ticks is None and runner.step < len(entry) + MAX_FLIGHT_TICKS:
        runner.advance()
    return timer.ticks


class _HitTimer(Listener):
    """Counts the ticks from player 1's use of a move until it first reaches a ship."""

    def __init__(self, combo: str | None) -> None:
        self._use = ComboUsed(0, combo) if combo else Fired(0)
        self._used_at: int | None = None
        self.ticks: int | None = None

    def on_confirmed(self, tick: Tick) -> None:
        for event in tick.events:
            if event == self._use:
                self._used_at = tick.state.tick
            elif self._used_at and isinstance(event, Hit | Deflected) and event.kind != "ram":
                self.ticks = tick.state.tick - self._used_at
