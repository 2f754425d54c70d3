"""A match that is recorded and tallied: versus, an arcade fight, or a replay that is taken over."""

from game.files.replays.recorder import Recorder
from game.files.replays.replay import Replay
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.setup import pick_stage
from game.modes.tally import Tallies


class RecordedMatch(Mode):
    """If the runner does not start at step 0, `earlier` is the replay that led to its state."""

    def __init__(
        self,
        runner: MatchRunner,
        pilots: tuple[str, str],
        stage: str,
        *,
        earlier: Replay | None = None,
        journal: bool = True,
        played_at: int | None = None,
        label: str = "",
        mode: str = "",
    ) -> None:
        stage = pick_stage(stage)
        super().__init__(runner, pilots, stage)
        prefix = (earlier, runner.step) if earlier else None
        self.recorder = Recorder(
            runner.state,
            stage,
            pilots,
            journal=journal,
            prefix=prefix,
            played_at=played_at,
            label=label,
            mode=mode,
        )
        self.tallies = Tallies()
        runner.listeners += self.recorder, self.tallies
