"""The base of survival's menus, which are as `AfterFight` when they open over a fight."""

from game.controls import Menu
from game.language import tr
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Screen, Ui
from game.screens.fight.match_screen import MatchScreen
from game.view.ui.widgets import Prompt


class BetweenFights(MenuScreen):
    hides_fight = True

    def __init__(self, ui: Ui, after: MatchScreen | None) -> None:
        super().__init__(ui)
        self._after, self._mashing = after, False

    @property
    def shown_focus(self) -> int:
        return -1 if self._mashing else self.focus

    def replace_with(self, *screens: Screen) -> None:
        """The fight closes too."""
        self.ui.screens.pop(self._after or self, *screens)

    def command(self, menu: Menu) -> None:
        if not self._after or self._after.guard.accepts(menu, self.age):
            super().command(menu)

    def poll(self, now: float) -> None:
        if self._after and self._mashing != self._after.guard.is_mashing(0):
            self._mashing = not self._mashing
            self.refresh()

    def back(self) -> None:
        """After a fight it is disabled: it shares a button with special."""
        if not self._after:
            self.leave()

    def prompts(self) -> list[Prompt]:
        if self._mashing:
            return [Prompt((), tr("Let go of the buttons to choose."))]
        return super().prompts()[: 1 if self._after else 2]
