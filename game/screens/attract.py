"""The CPU fight that an idle title screen shows."""

from game.controls import Menu
from game.duel.match import new_match, step
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.screens import pilots
from game.screens.duel_screen import DuelScreen
from game.screens.game import Game
from game.view.language import tr
from game.view.ui import widgets
from game.view.ui.brush import Brush, Hotspot

RULES, LEVEL = "tournament", "expert"


class Attract(DuelScreen):
    """One round, neither recorded nor traced. Any command ends it."""

    traced = False

    def __init__(self, game: Game) -> None:
        rules = load_rules(RULES)
        first, second = game.chance.sample(list(rules.ships), 2)
        setup = Setup(rules, (first, second), game.new_seed())
        super().__init__(game, new_match(setup), "random", (LEVEL, LEVEL))
        self._sources = [pilots.cpu(LEVEL, player, setup.seed) for player in (0, 1)]

    def tick(self, ticks_left: int) -> None:
        first, second = (source(self.state, ticks_left) for source in self._sources)
        self.present(step(self.state, first, second))
        if self.state.phase == "aftermath" and self.state.wait == 1:
            self.leave()

    def command(self, menu: Menu) -> None:
        self.leave()

    def paint(self, brush: Brush) -> None:
        brush.hotspots.append(Hotspot(widgets.EVERYTHING, self.leave))
        widgets.prompt_strip(brush, [self.prompt("confirm", tr("Press to play"))], 398)
