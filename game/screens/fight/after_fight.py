"""The base of the menus that follow a match."""

from game.controls import Menu
from game.language import tr
from game.screens.common.menu import MenuScreen
from game.screens.fight.match_screen import MatchScreen
from game.view.ui.widgets import Prompt


class AfterFight(MenuScreen):
    """It ignores buttons that are still being mashed. Override `deliberate_command`, and not `command`."""

    hides_fight = True

    def __init__(self, match: MatchScreen) -> None:
        super().__init__(match.ui)
        self._match = match
        self._mashing: dict[int, bool] = {}
        """For each person who has a device."""

    @property
    def _all_mashing(self) -> bool:
        return bool(self._mashing) and all(self._mashing.values())

    @property
    def shown_focus(self) -> int:
        """None is lit while nobody's presses count."""
        return -1 if self._all_mashing else self.focus

    def back(self) -> None:
        """Back is disabled here: it shares a button with special."""

    def prompts(self) -> list[Prompt]:
        if self._all_mashing:
            return [Prompt((), tr("Let go of the buttons to choose."))]
        return super().prompts()[:1]

    def command(self, menu: Menu) -> None:
        if self._match.guard.accepts(menu, self.age):
            self.deliberate_command(menu)

    def deliberate_command(self, menu: Menu) -> None:
        super().command(menu)

    def poll(self, now: float) -> None:
        match = self._match
        mashing = {player: match.guard.is_mashing(player) for player in (0, 1) if match.active_device(player)}
        if mashing != self._mashing:
            self._mashing = mashing
            self.refresh()
