"""Sources of buttons that need no device."""

from game.config import BOSS_PILOT, LEVELS, RIVAL, STEPS, load_config
from game.cpu.levels import Level, between
from game.cpu.player import CpuPlayer
from game.duel.buttons import IDLE, Buttons
from game.duel.state import State
from game.files.rival import RivalRecord
from game.modes.runner import Source


def load_level(name: str) -> Level:
    levels = load_config("cpu", dict[str, Level])
    if name in levels:
        return levels[name]
    lower = name.rstrip("+")
    return between(levels[lower], levels[LEVELS[LEVELS.index(lower) + 1]], name.count("+") / 3)


def cpu_source(
    level: str, player: int, seed: int, rival: RivalRecord | None = None, *, against_person: bool = False
) -> Source:
    """Flies any of `CPU_PILOTS`, or the boss. Only rounds `against_person` change the `rival` record."""
    if level == BOSS_PILOT:
        return idle_source  # The boss's patterns are part of the duel.
    if level == RIVAL:
        level = STEPS[round((rival or RivalRecord()).step) - 1]
    cpu = CpuPlayer(load_level(level), player, seed)
    return lambda state, _: cpu.buttons(state)


def idle_source(state: State, step: int) -> Buttons:
    return IDLE


def script_source(script: bytes, then: Source = idle_source) -> Source:
    """A byte of `script` for each step from the start of the match, and `then` once it runs out."""
    return lambda state, step: script[step] if step < len(script) else then(state, step)
