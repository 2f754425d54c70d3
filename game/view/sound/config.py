"""The shape of `config/sound.toml`, which explains each value."""

from typing import Annotated

from msgspec import Meta

from game.duel.rules import Table, WeaponKind

Gain = Annotated[float, Meta(ge=0, le=1)]
Seconds = Annotated[float, Meta(gt=0)]


class Effect(Table, frozen=True):
    gain: Gain
    voices: Annotated[int, Meta(ge=1, le=8)] = 1
    ducks: bool = False


class MusicConfig(Table, frozen=True):
    fade_seconds: Seconds
    duck_gain: Gain
    duck_seconds: Seconds
    tracks: dict[str, Gain]


class FightConfig(Table, frozen=True):
    pitch_spread: Annotated[float, Meta(ge=0, lt=1)]
    highest_attack: int
    lowest_shot_pitch: Annotated[float, Meta(gt=0, le=1)]
    least_weight: Gain
    fan_shots: int
    roar_seconds: Seconds
    entrance_seconds: Seconds
    victory_after_ticks: int
    sinking_ticks: int
    boss_hit_pitch: Annotated[float, Meta(gt=0, le=1)]
    last_seconds: int
    weapons: dict[WeaponKind, str]


class SoundConfig(Table, frozen=True):
    pan_degrees: Annotated[float, Meta(ge=0, le=90)]
    drift_seconds: Seconds
    recovery_seconds: Seconds
    check_seconds: Seconds
    retry_growth: Annotated[float, Meta(gt=1)]
    music: MusicConfig
    fight: FightConfig
    effects: dict[str, Effect]
