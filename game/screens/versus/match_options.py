"""The last screen before a versus match: the CPU's level, the handicaps, and the match options."""

from collections.abc import Callable
from functools import partial

from game.config import CPU_PILOTS
from game.language import tr
from game.modes.sets import LocalSet
from game.screens.common.labels import LEVEL_NAMES, pilot_hint
from game.screens.common.match_options import MatchOptionsMenu, handicap_row
from game.screens.common.menu import choice
from game.screens.common.set_score import score_line
from game.screens.common.ship_select import ShipSelect
from game.screens.fight.seats import Seat, Seats
from game.view.ui.widgets import Row


class MatchOptions(MatchOptionsMenu):
    def __init__(
        self, select: ShipSelect, seats: Seats, local_set: LocalSet, fight: Callable[["MatchOptions"], None]
    ) -> None:
        super().__init__(select)
        self._seats, self._set, self._fight = seats, local_set, fight

    def rows(self) -> list[Row]:
        score = self._select.score_at_start()
        reset = [] if score.is_blank else [Row(tr("Reset the score"), self._reset, hint=score_line(score))]
        return [
            Row(tr("Fight!"), partial(self._fight, self), hint="" if score.is_blank else score_line(score)),
            *(self._level_row(seat, player) for player, seat in enumerate(self._seats) if seat.cpu),
            self.length_row(),
            *map(self._handicap_row, (0, 1)),
            *super().rows(),
            *reset,
        ]

    def _level_row(self, seat: Seat, player: int) -> Row:
        def choose(level: str) -> None:
            seat.cpu = self._choices.cpu = level

        label = (
            tr("CPU {level}", level=player + 1) if all(each.cpu for each in self._seats) else tr("CPU level")
        )
        pilot, names = seat.cpu or "", {pilot: tr(LEVEL_NAMES[pilot]) for pilot in CPU_PILOTS}
        return choice(label, names, pilot, choose, pilot_hint(pilot, self._select.profile.records.rival))

    def _handicap_row(self, player: int) -> Row:
        first, second = percents = self._choices.hp_percents

        def choose(percent: int) -> None:
            self._choices.hp_percents = (first, percent) if player else (percent, second)

        label = tr("P{number} handicap", number=player + 1)
        return handicap_row(label, percents[player], choose, self._select.spec(player))

    def _reset(self) -> None:
        self._set.reset()
        self.focus = 0
