"""The tables of `config/effects/boss.toml`, which explains each key."""

from game.duel.rules import Table
from game.view.scene.animation import Animation
from game.view.scene.tuning import EffectsFile, Range


class Scar(Table, frozen=True):
    lost: float
    at: tuple[float, float]
    radius: float


class SinkingTuning(Table, frozen=True):
    blast_rate: Range
    break_at: float
    gravity: float
    shake: float
    victory_at: float
    victory_up: Range


class BossTuning(EffectsFile, frozen=True):
    tilt: float
    shot_radius: float
    wall_lane: float
    shake: float
    entrance_seconds: float
    scars: tuple[Scar, ...]
    fire_rate: float
    sinking: SinkingTuning
    entrance: Animation
    victory: Animation
