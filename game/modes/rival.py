"""Rival: a CPU whose strength follows its opponent's results from round to round."""

from msgspec import Struct

from game.config import STEPS, load_config
from game.cpu.geometry import clamp
from game.cpu.levels import level_at
from game.cpu.player import CpuPlayer
from game.duel.buttons import Buttons
from game.duel.match import new_match
from game.duel.state import State
from game.files.rival import LONGEST_STREAK, RivalRecord

STEP_DECIMALS = 2


class RivalConfig(Struct, frozen=True, forbid_unknown_fields=True):
    """`config/rival.toml` explains each."""

    first_stride: float
    stride_halves_in: float
    least_stride: float
    margin_weight: float
    streak_factor: float
    longest_move: float


class Rival:
    """Used like a `CpuPlayer`. It changes `record` as each round ends, and never during one."""

    def __init__(self, record: RivalRecord, player: int, seed: int) -> None:
        self._record, self._player, self._seed = record, player, seed
        self._cpu = CpuPlayer(level_at(record.step), player, seed)
        self._fighting = False

    def buttons(self, state: State) -> Buttons:
        if self._fighting and state.phase == "aftermath":
            self._end_round(state)
        self._fighting = state.phase == "fight"
        return self._cpu.buttons(state)

    def _end_round(self, state: State) -> None:
        winner = state.results[-1].winner
        if winner is not None:
            follow(self._record, winner != self._player, _margin(state))
        self._cpu = CpuPlayer(level_at(self._record.step), self._player, self._seed + state.round)


def follow(record: RivalRecord, player_won: bool, margin: float) -> None:
    """Move Rival after a round that was won by a `margin` from 0 to 1."""
    config, sign = load_config("rival", RivalConfig), 1 if player_won else -1
    earlier = clamp(record.streak * sign, 0, LONGEST_STREAK - 1)
    stride = max(config.least_stride, config.first_stride / (1 + record.rounds / config.stride_halves_in))
    move = stride * (1 + config.margin_weight * margin)
    for _ in range(int(earlier) - 1):  # A power would call the maths library, which differs between machines.
        move *= config.streak_factor
    step = record.step + sign * min(move, config.longest_move)
    record.step = round(clamp(step, 1.0, float(len(STEPS))), STEP_DECIMALS)
    record.rounds += 1
    record.streak = sign * (int(earlier) + 1)


def _margin(state: State) -> float:
    """The difference between the shares that the ships kept of the HP with which they began."""
    starts = new_match(state.setup).ships
    first, second = (ship.hp / start.hp for ship, start in zip(state.ships, starts, strict=True))
    return min(1.0, abs(first - second))
