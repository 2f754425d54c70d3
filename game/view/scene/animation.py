"""Plays an entrance or a victory of `config/effects/`: key frames of a `Pose`, and timed bursts."""

import math
from collections.abc import Callable
from typing import Literal

from panda3d.core import LPoint3f

from game.duel.arena import GROUND
from game.duel.rules import Look, Table
from game.view.scene.effects import FIRE, Effects, smoothstep
from game.view.scene.ship import ShipView
from game.view.scene.trail import Trail
from game.view.scene.tuning import EffectsFile

Ease = Literal["smooth", "in", "out", "linear", "jump"]
EASES: dict[Ease, Callable[[float], float]] = {
    "smooth": smoothstep,
    "in": lambda share: share**2,
    "out": lambda share: 1 - (1 - share) ** 2.5,
    "linear": lambda share: share,
    "jump": lambda share: 0.0,
}


class Key(Table, frozen=True, array_like=True):
    seconds: float
    value: float
    ease: Ease = "smooth"


class Cue(Table, frozen=True):
    at: float
    burst: str
    until: float = 0
    rate: float = 30
    trail: bool = False
    on: Literal["hull", "place", "ground"] = "hull"
    offset: tuple[float, float] = (0, 0)
    angle: float = 0
    shake: float = 0
    flash: float = 0


class Animation(Table, frozen=True):
    keys: dict[str, tuple[Key, ...]]
    cues: tuple[Cue, ...]
    roomy: bool = False


class Animations(EffectsFile, frozen=True):
    looks: dict[Look, Animation]


def value_at(keys: tuple[Key, ...], seconds: float) -> float:
    """The first value holds before the first key, and the last after the last."""
    before = keys[0]
    for key in keys:
        if seconds < key.seconds:
            if key is before:
                break
            share = (seconds - before.seconds) / (key.seconds - before.seconds)
            return before.value + (key.value - before.value) * EASES[key.ease](share)
        before = key
    return before.value


class Animator:
    """Draws a ship at any moment of an animation. Cues before `seconds`, where it starts, are left out."""

    def __init__(self, effects: Effects, ship: ShipView, animation: Animation, seconds: float) -> None:
        self._effects, self._ship, self._animation = effects, ship, animation
        self._trails = [Trail(effects) for _ in animation.cues]
        self._cued = seconds

    def draw(self, seconds: float, place: tuple[float, float]) -> None:
        """Play it around `place`."""
        ship, pose = self._ship, self._ship.pose
        for name, keys in self._animation.keys.items():
            setattr(pose, name, value_at(keys, seconds))
        pose.ahead += (place[0] - ship.at[0]) * ship.facing
        pose.up += place[1] - ship.at[1]
        ship.draw(roomy=self._animation.roomy, animated=True)
        for cue, trail in zip(self._animation.cues, self._trails, strict=True):
            if self._cued <= cue.at < seconds or (
                cue.at < seconds < cue.until and self._effects.every(cue.rate)
            ):
                self._play(cue, trail, place)
        self._cued = max(self._cued, seconds)

    def _play(self, cue: Cue, trail: Trail, place: tuple[float, float]) -> None:
        effects, ship, (ahead, up) = self._effects, self._ship, cue.offset
        if cue.on == "hull":
            at = ship.hull.locate(LPoint3f(ahead, 0, up))
        else:
            at = place[0] + ahead * ship.facing, up + (GROUND if cue.on == "ground" else place[1])
        if cue.trail:
            trail.extend(cue.burst, at, ship.colour)
        else:
            angle = math.radians(cue.angle if ship.facing > 0 else 180 - cue.angle)
            effects.burst(cue.burst, at, ship.colour, angle=angle)
        effects.shake(cue.shake)
        effects.flash(at, FIRE, cue.flash)
