"""Sets up boss fights, and flies through them by their gaps."""

from functools import cache

from msgspec.structs import replace

from game.duel.buttons import DOWN, IDLE, LEFT, RIGHT, UP
from game.duel.match import new_match, step
from game.duel.rules import BOSS, BossPhase
from game.files.rulesets import read_ruleset, stock_path
from game.modes.boss import boss_setup
from tests.support.duels import tuned

RULESETS = ("classic", "tournament", "overdrive")
SHIPS = ("spacex-2099", "tough-thug", "black-fang-v2", "roadster", "hellraiser")


@cache
def stock(ruleset):
    return read_ruleset(stock_path(ruleset))


def boss_fight(ship="spacex-2099", rules="overdrive", level="normal", *, seed=0, at=None, phase=0, only=None):
    """A fight with no countdown. The boss repeats the `only` pattern, or never attacks if that is empty."""
    setup = boss_setup(stock(rules) if isinstance(rules, str) else rules, ship, level, seed)
    setup = replace(setup, rules=tuned(setup.rules, match={"countdown_ticks": 0}))
    if only is not None:
        names = (only or "wall",)
        phases = (BossPhase(names, names, 10 if only else 36_000),) * 3
        setup = replace(setup, boss=replace(setup.boss, phases=phases))
    state = new_match(setup)
    state.boss.phase, state.ships[BOSS].hp = phase, setup.boss.hp_after(phase - 1)
    if at:
        state.ships[0].x, state.ships[0].y = at
        state.ships[0].facing = 1 if at[0] <= state.ships[BOSS].x else -1
    return state


def until(kind, state, buttons=IDLE, limit=3000):
    """Hold the buttons until an event of this kind. Returns all the events."""
    events = []
    for _ in range(limit):
        events += (latest := step(state, buttons, IDLE))
        if any(isinstance(event, kind) for event in latest):
            return events
    raise AssertionError(f"no {kind} in {limit} ticks")


class GapFollower:
    """Flies to each volley's gap `delay` ticks after its warning, or once the earlier shots have gone by."""

    def __init__(self, delay):
        self._delay, self._goal = delay, None

    def buttons(self, state):
        boss, ship = state.boss, state.ships[0]
        if boss.stage == "attack" and boss.age >= max(self._delay, boss.wait):
            self._goal = boss.gap
        if not self._goal:
            return IDLE
        dx, dy, near = self._goal[0] - ship.x, self._goal[1] - ship.y, ship.spec.movement / 2
        return (RIGHT if dx > near else LEFT if dx < -near else IDLE) | (
            UP if dy > near else DOWN if dy < -near else IDLE
        )
