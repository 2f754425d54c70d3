"""The menu over an online match, which goes on behind it."""

from game.duel.arena import WIDTH
from game.files.profile import Profile
from game.language import tr
from game.net.session import Session
from game.screens.common.dialog import ask
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.screens.online.status import delay_row, set_delay
from game.screens.options.options import Options
from game.view.palette import ALERT, ENERGY
from game.view.ui import widgets
from game.view.ui.brush import Action, Brush, Rect, around
from game.view.ui.widgets import Row

_PANEL = around(WIDTH / 2, 136, 300, 168)


class FightMenu(MenuScreen):
    overlay = True
    area = Rect(_PANEL.left + 22, _PANEL.bottom + 28, _PANEL.width - 40, 96)

    def __init__(self, ui: Ui, profile: Profile, session: Session, forfeit: Action) -> None:
        super().__init__(ui)
        self._profile, self._session, self._forfeit = profile, session, forfeit

    def rows(self) -> list[Row]:
        ui, profile, session = self.ui, self._profile, self._session
        return [
            Row(tr("Resume"), self.leave),
            delay_row(session.input_delay, lambda delay: set_delay(profile, session, delay)),
            Row(tr("Options"), lambda: ui.screens.push(Options(ui, profile))),
            Row(tr("Leave match"), self._ask_to_leave),
        ]

    def paint(self, brush: Brush) -> None:
        widgets.panel(brush, _PANEL, ENERGY, 0.86)
        left, room = _PANEL.left + 18, _PANEL.width - 36
        brush.headline(tr("Online match").upper(), left, _PANEL.top - 17, 15, room=room)
        brush.text(tr("It is not paused: your ship can be hit."), left, _PANEL.top - 34, 10, ALERT, room=room)
        self.paint_rows(brush)
        widgets.prompts(brush, self.prompts(), _PANEL.bottom + 15, size=12, centre=_PANEL.x)

    def _ask_to_leave(self) -> None:
        text = tr("It counts as a loss, and both players go back to ship select.")
        text += " " + tr("The match goes on until you decide.")
        self.ui.screens.push(ask(self.ui, tr("Leave this match?"), text, (tr("Leave match"), self._forfeit)))
