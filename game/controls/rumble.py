"""Rumbles the pads of a player who is hit or denied."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.config import load_config
from game.controls.device import Device, devices_in_play
from game.duel.arena import TICK_RATE
from game.duel.events import Denied, Hit
from game.duel.listener import MAX_ROLLBACK, Listener, Rollback, Tick
from game.duel.rules import Table
from game.duel.state import State


class _HitConfig(Table, frozen=True):
    heaviest_share: float
    strength: tuple[float, float]
    ticks: tuple[int, int]


class _DeniedConfig(Table, frozen=True):
    strength: float
    ticks: int
    starts: tuple[int, ...]


class RumbleConfig(Table, frozen=True):
    """`config/rumble.toml`."""

    hit: _HitConfig
    denied: _DeniedConfig


class _Pulse(NamedTuple):
    strength: float
    steps: range
    player: int
    cause: int
    """The step of its event."""

    @property
    def delay(self) -> int:
        """The ticks from its event to its start, which tell a denial's pulses apart."""
        return self.steps.start - self.cause

    def repeats(self, other: "_Pulse") -> bool:
        """Whether it is no stronger than `other`, and could be the same pulse after a rollback."""
        alike = (self.player, self.delay) == (other.player, other.delay)
        return alike and abs(self.cause - other.cause) <= MAX_ROLLBACK and self.strength <= other.strength


class Rumble(Listener):
    """A pad plays one pulse at a time, so it is given the strongest: a light hit never ends a heavy one."""

    def __init__(self, devices: Callable[[int], Sequence[Device]]) -> None:
        """`devices` gives the devices of a player that may rumble."""
        self._devices = devices
        self._config = load_config("rumble", RumbleConfig)
        self._pulses: list[_Pulse] = []
        self._playing: dict[int, _Pulse] = {}
        self._felt: dict[_Pulse, bool] = {}
        """The recent pulses that a pad has played, each with whether a rollback has since withdrawn it."""

    def on_start(self, state: State) -> None:
        self._pulses.clear()
        self._playing.clear()
        self._felt.clear()

    def on_shown(self, tick: Tick) -> None:
        oldest = tick.step - MAX_ROLLBACK
        self._pulses = [pulse for pulse in self._pulses if pulse.steps.stop > oldest]
        self._felt = {pulse: self._felt[pulse] for pulse in self._felt if pulse.steps.stop > oldest}
        self._pulses += self._pulses_of(tick)
        self._play(tick.step)

    def on_rollback(self, rollback: Rollback) -> None:
        self._pulses = [pulse for pulse in self._pulses if pulse.cause < rollback.ticks[0].step]
        self._pulses += [pulse for tick in rollback.ticks for pulse in self._pulses_of(tick)]
        self._felt = {pulse: self._felt[pulse] or pulse not in self._pulses for pulse in self._felt}
        self._play(rollback.ticks[-1].step)

    def _pulses_of(self, tick: Tick) -> Iterator[_Pulse]:
        hit, denied, step = self._config.hit, self._config.denied, tick.step
        for player, ship in enumerate(tick.state.ships):
            hits = [event for event in tick.events if isinstance(event, Hit) and event.target == player]
            if hits:
                weight = min(1, sum(each.damage for each in hits) / ship.spec.hp / hit.heaviest_share)
                strength, ticks = (low + (high - low) * weight for low, high in (hit.strength, hit.ticks))
                yield _Pulse(strength, range(step, step + round(ticks)), player, step)
            if any(isinstance(event, Denied) and event.player == player for event in tick.events):
                for start in denied.starts:
                    steps = range(step + start, step + start + denied.ticks)
                    yield _Pulse(denied.strength, steps, player, step)

    def _play(self, step: int) -> None:
        for player in (0, 1):
            before = self._playing.pop(player, None)
            due = [pulse for pulse in self._pulses if pulse.player == player and step in pulse.steps]
            if not before:  # A pad that is still rumbling goes on with no gap, so nothing is felt twice.
                due = [pulse for pulse in due if not self._repeats_withdrawn(pulse)]
            pulse = max(due, key=lambda each: each.strength, default=None)
            if pulse:
                self._playing[player] = pulse
                self._felt.setdefault(pulse, False)
                if pulse != before:
                    self._send(player, pulse.strength, pulse.steps.stop - step)
            elif before and step in before.steps:
                self._send(player, 0, 0)

    def _repeats_withdrawn(self, pulse: _Pulse) -> bool:
        return any(withdrawn and pulse.repeats(other) for other, withdrawn in self._felt.items())

    def _send(self, player: int, strength: float, ticks: int) -> None:
        for device in devices_in_play(self._devices(player)):
            device.rumble(strength, ticks / TICK_RATE)
