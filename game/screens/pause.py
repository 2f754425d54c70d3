"""The pause menu, with the move list and each player's controls."""

from collections.abc import Callable

from game.controls import Menu
from game.screens.duel_screen import DuelScreen
from game.screens.game import Game
from game.screens.menu import DEAF_SECONDS, MenuScreen
from game.screens.options.options import Options
from game.screens.pilots import device_name, fight_prompts, tag
from game.view.language import tr
from game.view.palette import ALERT, PLAYERS
from game.view.ui import moves, widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row


class Pause(MenuScreen):
    """`own_rows` are the mode's. `on_resume` hears the command that ends the pause."""

    area = Rect(MARGIN, 58, 316, 328)

    def __init__(
        self,
        game: Game,
        duel: DuelScreen,
        own_rows: Callable[[], list[Row]],
        on_resume: Callable[[Menu], None] | None = None,
    ) -> None:
        super().__init__(game)
        self._duel, self._own_rows, self._on_resume = duel, own_rows, on_resume

    def title(self) -> str:
        return tr("Paused")

    def rows(self) -> list[Row]:
        return [
            Row(tr("Resume"), self.leave),
            *self._own_rows(),
            Row(tr("Options"), lambda: self.game.screens.push(Options(self.game))),
            Row(tr("Quit to title"), self._duel.abandon),
        ]

    def command(self, menu: Menu) -> None:
        if not self._listens_to(menu):
            return
        super().command(menu)
        if self._on_resume and self.game.screens.top is self._duel:
            self._on_resume(menu)

    def paint_behind(self, brush: Brush) -> None:
        widgets.veil(brush, 0.5)
        box = Rect(384, 58, 380, 328)
        widgets.panel(brush, box)
        widgets.caption(brush, tr("Move list"), box.left + 16, box.top - 17, 200)
        moves.move_list(brush, self._duel.state.rules, Rect(box.left + 16, 168, box.width - 32, 188))
        for row, player in enumerate(player for player in (0, 1) if self._duel.devices(player)):
            self._paint_controls(brush, player, box.left + 16, 148 - 48 * row)

    def _listens_to(self, menu: Menu) -> bool:
        """The player who did not pause is still fighting, and their up and fire would quit the match."""
        sides = self._duel.devices(0), self._duel.devices(1)
        if menu.fixed or menu.command == "pause" or not all(sides):
            return True
        pad = self._duel.paused_by
        rivals = (
            pad is not None
            and pad.connected
            and any(menu.device in side and pad not in side for side in sides)
        )
        return self.age >= DEAF_SECONDS and not rivals

    def _paint_controls(self, brush: Brush, player: int, left: float, y: float) -> None:
        name = brush.text(tag(player), left, y, 11, PLAYERS[player], face="display")
        device = self._duel.device_in_hand(player)
        if device is None:
            text = tr("The pad is unplugged. Plug it back in, or resume with another device.")
            brush.paragraph(text, Rect(name.right + 8, y - 23, 320, 30), 11, ALERT)
            return
        brush.text(device_name(device), name.right + 8, y, 10, room=300)
        for prompt in fight_prompts(device):
            left = widgets.prompt(brush, prompt, left, y - 19, 14) + 12
