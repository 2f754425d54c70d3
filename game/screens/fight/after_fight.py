"""The base of the menus that follow a match."""

from game.screens.fight.guarded_menu import GuardedMenu
from game.screens.fight.match_screen import MatchScreen
from game.view.ui.widgets import Prompt


class AfterFight(GuardedMenu):
    def __init__(self, match: MatchScreen) -> None:
        super().__init__(match.ui, match.guard)
        self._match = match

    def players(self) -> list[int]:
        return [player for player in (0, 1) if self._match.active_device(player)]

    def back(self) -> None:
        """Back is disabled here: it shares a button with special."""

    def deliberate_prompts(self) -> list[Prompt]:
        return super().deliberate_prompts()[:1]
