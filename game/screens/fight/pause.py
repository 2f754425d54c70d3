"""The pause menu, with the move list and each player's controls."""

from collections.abc import Callable

from game.controls import Menu
from game.language import tr
from game.modes.mode import Mode
from game.screens.common.labels import device_name, tag
from game.screens.common.menu import INPUT_DELAY_SECONDS, MenuScreen
from game.screens.common.prompts import fight_prompts
from game.screens.fight.fight_screen import FightScreen
from game.screens.options.options import Options
from game.view.hud.move_list import paint_move_list
from game.view.palette import ALERT, PLAYERS
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row


class Pause(MenuScreen):
    """`own_rows` are the mode's. `on_resume` is called with the command that ends the pause."""

    area = Rect(MARGIN, 58, 316, 328)

    def __init__(
        self,
        fight: FightScreen[Mode],
        own_rows: Callable[[], list[Row]],
        on_resume: Callable[[Menu], None] | None = None,
    ) -> None:
        super().__init__(fight.ui)
        self._fight, self._own_rows, self._on_resume = fight, own_rows, on_resume

    def title(self) -> str:
        return tr("Paused")

    def rows(self) -> list[Row]:
        return [
            Row(tr("Resume"), self.leave),
            *self._own_rows(),
            Row(tr("Options"), lambda: self.ui.screens.push(Options(self.ui, self._fight.profile))),
            Row(tr("Quit to title"), self._fight.abandon),
        ]

    def command(self, menu: Menu) -> None:
        if not self._accepts(menu):
            return
        super().command(menu)
        if self._on_resume and self.ui.screens.top is self._fight:
            self._on_resume(menu)

    def paint_behind(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.5)
        box = Rect(384, 58, 380, 328)
        widgets.panel(brush, box)
        widgets.caption(brush, tr("Move list"), box.left + 16, box.top - 17, 200)
        paint_move_list(brush, self._fight.state.rules, Rect(box.left + 16, 168, box.width - 32, 188))
        for row, player in enumerate(player for player in (0, 1) if self._fight.devices(player)):
            self._paint_controls(brush, player, box.left + 16, 148 - 48 * row)

    def _accepts(self, menu: Menu) -> bool:
        """The player who did not pause may still be pressing up and fire, which would quit the match."""
        sides = self._fight.devices(0), self._fight.devices(1)
        if menu.fixed or menu.command == "pause" or not all(sides):
            return True
        pad = self._fight.paused_by
        from_opponent = (
            pad is not None
            and pad.connected
            and any(menu.device in side and pad not in side for side in sides)
        )
        return self.age >= INPUT_DELAY_SECONDS and not from_opponent

    def _paint_controls(self, brush: Brush, player: int, left: float, y: float) -> None:
        name = brush.headline(tag(player), left, y, 11, PLAYERS[player])
        device = self._fight.active_device(player)
        if device is None:
            text = tr("The pad is unplugged. Plug it back in, or resume with another device.")
            brush.paragraph(text, Rect(name.right + 8, y - 23, 320, 30), 11, ALERT)
            return
        brush.text(device_name(device), name.right + 8, y, 10, room=300)
        for prompt in fight_prompts(device):
            left = widgets.prompt(brush, prompt, left, y - 19, 14) + 12
