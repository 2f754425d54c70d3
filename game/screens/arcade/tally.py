"""The score after an arcade fight, counted up line by line."""

from collections.abc import Callable

from game.language import N_, tr
from game.modes.arcade import Ladder
from game.modes.scoring import Bonus
from game.screens.arcade.ladder_view import run_label
from game.screens.common.lineup import BOSS_SCALE
from game.screens.common.text import paint_subtitle
from game.screens.fight.after_fight import AfterFight
from game.screens.fight.match_screen import MatchScreen
from game.view.exhibit import Exhibit
from game.view.palette import ALERT, DIM, ENERGY, MUTED, PLAYERS, WHITE, Colour, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

INCREMENT_SECONDS = 0.05
INCREMENTS_PER_LINE = 8
PANEL = Rect(384, 60, 380, 330)
LABELS: dict[Bonus, tuple[str, str]] = {
    "rounds": (N_("Rounds won"), "{}"),
    "hp": (N_("HP left"), "{}%"),
    "time": (N_("Time left"), "{} s"),
    "perfect": (N_("Rounds with no damage"), "{}"),
    "victory": (N_("Victory"), ""),
    "boss": (N_("Flagship sunk"), ""),
    "no-continue": (N_("No continues"), ""),
}
"""Each line's name, and the form of its amount."""


class ScoreTally(AfterFight):
    """While it counts, its only row skips to the end."""

    area = Rect(MARGIN, 57, 300, 90)

    def __init__(self, match: MatchScreen, rows: Callable[[], list[Row]], ladder: Ladder) -> None:
        super().__init__(match)
        self._rows, self._ladder, self._final = rows, ladder, ladder.run.score
        self._score = score = ladder.fight_score
        self._state, self._opponent_tag = match.mode.state, match.tags()[1]
        self._increments, self._since_increment = 0, 0.0
        self._targets = [*(line.points for line in score.lines), 0, score.total, score.total]
        """What each line counts up to: the bonuses, the multiplier, the fight's total, the run's gain."""
        self._all_increments = len(self._targets) * INCREMENTS_PER_LINE
        if ladder.run.lost:  # A late press on Skip would take a continue.
            self._increments = self._all_increments

    @property
    def is_counting(self) -> bool:
        return self._increments < self._all_increments

    def rows(self) -> list[Row]:
        return [Row(tr("Skip"), self._skip)] if self.is_counting else self._rows()

    def exhibits(self) -> list[Exhibit]:
        winner = 0 if self._state.leader == 0 else 1
        scale = 2.7 * (BOSS_SCALE if winner and self._state.setup.boss else 1)
        return [Exhibit(self._state.ships[winner].spec, winner, 205, 255, scale, turning=False)]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._since_increment += dt
        if self.is_counting and self._since_increment >= INCREMENT_SECONDS:
            line, increment = divmod(self._increments, INCREMENTS_PER_LINE)
            self._increments, self._since_increment = self._increments + 1, 0
            if not self.is_counting:
                self._skip()
            elif not increment:
                self.ui.mixer.play("slot-ready", pitch=1 + line / 20)
            elif self._targets[line]:
                self.ui.mixer.play("move", pitch=1 + increment / 16, gain=0.6)
            self.refresh()

    def paint_behind(self, brush: Brush) -> None:
        leader = self._state.leader
        outcome = tr("DRAW") if leader is None else tr("DEFEAT") if leader else tr("VICTORY")
        brush.headline(outcome, MARGIN, 400, 46, PLAYERS[0] if leader == 0 else ALERT, room=330)
        against = tr("Against {ship}", ship=self._state.ships[1].spec.name)
        paint_subtitle(brush, "{} · {} – {}".format(against, *self._state.wins), 363, room=336)
        brush.text(run_label(self._ladder), PANEL.right, PANEL.top + 14, 12, align="right", room=PANEL.width)
        widgets.panel(brush, PANEL, ENERGY)
        self._paint_lines(brush)

    def _skip(self) -> None:
        self._increments = self._all_increments
        self.ui.mixer.play("success")

    def _counted(self, line: int) -> int:
        done = max(0, min(INCREMENTS_PER_LINE, self._increments - line * INCREMENTS_PER_LINE))
        return self._targets[line] * done // INCREMENTS_PER_LINE

    def _paint_lines(self, brush: Brush) -> None:
        score, bonuses = self._score, len(self._score.lines)
        texts: list[tuple[str, str, str, Colour]] = []
        for n, line in enumerate(score.lines):
            label, form = LABELS[line.bonus]
            texts.append(
                (tr(label), form.format(line.amount), str(self._counted(n)), WHITE if line.points else MUTED)
            )
        texts.append((tr("Opponent"), self._opponent_tag, f"× {score.multiplier}", PLAYERS[1]))
        texts.append((tr("This fight"), "", f"+ {self._counted(bonuses + 1)}", ENERGY))
        left, right, footer = PANEL.left + 20, PANEL.right - 20, PANEL._replace(height=70)
        pitch = (PANEL.height - footer.height - 12) / len(texts)
        for n, (label, amount, points, ink) in enumerate(texts):
            y = PANEL.top - 8 - (n + 0.5) * pitch
            if n:
                brush.box(Rect(left, y + pitch / 2, right - left, 0.7), faded(DIM, 0.7))
            if self._increments > n * INCREMENTS_PER_LINE:
                brush.text(label, left, y, 14, ink, room=160)
                brush.text(amount, right - 90, y, 13, MUTED, align="right", room=88)
                brush.headline(points, right, y, 19, ink, align="right", room=84)
        brush.box(footer, faded(DIM, 0.55), radius=3)
        best = self._ladder.old_record
        brush.headline(tr("SCORE"), left, footer.y + (8 if best else 0), 20, room=150)
        if best:
            brush.text(tr("Record: {score}", score=best), left, footer.y - 14, 11, MUTED, room=150)
        total = self._final - score.total + self._counted(bonuses + 2)
        brush.headline(str(total), right, footer.y, 40, ENERGY, align="right", room=180)
