"""What a screen or a command needs of any mode."""

from game.duel.listener import Listener
from game.duel.state import State
from game.modes.runner import MatchRunner


class Mode(Listener):
    """A runner with a mode's own rules. It is the runner's first listener."""

    def __init__(self, runner: MatchRunner, pilots: tuple[str, str], stage: str | None = None) -> None:
        self.runner, self.stage = runner, stage
        self.pilots = pilots
        """As a replay names them: `human`, `script` or a CPU level."""
        runner.listeners.append(self)

    @property
    def state(self) -> State:
        return self.runner.state

    @property
    def finished(self) -> bool:
        return self.runner.state.phase == "over" and not self.runner.unconfirmed

    def advance(self) -> None:
        self.runner.advance()

    def run(self, *listeners: Listener) -> None:
        self.runner.attach(*listeners)
        while not self.finished:
            self.advance()
