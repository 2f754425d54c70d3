"""The base of survival's menus, which may open over a fight that has just ended."""

from game.controls import Menu
from game.screens.common.menu import INPUT_DELAY_SECONDS, MenuScreen
from game.screens.common.screen import Screen, Ui
from game.screens.fight.match_screen import MatchScreen
from game.view.ui.widgets import Prompt


class BetweenFights(MenuScreen):
    hides_fight = True

    def __init__(self, ui: Ui, after: MatchScreen | None) -> None:
        super().__init__(ui)
        self._after = after

    def replace_with(self, *screens: Screen) -> None:
        """The fight closes too."""
        self.ui.screens.pop(self._after or self, *screens)

    def command(self, menu: Menu) -> None:
        if not self._after or self.age >= INPUT_DELAY_SECONDS:
            super().command(menu)

    def back(self) -> None:
        """After a fight it is disabled: it shares a button with special."""
        if not self._after:
            self.leave()

    def prompts(self) -> list[Prompt]:
        return super().prompts()[: 1 if self._after else 2]
