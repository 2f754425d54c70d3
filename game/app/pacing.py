"""Limits the frame rate, so that a game that nobody is playing spares the processor."""

from game.config import load_config
from game.duel.rules import Table

SMOOTHING = 0.1
"""The weight of the latest frame in the average processor time. Windows counts that time coarsely."""


class PacingConfig(Table, frozen=True):
    """`config/pacing.toml`."""

    max_fps: int
    minimised_fps: int
    minimised_online_fps: int
    idle_seconds: float
    idle_cores: float
    idle_fps: tuple[int, int]


class Pacer:
    def __init__(self) -> None:
        self._config = load_config("pacing", PacingConfig)
        self._quiet_seconds = self._cost = 0.0

    def wake(self) -> None:
        """Call it for any input, and in every frame that needs the full rate."""
        self._quiet_seconds = 0

    def count_frame(self, seconds: float, processor_seconds: float) -> None:
        self._quiet_seconds += seconds
        self._cost += (processor_seconds - self._cost) * SMOOTHING

    def interval(self, *, minimised: bool, online: bool) -> float:
        """The least time from the start of this frame to the start of the next, in seconds."""
        config = self._config
        if minimised:
            return 1 / (config.minimised_online_fps if online else config.minimised_fps)
        if online or self._quiet_seconds < config.idle_seconds:
            return 1 / config.max_fps
        least, most = config.idle_fps
        return min(max(self._cost / config.idle_cores, 1 / most), 1 / least)
