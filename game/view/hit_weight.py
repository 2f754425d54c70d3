"""How heavy a hit is, for the scene, the HUD and the sound alike."""

import functools

from game.config import load_config
from game.duel.rules import BOSS, Table
from game.duel.state import State


class HitsConfig(Table, frozen=True):
    """`config/hits.toml`."""

    heavy_share: float
    heavy_shots: float


def hit_weight(state: State, target: int, damage: int) -> float:
    """From 0, to 1 for enough damage to be heavy without a freeze."""
    if state.boss and target == BOSS:
        return min(1, damage / state.ships[1 - BOSS].spec.attack / _config().heavy_shots)
    return min(1, damage / state.ships[target].spec.hp / _config().heavy_share)


def is_heavy(state: State, target: int, damage: int) -> bool:
    return state.freeze > 0 or hit_weight(state, target, damage) == 1


@functools.cache
def _config() -> HitsConfig:
    return load_config("hits", HitsConfig)
