"""The last screen before a versus match: the CPU's level, and the match options."""

from collections.abc import Callable
from functools import partial

from game.language import tr
from game.screens.common.labels import LEVEL_NAMES
from game.screens.common.match_options import MatchOptionsMenu
from game.screens.common.menu import choice
from game.screens.common.ship_select import ShipSelect
from game.screens.fight.seats import Seat, Seats
from game.view.ui.widgets import Row


class MatchOptions(MatchOptionsMenu):
    def __init__(self, select: ShipSelect, seats: Seats, fight: Callable[["MatchOptions"], None]) -> None:
        super().__init__(select)
        self._seats, self._fight = seats, fight

    def rows(self) -> list[Row]:
        return [
            Row(tr("Fight!"), partial(self._fight, self)),
            *(self._level_row(seat, player) for player, seat in enumerate(self._seats) if seat.cpu),
            *super().rows(),
        ]

    def _level_row(self, seat: Seat, player: int) -> Row:
        def choose(level: str) -> None:
            seat.cpu = self._choices.cpu = level

        label = (
            tr("CPU {level}", level=player + 1) if all(each.cpu for each in self._seats) else tr("CPU level")
        )
        return choice(label, {level: tr(name) for level, name in LEVEL_NAMES.items()}, seat.cpu or "", choose)
