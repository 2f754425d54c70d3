"""The ships' entrances, during the countdown."""

from collections.abc import Sequence

from game.config import load_config
from game.duel.arena import TICK_RATE
from game.duel.state import State
from game.view.scene.animation import Animations, Animator
from game.view.scene.effects import Effects
from game.view.scene.ship import ShipView


class Entrances(Animations, frozen=True):
    seconds: float


class Entrance:
    """Its time is the countdown's, so a replay can seek into it. A short countdown plays it faster."""

    def __init__(self, effects: Effects, ships: Sequence[ShipView], state: State) -> None:
        entrances = load_config("effects/entrances", Entrances)
        self._length, self._ticks = entrances.seconds, state.rules.match.countdown_ticks
        self._seconds_a_tick = max(1 / TICK_RATE, self._length / self._ticks)
        self._ships, self._wait = ships, state.wait
        self._animators = [
            Animator(effects, ship, entrances.looks[ship.look], self._seconds(1)) for ship in ships
        ]

    def follow(self, state: State) -> None:
        self._wait = state.wait

    def draw(self, alpha: float) -> None:
        seconds = self._seconds(alpha)
        for ship, animator in zip(self._ships, self._animators, strict=True):
            if seconds < self._length:
                animator.draw(seconds, ship.at)
            else:
                ship.draw()

    def _seconds(self, alpha: float) -> float:
        return (self._ticks - self._wait - 1 + alpha) * self._seconds_a_tick
