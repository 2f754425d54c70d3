"""The choice of the arcade's difficulty, beside the chosen ship's records."""

from functools import partial
from typing import get_args

from game.files.records import FIRST_RELEASE, Difficulty, LadderName, Record
from game.files.run_store import RunStore
from game.language import N_, tr
from game.modes.arcade import Ladder, ladder_steps, new_run
from game.screens.arcade.ladder import NextFight
from game.screens.common.card_menu import CardMenu, paint_figure, paint_title
from game.screens.common.labels import LEVEL_NAMES
from game.screens.common.ship_select import ShipSelect
from game.view.exhibit import Exhibit
from game.view.palette import PLATE, PLAYERS, faded
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
HINTS = {
    "easy": N_("For a first run: slow opponents, and a boss that leaves wide gaps."),
    "normal": N_("For pilots who know their combos. Stronger opponents are worth more points."),
    "hard": N_("Opponents dodge most shots, and take the slot that you wanted."),
    "expert": N_("The CPU at its best, and the highest scores."),
}
SHIP_X = 640


class DifficultyMenu(CardMenu):
    """The hardest difficulty on which the ship has a record has the focus, or else Normal."""

    area = Rect(MARGIN + 8, 62, 450, 322)
    pitch = 64

    def __init__(self, select: ShipSelect) -> None:
        super().__init__(select.ui)
        self._select, self._ship = select, select.sides[0].ship
        self._records = select.profile.records.by_ladder(select.ruleset, self._ship)
        tried = [number for number, each in enumerate(DIFFICULTIES) if each in self._records]
        self.focus = max(tried, default=DIFFICULTIES.index("normal"))

    def title(self) -> str:
        return tr("Choose the difficulty")

    def rows(self) -> list[Row]:
        return [
            Row(ladder_name(each), partial(self._start, each), value=_strengths(each), hint=tr(HINTS[each]))
            for each in DIFFICULTIES
        ]

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit(self._select.spec(0), 0, SHIP_X, 250, 2.6)]

    def paint_behind(self, brush: Brush) -> None:
        super().paint_behind(brush)
        select = self._select
        brush.headline(select.spec(0).name.upper(), SHIP_X, 140, 22, PLAYERS[0], align="centre", room=240)
        brush.text(tr(select.rules.name), SHIP_X, 118, 12, align="centre", room=240)
        if record := self._records.get(FIRST_RELEASE):
            card = self.card_area(len(DIFFICULTIES))
            row = Row(ladder_name(FIRST_RELEASE), value=tr("Your record on the old ladder"))
            brush.plate(card, faded(PLATE, 0.45))
            paint_title(brush, row, card, focused=False)
            _paint_record(brush, record, card, focused=False)

    def paint_card(self, brush: Brush, number: int, row: Row, card: Rect, *, focused: bool) -> None:
        paint_title(brush, row, card, focused=focused)
        _paint_record(brush, self._records.get(DIFFICULTIES[number], Record()), card, focused=focused)

    def _start(self, difficulty: Difficulty) -> None:
        select = self._select
        run = new_run(select.ruleset, select.rules, self._ship, difficulty)
        ladder = Ladder(run, select.rules, RunStore(select.profile))
        self.ui.screens.pop(self, NextFight(self.ui, select.profile, ladder))


def ladder_name(ladder: LadderName) -> str:
    return tr("Release 1") if ladder == FIRST_RELEASE else tr(LEVEL_NAMES[ladder])


def _strengths(difficulty: Difficulty) -> str:
    first, *_, last = (tr(LEVEL_NAMES[step]) for step in ladder_steps(difficulty))
    return tr("CPU from {first} to {last}", first=first, last=last)


def _paint_record(brush: Brush, record: Record, card: Rect, *, focused: bool) -> None:
    figures = (
        (record.score, tr("Best score"), 138, 84),
        (record.fights_won, tr("Fights won"), 68, 62),
        (record.clears, tr("Clears"), 18, 44),
    )
    for value, caption, inset, room in figures:
        paint_figure(brush, card, inset, str(value) if value else "–", caption, focused=focused, room=room)
