"""Sources of buttons that need no device."""

from copy import copy

from game.config import BOSS_PILOT, RIVAL
from game.cpu.levels import load_level
from game.cpu.player import CpuPlayer
from game.duel.buttons import IDLE, Buttons
from game.duel.state import State
from game.files.rival import RivalRecord
from game.modes.rival import Rival
from game.modes.runner import Source


def cpu_source(
    pilot: str, player: int, seed: int, rival: RivalRecord | None = None, *, against_person: bool = False
) -> Source:
    """Flies any of `CPU_PILOTS`, or the boss.

    Rival starts from the `rival` record, or else afresh. Only rounds `against_person` change that record.
    """
    if pilot == BOSS_PILOT:
        return idle_source  # The boss's patterns are part of the duel.
    cpu: Rival | CpuPlayer
    if pilot == RIVAL:
        record = rival or RivalRecord()
        cpu = Rival(record if against_person else copy(record), player, seed)
    else:
        cpu = CpuPlayer(load_level(pilot), player, seed)
    return lambda state, _: cpu.buttons(state)


def idle_source(state: State, step: int) -> Buttons:
    return IDLE


def script_source(script: bytes, then: Source = idle_source) -> Source:
    """A byte of `script` for each step from the start of the match, and `then` once it runs out."""
    return lambda state, step: script[step] if step < len(script) else then(state, step)
