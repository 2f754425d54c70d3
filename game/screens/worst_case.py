"""The fixed fight that the benchmark times."""

from msgspec import Struct

from game.duel.buttons import FIRE
from game.duel.rules import Setup
from game.duel.tally import Tally, add_events
from game.files.replays import Recorder
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.screens import pilots
from game.screens.duel_screen import DuelScreen
from game.screens.game import Game
from game.screens.practice.room import Comforts, Room


class BenchConfig(Struct, frozen=True, forbid_unknown_fields=True):
    """`config/bench.toml`."""

    ships: tuple[str, str]
    stage: str
    cpu: str
    seed: int
    fight_ticks: int
    baseline_frames: int
    script: str


class WorstCase(DuelScreen):
    """It does all that a real match does each tick, recording included, but stores nothing."""

    def __init__(self, game: Game, config: BenchConfig) -> None:
        self._config, self._comforts = config, Comforts()
        self._room = Room(Setup(load_rules(), config.ships, config.seed), self._comforts)
        super().__init__(game, self._room.state, config.stage, ("script", config.cpu))
        self._script = parse_script(config.script)
        self._cpu = pilots.cpu(config.cpu, 1, config.seed)
        self._recorder = Recorder(self.state.setup, config.stage, self.pilots, journal=False)
        self.tallies = Tally(), Tally()

    def tick(self, ticks_left: int) -> None:
        state = self.state
        if state.tick == self._config.fight_ticks:
            self._comforts.endless_hp = False
            state.ships[1].hp = 0
        buttons = self._script[state.tick % len(self._script)] | FIRE, self._cpu(state, ticks_left) | FIRE
        events = self._room.step(*buttons)
        self._recorder.record(*buttons, state)
        add_events(self.tallies, state.rules, events)
        self.present(events)
