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
from game.screens.trials.fight import TrialScreen
from game.screens.trials.medals import TABLE_HEIGHT, paint_table
from game.screens.trials.visit import Visit
from game.view.exhibit import Exhibit
from game.view.hud.move_list import motion_words
from game.view.hud.weapon_texts import own_combo
from game.view.palette import DIM, ENERGY, GOOD, MUTED, PLAYERS, faded
from game.view.scene.weapons import combo_icon
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Action, Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Row

_TIP = Rect(MARGIN, 132, 380, 130)
_TERMS = Rect(430, 60, RIGHT - 430, 296)


class Briefing(MenuScreen):
    """`go_on` opens the next trial, if there is one."""

    area = Rect(MARGIN, 57, 380, 60)

    def __init__(self, ui: Ui, profile: Profile, trial: Trial, go_on: Action | None) -> None:
        super().__init__(ui)
        self.trial, self.stage, self._profile = trial, trial.stage, profile
        self._visit = Visit(trial, self._start, go_on, self.leave)

    def rows(self) -> list[Row]:
        return [Row(tr("Begin"), partial(self._start, False)), *self._visit.show_me_row()]

    def exhibits(self) -> list[Exhibit]:
        return face_to_face(self.trial, _TIP.x, 312, 1.45)

    def paint_behind(self, brush: Brush) -> None:
        trial = self.trial
        widgets.heading(brush, tr(trial.title), RIGHT - MARGIN)
        brush.text(tr(trial.task), MARGIN, 379, 15, room=RIGHT - MARGIN)
        self._paint_tip(brush)
        widgets.panel(brush, _TERMS, ENERGY)
        left, width = _TERMS.left + 14, _TERMS.width - 28
        self._paint_conditions(brush, Rect(left, _TERMS.top - 136, width, 130))
        self._paint_motion(brush, left, _TERMS.top - 162, width)
        best = best_result(self._profile.records, trial)
        paint_table(brush, trial.medals, best, Rect(left, _TERMS.bottom + 12, width, TABLE_HEIGHT))

    def _paint_tip(self, brush: Brush) -> None:
        trial, setup = self.trial, self.trial.setup
        widgets.panel(brush, _TIP)
        left, width, y = _TIP.left + 14, _TIP.width - 28, _TIP.top - 18
        first, second = (setup.rules.ships[ship].name.upper() for ship in setup.ships)
        brush.headline(first, left, y, 14, PLAYERS[0], room=125)
        brush.text(tr(setup.rules.name), _TIP.x, y, 10, MUTED, align="centre", room=90)
        brush.headline(second, left + width, y, 14, PLAYERS[1], align="right", room=125)
        brush.box(Rect(left, y - 14, width, 0.7), DIM)
        brush.paragraph(tr(trial.tip), Rect(left, _TIP.bottom + 6, width, 86), 13)

    def _paint_motion(self, brush: Brush, left: float, y: float, width: float) -> None:
        """If the trial allows exactly one combo."""
        setup = self.trial.setup
        combos = [spec for combo, spec in setup.rules.combos.items() if combo in (self.trial.weapons or ())]
        if len(combos) != 1:
            return
        spec, facing = (
            own_combo(combos[0], setup.rules.ships[setup.ships[0]]),
            new_match(setup).ships[0].facing,
        )
        brush.box(Rect(left, y - 19, width, 38), faded(DIM, 0.3), radius=3)
        combo_icon(brush, spec, left + 18, y, 22, ENERGY)
        brush.headline(tr(spec.name), left + 36, y + 7, 13, room=130)
        brush.text(motion_words(spec), left + 36, y - 8, 9.5, MUTED, room=134)
        keys_width = min(76, glyphs.motion_width(spec.motion, 16))
        keys = Rect(left + width - 60 - keys_width, y - 13, keys_width, 26)
        glyphs.motion_rows(brush, spec.motion, (facing,), keys, 16)
        brush.text("+ " + tr("SPECIAL"), left + width - 8, y, 10, ENERGY, align="right", room=48)

    def _paint_conditions(self, brush: Brush, area: Rect) -> None:
        lines = conditions(self.trial)
        pitch = min(30.0, area.height / len(lines))
        for number, (name, value) in enumerate(lines):
            y, is_goal = area.top - (number + 0.5) * pitch, number < max(1, len(self.trial.goal))
            label = brush.text(name, area.left, y, 12, GOOD if is_goal else MUTED, room=area.width * 0.55)
            room = area.right - label.right - 12
            brush.headline(value, area.right, y, 14, align="right", room=room)
            brush.box(Rect(area.left, y - pitch / 2, area.width, 0.7), faded(DIM, 0.7))

    def _start(self, demonstrate: bool) -> None:
        self.ui.screens.return_to(self, TrialScreen(self.ui, self._profile, self._visit, demonstrate))


def face_to_face(trial: Trial, x: float, y: float, scale: float) -> list[Exhibit]:
    """The trial's two ships, on either side of a point."""
    first, second = (trial.setup.rules.ships[ship] for ship in trial.setup.ships)
    return [
        Exhibit(first, 0, x - 56 * scale, y, scale, turning=False),
        Exhibit(second, 1, x + 56 * scale, y, scale, turning=False, facing=-1),
    ]
