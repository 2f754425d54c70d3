"""Plays a replay, seeks in it, and checks it against what was recorded."""

from typing import NamedTuple

from game.config import BOSS_PILOT, CPU_PILOTS
from game.duel.match import new_match
from game.duel.state import State
from game.files.replays.replay import MAX_STEPS, Replay, Result
from game.files.rival import RivalRecord
from game.modes.marks import Marks
from game.modes.match import RecordedMatch
from game.modes.mode import Mode
from game.modes.runner import MatchRunner, Source
from game.modes.setup import pick_stage
from game.modes.sources import cpu_source, script_source

KEY_FRAME_STEPS = 120
RECORDING = "recording"
AFTER_RECORDING = "normal"
"""The CPU level that plays on when a person's recorded buttons run out."""


class Difference(NamedTuple):
    """Where a replay first differs from its recording: the step, and the tick as a trace counts them."""

    step: int
    tick: int


def verify(replay: Replay) -> Difference | None:
    """Play a replay through. None if every step and the result are as recorded."""
    runner = replay_runner(replay, new_match(replay.setup))
    while runner.step < replay.length:
        runner.advance()
        if not replay.agrees(runner.step, runner.state):
            return Difference(runner.step, runner.state.tick)
    return None if replay.length or replay.result == Result() else Difference(0, 0)


class Playback(Mode):
    def __init__(self, replay: Replay) -> None:
        super().__init__(
            replay_runner(replay, new_match(replay.setup)), replay.pilots, pick_stage(replay.stage)
        )
        self.replay = replay
        self.differs_at: int | None = None
        """The first step, of those indexed, whose state is not the recorded one."""
        self.marks = Marks()
        """Those of the steps that have been indexed."""
        self._indexer = replay_runner(replay, self.state.copy())
        self._indexer.attach(self.marks)
        self._key_frames = [self.state.copy()]

    @property
    def finished(self) -> bool:
        return self.runner.step == self.replay.length

    @property
    def indexed(self) -> int:
        """How many steps have been indexed. A seek beyond them must first play all those on the way."""
        return self._indexer.step

    @property
    def against_boss(self) -> bool:
        """The boss's patterns are part of the duel, so nobody else can fly its ship."""
        return bool(self.replay.setup.boss)

    def seek(self, step: int) -> None:
        """Go to a step, or to the nearer end. Listeners are not told of the ticks on the way."""
        step = max(0, min(step, self.replay.length))
        self.index(step - self._indexer.step)
        frame = step // KEY_FRAME_STEPS
        seeker = replay_runner(self.replay, self._key_frames[frame].copy(), frame * KEY_FRAME_STEPS)
        while seeker.step < step:
            seeker.advance()
        self.runner.restart(seeker.state, step)

    def index(self, steps: int = MAX_STEPS) -> bool:
        """Check this many more steps, and keep their marks and key frames. True once all are done."""
        indexer = self._indexer
        for _ in range(min(steps, self.replay.length - indexer.step)):
            indexer.advance()
            if self.differs_at is None and not self.replay.agrees(indexer.step, indexer.state):
                self.differs_at = indexer.step
            if indexer.step % KEY_FRAME_STEPS == 0:
                self._key_frames.append(indexer.state.copy())
        return indexer.step == self.replay.length

    def take_over(
        self, player: int, opponent: str, humans: list[Source], rival: RivalRecord | None = None
    ) -> RecordedMatch:
        """A match that goes on from here. `opponent` is `RECORDING`, `human` or one of `CPU_PILOTS`."""
        replay, other, pilot = self.replay, 1 - player, opponent
        if self.against_boss:
            pilot = BOSS_PILOT
        elif opponent == RECORDING:
            pilot = replay.pilots[other] if replay.pilots[other] in CPU_PILOTS else AFTER_RECORDING
        sources = humans.copy()
        if pilot != "human":
            cpu = cpu_source(pilot, other, replay.setup.seed, rival)
            sources[other] = script_source(replay.buttons[other], cpu) if opponent == RECORDING else cpu
        runner = MatchRunner(self.state.copy(), sources, self.runner.step)
        pilots = (pilot, "human") if player else ("human", pilot)
        return RecordedMatch(runner, pilots, replay.stage, earlier=replay, mode="take-over")


def replay_runner(replay: Replay, state: State, step: int = 0) -> MatchRunner:
    """Plays the recorded buttons on from `state`, which is the result of `step` steps."""
    return MatchRunner(state, [script_source(buttons) for buttons in replay.buttons], step)
