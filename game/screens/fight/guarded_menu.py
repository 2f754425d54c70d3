"""A menu that ignores the buttons that a player is still mashing after a fight."""

from game.controls import Menu
from game.language import tr
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.screens.fight.mash_guard import MashGuard
from game.view.ui.widgets import Prompt


class GuardedMenu(MenuScreen):
    """Override `deliberate_command` and `deliberate_prompts`, in place of `command` and `prompts`."""

    hides_fight = True

    def __init__(self, ui: Ui, guard: MashGuard) -> None:
        super().__init__(ui)
        self._guard = guard
        self.mashing: dict[int, bool] = {}
        """For each of `players`."""

    def players(self) -> list[int]:
        """Those who can work the menu."""
        return [0]

    def deliberate_command(self, menu: Menu) -> None:
        super().command(menu)

    def deliberate_prompts(self) -> list[Prompt]:
        return super().prompts()

    @property
    def shown_focus(self) -> int:
        """No row is lit while every player is ignored."""
        return -1 if self._all_mashing else self.focus

    def prompts(self) -> list[Prompt]:
        if self._all_mashing:
            return [Prompt((), tr("Let go of the buttons to choose."))]
        return self.deliberate_prompts()

    def command(self, menu: Menu) -> None:
        if self._guard.accepts(menu, self.age):
            self.deliberate_command(menu)

    def poll(self, now: float) -> None:
        mashing = {player: self._guard.is_mashing(player) for player in self.players()}
        if mashing != self.mashing:
            self.mashing = mashing
            self.refresh()

    @property
    def _all_mashing(self) -> bool:
        return bool(self.mashing) and all(self.mashing.values())
