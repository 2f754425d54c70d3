"""The result of an attempt: its medal and the next one to win, or why it failed."""

from functools import partial

from game.controls import Menu
from game.files.profile import Profile
from game.files.trial_library import medal_total
from game.files.trial_records import GOLD, TrialRecord
from game.language import tr
from game.modes.trials.attempt import Attempt
from game.modes.trials.progress import best_result, keep_replay, save_solution
from game.modes.trials.texts import MEDAL_NAMES, requirement, result, why_it_failed
from game.screens.common.dialog import Dialog
from game.screens.common.medals import COLOURS, paint_failure, paint_medal
from game.screens.common.screen import Ui
from game.screens.fight.fight_screen import is_shortcut
from game.screens.fight.guarded_menu import GuardedMenu
from game.screens.fight.mash_guard import MashGuard
from game.screens.trials.actions import TrialActions
from game.screens.trials.medal_table import TABLE_HEIGHT, paint_table, paint_tip
from game.view.exhibit import Exhibit
from game.view.palette import ALERT, ENERGY, GOOD, INK
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Prompt, Row

_PANEL = Rect(384, 60, RIGHT - 384, 326)


class TrialResult(GuardedMenu):
    """`earlier` is the best result before this attempt. After a gold, the next trial has the focus."""

    area = Rect(MARGIN, 57, 300, 180)

    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        actions: TrialActions,
        attempt: Attempt,
        earlier: TrialRecord | None,
        guard: MashGuard,
    ) -> None:
        super().__init__(ui, guard)
        self._profile, self._actions, self._attempt = profile, actions, attempt
        self.verdict, self.stage = attempt.play_out(), attempt.stage
        self._best = best_result(profile.records, attempt.trial)
        self._improved = earlier is not None and self._best != earlier
        self._kept = False
        self.focus = int(self.verdict.medal == GOLD and actions.next_trial is not None)

    def title(self) -> str:
        return tr(self._attempt.trial.title)

    def rows(self) -> list[Row]:
        actions = self._actions
        rows = [Row(tr("Retry"), partial(actions.start, False))]
        if actions.next_trial:
            rows.append(Row(tr("Next trial"), actions.next_trial))
        rows += actions.show_me_row()
        rows.append(Row(tr("Replay kept") if self._kept else tr("Keep the replay"), self._keep))
        if self.verdict.medal and not actions.trial.is_stock:
            rows.append(Row(tr("Save as a solution"), self._save_solution))
        return [*rows, actions.list_row()]

    def deliberate_prompts(self) -> list[Prompt]:
        select, back = super().deliberate_prompts()
        return [select, self.prompt("extra", tr("Retry")), back]

    def back(self) -> None:
        self._actions.to_list()

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit(self._attempt.state.ships[0].spec, 0, 190, 316, 2.2, turning=False)]

    def command(self, menu: Menu) -> None:
        """Retry is no button of the fight, so it needs no guard."""
        if is_shortcut(menu, "extra"):
            self._actions.start(False)
        else:
            super().command(menu)

    def paint_behind(self, brush: Brush) -> None:
        trial, medal = self._attempt.trial, self.verdict.medal
        colour = COLOURS.get(medal, ALERT)
        widgets.panel(brush, _PANEL, colour)
        left, width, top = _PANEL.left + 16, _PANEL.width - 32, _PANEL.top
        if medal:
            paint_medal(brush, medal, left + 42, top - 58, 40)
            brush.headline(tr(MEDAL_NAMES[medal]).upper(), left + 100, top - 44, 38, colour, room=width - 100)
            reached = result(trial.medals.measure, self.verdict.value)
            brush.headline(reached, left + 100, top - 80, 17, room=width - 100)
            self._paint_next_step(brush, left, top - 119, width)
        else:
            paint_failure(brush, left + 42, top - 58, 40)
            brush.headline(tr("FAILED"), left + 100, top - 44, 38, colour, room=width - 100)
            reason = why_it_failed(trial, self.verdict)
            brush.paragraph(reason, Rect(left + 100, top - 130, width - 100, 60), 14)
        if trial.tip:
            paint_tip(brush, trial, Rect(left, top - 219, width, 83))
        paint_table(brush, trial.medals, self._best, Rect(left, _PANEL.bottom + 14, width, TABLE_HEIGHT))

    def _paint_next_step(self, brush: Brush, left: float, y: float, width: float) -> None:
        medal, right = self.verdict.medal, left + width
        if self._improved:
            plate = Rect(right - 104, y - 9, 104, 18)
            brush.plate(plate, GOOD)
            brush.headline(tr("NEW RECORD"), plate.x, y, 12, INK, align="centre", room=94)
            right = plate.left - 8
        if medal < GOLD:
            needed = requirement(self._attempt.trial.medals, medal + 1)
            text = tr("{medal} needs {value}.", medal=tr(MEDAL_NAMES[medal + 1]), value=needed)
            brush.text(text, left, y, 13, ENERGY, room=right - left)
        elif self._actions.trial.is_stock:
            won, possible = medal_total(self._profile.records.trials)
            text = tr("Medals: {won} of {possible}", won=won, possible=possible)
            brush.text(text, left, y, 13, ENERGY, room=right - left)

    def _keep(self) -> None:
        self._kept = keep_replay(self._attempt)
        if not self._kept:
            self._profile.report_disk_error()

    def _save_solution(self) -> None:
        if path := save_solution(self._attempt):
            text = tr("Paste this file's text at the end of the trial's, in place of any old solution.")
            self.ui.screens.push(Dialog(self.ui, tr("Solution saved"), text, detail=str(path)))
        else:
            self._profile.report_disk_error()
