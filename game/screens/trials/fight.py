"""An attempt at a trial, or its demonstration: the fight with its rings and its progress."""

from functools import partial

from game.controls import Device, Menu
from game.duel.listener import Tick
from game.files.profile import Profile
from game.language import tr
from game.modes.trials.attempt import Attempt, demonstration
from game.modes.trials.progress import add_result, best_result, save_as_best
from game.screens.common.labels import tag
from game.screens.common.screen import Ui
from game.screens.fight.fight_screen import FightScreen, is_shortcut
from game.screens.fight.mash_guard import MashGuard
from game.screens.fight.pause import Pause
from game.screens.trials import hud
from game.screens.trials.actions import TrialActions
from game.screens.trials.result import TrialResult
from game.view.hud.banners import clear_height
from game.view.hud.press_log import PressLog
from game.view.ui import widgets
from game.view.ui.brush import Brush
from game.view.ui.canvas import BANNER
from game.view.ui.glyphs import Facings
from game.view.ui.widgets import Row


class TrialScreen(FightScreen[Attempt]):
    ceiling = hud.STRIP.bottom - 1

    def __init__(self, ui: Ui, profile: Profile, actions: TrialActions, demonstrate: bool) -> None:
        trial, long_ticks = actions.trial, profile.settings.controls.long_press_ticks
        attempt = demonstration(trial) if demonstrate else Attempt(trial, self.human(0), long_ticks)
        super().__init__(ui, profile, attempt)
        self.actions, self.traced = actions, not demonstrate
        self._guard = MashGuard(lambda _: 0)
        self._earlier = best_result(profile.records, trial)
        self._unsaved_best = False
        self._presses, self._rings_passed = PressLog(limit=8), 0
        self._rings, self._progress, self._column = self.add_layer(), self.add_layer(), self.add_layer()
        self._banner = self.add_layer(BANNER)

    @property
    def alpha(self) -> float:
        return 1.0 if self.mode.stands_still else super().alpha

    def tags(self) -> tuple[str, str]:
        opponent = tag(1, self.mode.trial.cpu) if self.mode.trial.cpu else tr("Opponent")
        return tr("Solution") if self.mode.is_demonstration else tag(0), opponent

    def facings(self) -> Facings:
        return (self.state.ships[0].facing,)

    def devices(self, player: int) -> list[Device]:
        return self.ui.inputs.devices if player == 0 and not self.mode.is_demonstration else []

    def on_confirmed(self, tick: Tick) -> None:
        attempt, judge = self.mode, self.mode.judge
        if tick.state.tick != tick.step:  # The aftermath.
            return
        self._presses.record(tick.buttons[0])
        if judge.verdict:
            self.ui.mixer.play("success" if judge.verdict.medal else "deny")
            if not attempt.is_demonstration:
                self._unsaved_best = add_result(self.profile.records, attempt.trial, judge.verdict)
                self.profile.save()
        elif judge.counts["rings"] > self._rings_passed:
            self._rings_passed = judge.counts["rings"]
            self.ui.mixer.play("confirm")

    def finish(self) -> None:
        if self.mode.is_demonstration:
            self.leave()
        else:
            self._save_if_best()
            result = TrialResult(self.ui, self.profile, self.actions, self.mode, self._earlier, self._guard)
            self.ui.screens.push(result)

    def close(self) -> None:
        self._save_if_best()
        super().close()

    def poll(self, now: float) -> None:
        self._guard.now = now

    def command(self, menu: Menu) -> None:
        self._guard.note(menu)
        if is_shortcut(menu, "extra"):
            self.actions.start(False)
        elif is_shortcut(menu, "more") and self.mode.is_demonstration:
            self.speed = 0.4 if self.speed == 1 else 1
        else:
            super().command(menu)

    def pause(self) -> None:
        actions = self.actions
        rows = [
            Row(self._retry_label(), partial(actions.start, False)),
            *actions.show_me_row(),
            actions.list_row(),
        ]
        self.ui.screens.push(Pause(self, lambda: rows))

    def paint(self, brush: Brush) -> None:
        prompts = [self.shortcut("extra", self._retry_label())]
        if self.mode.is_demonstration:
            prompts.append(self.shortcut("more", tr("Slow motion") if self.speed == 1 else tr("Full speed")))
        width = widgets.prompts_width(brush, prompts, 13) + 24
        widgets.prompt_strip(brush, prompts, hud.STRIP.y, hud.STRIP.right - width / 2)

    def draw(self, dt: float) -> None:
        super().draw(dt)
        attempt, trial, judge = self.mode, self.mode.trial, self.mode.judge
        self._rings.show(hud.paint_rings, trial.rings, judge.counts["rings"])
        self._progress.show(hud.paint_progress, hud.progress(trial, judge))
        if attempt.is_demonstration:
            long_ticks = self.state.rules_for(0).motions.long_ticks
            self._column.show(hud.paint_solution_presses, self._presses.presses, long_ticks)
        if attempt.ready_left:
            self._banner.show(hud.paint_ready, tr(trial.task))
        elif judge.verdict and self.state.phase == "fight":  # A round that has ended has a banner of its own.
            self._banner.show(hud.paint_verdict, judge.verdict.medal, clear_height(self.state))
        else:
            self._banner.clear()

    def _retry_label(self) -> str:
        return tr("Try it") if self.mode.is_demonstration else tr("Retry")

    def _save_if_best(self) -> None:
        """Not at the verdict itself, so that the replay has a knockout's aftermath."""
        if self._unsaved_best and not save_as_best(self.mode):
            self.profile.report_disk_error()
        self._unsaved_best = False
