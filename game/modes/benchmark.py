"""The fixed worst-case fight that `navicelle bench` times."""

from msgspec.structs import replace

from game.config import BOSS_PILOT, load_config
from game.duel.buttons import FIRE
from game.duel.match import new_match
from game.duel.rules import Rules, Setup, Table, single_round
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.modes.boss import boss_setup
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
    max_auto_rounds: int
    script: str
    signature_script: str


class WorstCase(RecordedMatch):
    """It does all the work of a real match, recording included, but stores nothing.

    It plays Classic, unless it is given `rules`. A `boss` takes player 2's place, in its last phase.
    """

    def __init__(self, rules: Rules | None = None, *, boss: bool = False) -> None:
        self.config = config = load_config("bench", BenchConfig)
        rules, pilot = rules or load_rules(), BOSS_PILOT if boss else config.cpu
        has_signature = any(combo.weapon == "signature" for combo in rules.combos.values())
        script = parse_script(config.signature_script if has_signature else "") + parse_script(config.script)
        opponent = cpu_source(pilot, 1, config.seed)
        sources: list[Source] = [
            lambda _, step: script[step % len(script)] | FIRE,
            lambda state, step: opponent(state, step) | FIRE,
        ]
        setup = Setup(rules, config.ships, config.seed)
        if boss:
            setup = boss_setup(rules, config.ships[0], config.cpu, config.seed)
        state = new_match(replace(setup, rules=single_round(setup.rules)))
        if state.boss:
            state.boss.phase = len(state.boss_rules.phases) - 1
        self._overrides = Overrides()
        runner = MatchRunner(state, sources, override=self._overrides)
        super().__init__(runner, ("script", pilot), config.stage, journal=False)

    def advance(self) -> None:
        if self.state.tick == self.config.fight_ticks:
            self._overrides.endless_hp, self.state.ships[1].hp = False, 0
        super().advance()
