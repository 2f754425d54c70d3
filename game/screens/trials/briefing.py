"""What a trial asks, before its first attempt."""

from functools import partial

from game.duel.match import new_match
from game.files.profile import Profile
from game.files.trials import Trial
from game.language import tr
from game.modes.trials.progress import best_result
from game.modes.trials.texts import conditions
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.screens.common.text import paint_subtitle
from game.screens.trials.actions import TrialActions
from game.screens.trials.fight import TrialScreen
from game.screens.trials.medal_table import TABLE_HEIGHT, paint_table, paint_tip
from game.view.exhibit import Exhibit
from game.view.hud.move_list import paint_move_list
from game.view.hud.weapon_texts import own_combo
from game.view.palette import DIM, ENERGY, GOOD, MUTED, PLAYERS, faded
from game.view.ui import widgets
from game.view.ui.brush import Action, Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Row

_CONDITIONS = Rect(430, 60, RIGHT - 430, 296)
_TIP_HEIGHT = 79
_NAMES_HEIGHT = 32


class Briefing(MenuScreen):
    """`next_trial` opens the next trial, if there is one."""

    area = Rect(MARGIN, 57, 380, 60)

    def __init__(self, ui: Ui, profile: Profile, trial: Trial, next_trial: Action | None) -> None:
        super().__init__(ui)
        self.trial, self.stage, self._profile = trial, trial.stage, profile
        self._actions = TrialActions(trial, self._start, next_trial, self.leave)
        setup = trial.setup
        self._combos = [
            own_combo(spec, setup.rules.ships[setup.ships[0]])
            for combo, spec in setup.rules.combos.items()
            if trial.weapons is None or combo in trial.weapons
        ]
        moves_height = min(44 * len(self._combos), 140)
        self._ships_panel = Rect(MARGIN, 126, 380, _NAMES_HEIGHT + moves_height)

    def rows(self) -> list[Row]:
        return [Row(tr("Begin"), partial(self._start, False)), *self._actions.show_me_row()]

    def exhibits(self) -> list[Exhibit]:
        panel = self._ships_panel
        room = _CONDITIONS.top + 10 - panel.top
        return face_to_face(self.trial, panel.x, panel.top + room / 2, min(1.45, room / 60))

    def paint_behind(self, brush: Brush) -> None:
        trial = self.trial
        widgets.heading(brush, tr(trial.title), RIGHT - MARGIN)
        paint_subtitle(brush, tr(trial.task), 381, "body")
        self._paint_ships_and_moves(brush)
        widgets.panel(brush, _CONDITIONS, ENERGY)
        left, width = _CONDITIONS.left + 14, _CONDITIONS.width - 28
        table = Rect(left, _CONDITIONS.bottom + 12, width, TABLE_HEIGHT)
        bottom = table.top + 6 + (_TIP_HEIGHT if trial.tip else 0)
        top = self._paint_conditions(brush, Rect(left, bottom, width, _CONDITIONS.top - 5 - bottom))
        if trial.tip:
            paint_tip(brush, trial, Rect(left, table.top + 4, width, top - table.top - 11))
        paint_table(brush, trial.medals, best_result(self._profile.records, trial), table)

    def _paint_ships_and_moves(self, brush: Brush) -> None:
        setup, panel = self.trial.setup, self._ships_panel
        widgets.panel(brush, panel)
        left, width, y = panel.left + 14, panel.width - 28, panel.top - _NAMES_HEIGHT / 2
        first, second = (setup.rules.ships[ship].name.upper() for ship in setup.ships)
        brush.headline(first, left, y, 14, PLAYERS[0], room=125)
        brush.text(tr(setup.rules.name), panel.x, y, 10, MUTED, align="centre", room=90)
        brush.headline(second, left + width, y, 14, PLAYERS[1], align="right", room=125)
        if self._combos:
            moves = Rect(left, panel.bottom + 3, width, panel.height - _NAMES_HEIGHT - 3)
            brush.box(Rect(left, moves.top + 2, width, 0.7), DIM)
            paint_move_list(brush, self._combos, (new_match(setup).ships[0].facing,), moves)

    def _paint_conditions(self, brush: Brush, area: Rect) -> float:
        """Returns the bottom of the last line."""
        lines = conditions(self.trial)
        pitch = min(28.0, area.height / len(lines))
        size = min(14.0, pitch)
        for number, (name, value) in enumerate(lines):
            y, is_goal = area.top - (number + 0.5) * pitch, number < max(1, len(self.trial.goal))
            label = brush.text(
                name, area.left, y, size - 2, GOOD if is_goal else MUTED, room=area.width * 0.55
            )
            room = area.right - label.right - 12
            brush.headline(value, area.right, y, size, align="right", room=room)
            brush.box(Rect(area.left, y - pitch / 2, area.width, 0.7), faded(DIM, 0.7))
        return area.top - pitch * len(lines)

    def _start(self, demonstrate: bool) -> None:
        self.ui.screens.return_to(self, TrialScreen(self.ui, self._profile, self._actions, demonstrate))


def face_to_face(trial: Trial, x: float, y: float, scale: float) -> list[Exhibit]:
    """The trial's two ships, on either side of a point."""
    first, second = (trial.setup.rules.ships[ship] for ship in trial.setup.ships)
    return [
        Exhibit(first, 0, x - 56 * scale, y, scale, turning=False),
        Exhibit(second, 1, x + 56 * scale, y, scale, turning=False, facing=-1),
    ]
