"""Matches that nobody flies: a scenario, and the title screen's demonstration."""

import random

from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.files.scenarios import Scenario
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.setup import new_seed, pick_stage
from game.modes.sources import cpu_source, script_source

DEMO_RULES, DEMO_LEVEL = "tournament", "expert"


class ScenarioMode(Mode):
    """It ends on the scenario's last tick, or with the round; with `aftermath`, only after that too."""

    def __init__(self, scenario: Scenario, *, aftermath: bool = False) -> None:
        sources = [
            script_source(script) if pilot == "script" else cpu_source(pilot, player, scenario.setup.seed)
            for player, (pilot, script) in enumerate(zip(scenario.pilots, scenario.scripts, strict=True))
        ]
        runner = MatchRunner(new_match(scenario.setup), sources)
        super().__init__(runner, scenario.pilots, pick_stage(scenario.stage or ""))
        self._ticks, self._aftermath = scenario.ticks, aftermath

    @property
    def finished(self) -> bool:
        if self.state.phase == "fight":
            return self.state.tick >= self._ticks
        return not self._aftermath or super().finished


class Demo(Mode):
    def __init__(self) -> None:
        rules = load_rules(DEMO_RULES)
        first, second = random.sample(list(rules.ships), 2)
        setup = Setup(rules, (first, second), new_seed())
        runner = MatchRunner(new_match(setup), [cpu_source(DEMO_LEVEL, n, setup.seed) for n in (0, 1)])
        super().__init__(runner, (DEMO_LEVEL, DEMO_LEVEL), pick_stage("random"))

    @property
    def finished(self) -> bool:
        return self.state.phase == "aftermath" and self.state.wait == 1
