"""The fixed worst-case fight that `navicelle bench` times."""

from game.config import load_config
from game.duel.buttons import FIRE
from game.duel.match import new_match
from game.duel.rules import Setup, Table, single_round
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.modes.match import RecordedMatch
from game.modes.practice.overrides import Overrides
from game.modes.runner import MatchRunner, Source
from game.modes.sources import cpu_source


class BenchConfig(Table, frozen=True):
    """`config/bench.toml`."""

    ships: tuple[str, str]
    stage: str
    cpu: str
    seed: int
    fight_ticks: int
    baseline_frames: int
    script: str


class WorstCase(RecordedMatch):
    """It does all the work of a real match, recording included, but stores nothing."""

    def __init__(self) -> None:
        self.config = config = load_config("bench", BenchConfig)
        script, cpu = parse_script(config.script), cpu_source(config.cpu, 1, config.seed)
        sources: list[Source] = [
            lambda _, step: script[step % len(script)] | FIRE,
            lambda state, step: cpu(state, step) | FIRE,
        ]
        self._overrides = Overrides()
        state = new_match(Setup(single_round(load_rules()), config.ships, config.seed))
        runner = MatchRunner(state, sources, override=self._overrides)
        super().__init__(runner, ("script", config.cpu), config.stage, journal=False)

    def advance(self) -> None:
        if self.state.tick == self.config.fight_ticks:
            self._overrides.endless_hp, self.state.ships[1].hp = False, 0
        super().advance()
