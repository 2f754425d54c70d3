"""The ships' entrances, during the countdown."""

from game.config import load_config
from game.duel.arena import TICK_RATE
from game.duel.state import State
from game.view.scene.animation import Animations, Animator
from game.view.scene.boss.ship import BossView
from game.view.scene.effects import Effects
from game.view.scene.ship import ShipView


class Entrances(Animations, frozen=True):
    seconds: float


class Entrance:
    """One ship's. Its time is the countdown's, so a replay can seek into it.

    A short countdown plays it faster.
    """

    def __init__(self, effects: Effects, ship: ShipView, state: State) -> None:
        if isinstance(ship, BossView):
            animation, self._length = ship.resources.tuning.entrance, ship.resources.tuning.entrance_seconds
        else:
            entrances = load_config("effects/entrances", Entrances)
            animation, self._length = entrances.looks[ship.look], entrances.seconds
        self._ticks = state.rules.match.countdown_ticks
        self._seconds_a_tick = max(1 / TICK_RATE, self._length / self._ticks)
        self._ship, self._wait = ship, state.wait
        self._animator = Animator(effects, ship, animation, self._seconds(1))

    def follow(self, state: State) -> None:
        self._wait = state.wait

    def draw(self, alpha: float) -> None:
        if (seconds := self._seconds(alpha)) < self._length:
            self._animator.draw(seconds, self._ship.at)
        else:
            self._ship.draw()

    def _seconds(self, alpha: float) -> float:
        return (self._ticks - self._wait - 1 + alpha) * self._seconds_a_tick
