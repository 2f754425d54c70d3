"""A scenario, played in the window."""

from game.duel.arena import TICK_RATE
from game.duel.match import new_match, step
from game.files.scenarios import Scenario
from game.screens.duel_screen import DuelScreen
from game.screens.game import Game
from game.screens.pause import Pause

LAST_LOOK_TICKS = TICK_RATE


class ScenarioScreen(DuelScreen):
    """It leaves by itself, a moment after the scenario's last tick or the round's aftermath."""

    def __init__(self, game: Game, scenario: Scenario) -> None:
        super().__init__(game, new_match(scenario.setup), scenario.stage or "", ("script", "script"))
        self._scenario = scenario
        self._look = LAST_LOOK_TICKS

    @property
    def finished(self) -> bool:
        """Whether the scenario's last tick has been played."""
        return self.state.tick >= self._scenario.ticks or self.state.phase != "fight"

    def tick(self, ticks_left: int) -> None:
        if not self.finished or self.state.phase == "aftermath":
            self.present(step(self.state, *self._scenario.buttons(self.state.tick)))
        else:
            self.present([])
            self._look -= 1
            if self._look == 0:
                self.leave()

    def pause(self) -> None:
        self.game.screens.push(Pause(self.game, self, list))

    def interrupt(self) -> None:
        """Nobody is flying, so it plays on."""
