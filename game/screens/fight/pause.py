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
from game.view.hud.move_list import NOTE_HEIGHT, explained_weapons, paint_move_list, paint_weapon_note
from game.view.palette import ALERT, DIM, PLAYERS
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

MAX_NOTES = 3
CONTROLS_HEIGHT = 33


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
        state, box = self._fight.state, Rect(372, 58, 406, 364)
        left, width = box.left + 14, box.width - 28
        widgets.panel(brush, box)
        widgets.caption(brush, tr("Move list"), left, box.top - 15, 200)
        people = [player for player in (0, 1) if self._fight.devices(player)]
        notes = explained_weapons(state)[:MAX_NOTES]
        notes_bottom = box.bottom + 8 + CONTROLS_HEIGHT * len(people)
        notes_top = notes_bottom + NOTE_HEIGHT * len(notes) + 8
        moves = Rect(left, notes_top + 2, width, box.top - 26 - notes_top)
        paint_move_list(brush, list(state.rules.combos.values()), self._fight.facings(), moves)
        for y in {notes_top, notes_bottom}:
            brush.box(Rect(left, y, width, 0.7), DIM)
        for row, note in enumerate(notes):
            paint_weapon_note(brush, *note, left, notes_top - 4 - (row + 0.5) * NOTE_HEIGHT, width)
        for row, player in enumerate(people):
            self._paint_controls(brush, player, left, notes_bottom - 12 - CONTROLS_HEIGHT * row)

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
            brush.paragraph(text, Rect(name.right + 8, y - 22, 340, 30), 11, ALERT)
            return
        brush.text(device_name(device), name.right + 8, y, 10, room=300)
        for prompt in fight_prompts(device):
            left = widgets.prompt(brush, prompt, left, y - 15, 13) + 12
