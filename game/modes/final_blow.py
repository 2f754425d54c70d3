"""Finds the last hit of a match, and plays the seconds around it again from the recorded buttons."""

from collections import deque
from typing import NamedTuple

from game.duel.events import Countdown, Hit, NextRound
from game.duel.listener import Listener, Tick
from game.duel.state import State
from game.files.replays.replay import Replay
from game.modes.mode import Mode
from game.modes.playback import replay_runner
from game.modes.sets import SETS

KEY_FRAME_STEPS = 30


class KeyFrame(NamedTuple):
    step: int
    state: State


class Blow(NamedTuple):
    step: int
    knocks_out: bool
    start: KeyFrame
    """Where its replay starts."""


class BlowFinder(Listener):
    """Keeps key frames as the match is played, so that nothing has to be played again from its start."""

    def __init__(self, step: int, state: State) -> None:
        kept = SETS.final_blow.lead_ticks // KEY_FRAME_STEPS + 1
        self._key_frames = deque([KeyFrame(step, state.copy())], maxlen=kept)
        self._latest: dict[int | None, Blow] = {}
        """This round's latest hit by each player, and under None by either."""

    def on_confirmed(self, tick: Tick) -> None:
        state = tick.state
        for event in tick.events:
            if isinstance(event, Hit):
                blow = Blow(tick.step, not all(ship.hp for ship in state.ships), self._key_frames[0])
                self._latest[1 - event.target] = self._latest[None] = blow
            elif isinstance(event, NextRound | Countdown):
                self._latest.clear()
                self._key_frames.clear()
        if state.phase == "fight" and (not self._key_frames or tick.step % KEY_FRAME_STEPS == 0):
            self._key_frames.append(KeyFrame(tick.step, state.copy()))

    def final_blow(self, state: State) -> Blow | None:
        """The last hit by the last round's winner, or by either in a drawn round. None if there was none."""
        return self._latest.get(state.results[-1].winner)


class BlowPlayback(Mode):
    """`replay` must reach the blow."""

    def __init__(self, blow: Blow, replay: Replay) -> None:
        runner = replay_runner(replay, blow.start.state.copy(), blow.start.step)
        super().__init__(runner, replay.pilots, replay.stage)
        self.blow, config = blow, SETS.final_blow
        self._end = min(replay.length, blow.step + (config.ko_ticks if blow.knocks_out else config.hit_ticks))
        slow_until = blow.step + (0 if blow.knocks_out else config.slow_after_ticks)
        self._slow = range(blow.step - config.slow_before_ticks, slow_until)

    @property
    def finished(self) -> bool:
        return self.runner.step >= self._end

    @property
    def speed(self) -> float:
        return SETS.final_blow.slow_speed if self.runner.step in self._slow else 1.0
