"""Screens for matches that nobody flies: a scenario, and the title screen's demonstration."""

from game.controls import Menu
from game.duel.arena import TICK_RATE
from game.language import tr
from game.modes.scenario import Demo, ScenarioMode
from game.screens.fight.fight_screen import FightScreen
from game.screens.fight.pause import Pause
from game.view.ui import widgets
from game.view.ui.brush import Brush


class ScenarioScreen(FightScreen[ScenarioMode]):
    """It closes a second after the scenario ends."""

    _ticks_to_close = TICK_RATE + 1

    def finish(self) -> None:
        self._ticks_to_close -= 1
        if not self._ticks_to_close:
            self.leave()

    def pause(self) -> None:
        self.ui.screens.push(Pause(self, list))

    def lose_focus(self) -> None:
        """Nobody is flying, so it plays on."""


class Attract(FightScreen[Demo]):
    traced = False

    def finish(self) -> None:
        self.leave()

    def command(self, menu: Menu) -> None:
        self.leave()

    def lose_focus(self) -> None:
        self.leave()

    def paint(self, brush: Brush) -> None:
        brush.hotspot(widgets.EVERYTHING, self.leave)
        widgets.prompt_strip(brush, [self.prompt("confirm", tr("Press to play"))], 398)
