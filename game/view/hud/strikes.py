"""The latest blows, each with the deflector's roll and the damage done."""

from typing import NamedTuple

from game.duel.events import Deflected, Hit, HitKind
from game.duel.state import State
from game.view.language import later, tr
from game.view.palette import ENERGY, GOOD, INK, PLAYERS, WHITE, faded
from game.view.ui.brush import Brush, Rect

KEPT = 10
_WIDTH, _PITCH = 150, 15
_KINDS = {"shot": later("Shot"), "torpedo": later("Torpedo"), "beam": later("Beam"), "ram": later("Ram")}


class Strike(NamedTuple):
    """`damage` is None if it was deflected."""

    target: int
    kind: HitKind
    roll: int | None
    deflector: int
    damage: int | None


class StrikeLog:
    def __init__(self) -> None:
        self.strikes: tuple[Strike, ...] = ()
        self.dealt = 0
        """By player 1."""

    def record(self, event: Hit | Deflected, state: State) -> None:
        damage = event.damage if isinstance(event, Hit) else None
        deflector = state.ships[event.target].spec.deflector
        self.strikes = (Strike(event.target, event.kind, event.roll, deflector, damage), *self.strikes)[:KEPT]
        if damage and event.target == 1:
            self.dealt += damage


def paint_strikes(brush: Brush, strikes: tuple[Strike, ...], dealt: int, right: float, top: float) -> None:
    rows = [
        Rect(right - _WIDTH, top - (number + 1) * _PITCH, _WIDTH, _PITCH - 1)
        for number in range(len(strikes) + 1)
    ]
    for row in rows:
        brush.box(row, faded(INK, 0.66), radius=2)
    brush.text(tr("Damage dealt"), rows[0].left + 4, rows[0].y, 9.5, ENERGY, room=110)
    brush.text(str(dealt), right - 4, rows[0].y, 11, ENERGY, face="display", align="right")
    for strike, row in zip(strikes, rows[1:], strict=True):
        brush.text(tr(_KINDS[strike.kind]), row.left + 4, row.y, 9, PLAYERS[1 - strike.target], room=40)
        if strike.roll is not None:
            sign = "<" if strike.damage is None else "≥"
            roll = tr("roll {roll}", roll=strike.roll) + f" {sign} {strike.deflector}"
            brush.text(roll, row.left + 46, row.y, 9, room=52)
        outcome, colour = (tr("deflected"), GOOD) if strike.damage is None else (f"-{strike.damage}", WHITE)
        brush.text(outcome, right - 4, row.y, 9.5, colour, align="right", room=48)
