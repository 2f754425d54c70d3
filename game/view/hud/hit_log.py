"""Training's list of the latest hits, each with the deflector's roll and the damage."""

from typing import NamedTuple

from game.duel.events import Deflected, Hit, HitKind
from game.duel.listener import Listener, Tick
from game.duel.state import State
from game.language import tr
from game.view.palette import ENERGY, GOOD, INK, PLAYERS, WHITE, faded
from game.view.scene.weapons import view_class
from game.view.ui.brush import Brush, Rect

MAX_HITS = 10
_WIDTH, _PITCH = 150, 15


class LoggedHit(NamedTuple):
    """`damage` is None if it was deflected."""

    target: int
    kind: HitKind
    roll: int | None
    deflector: int
    damage: int | None


class HitLog(Listener):
    hits: tuple[LoggedHit, ...] = ()
    dealt = 0
    """By player 1."""

    def on_start(self, state: State) -> None:
        self.hits, self.dealt = (), 0

    def on_confirmed(self, tick: Tick) -> None:
        for event in tick.events:
            if isinstance(event, Hit | Deflected):
                damage = event.damage if isinstance(event, Hit) else None
                deflector = tick.state.ships[event.target].spec.deflector
                hit = LoggedHit(event.target, event.kind, event.roll, deflector, damage)
                self.hits = (hit, *self.hits)[:MAX_HITS]
                if damage and event.target == 1:
                    self.dealt += damage


def paint_hits(brush: Brush, hits: tuple[LoggedHit, ...], dealt: int, right: float, top: float) -> None:
    rows = [
        Rect(right - _WIDTH, top - (number + 1) * _PITCH, _WIDTH, _PITCH - 1)
        for number in range(len(hits) + 1)
    ]
    for row in rows:
        brush.box(row, faded(INK, 0.66), radius=2)
    brush.text(tr("Damage dealt"), rows[0].left + 4, rows[0].y, 9.5, ENERGY, room=110)
    brush.headline(str(dealt), right - 4, rows[0].y, 11, ENERGY, align="right")
    for hit, row in zip(hits, rows[1:], strict=True):
        label = tr("Ram") if hit.kind == "ram" else tr(view_class(hit.kind).label)
        brush.text(label, row.left + 4, row.y, 9, PLAYERS[1 - hit.target], room=40)
        if hit.roll is not None:
            sign = "<" if hit.damage is None else "≥"
            roll = tr("roll {roll}", roll=hit.roll) + f" {sign} {hit.deflector}"
            brush.text(roll, row.left + 46, row.y, 9, room=52)
        outcome, colour = (tr("deflected"), GOOD) if hit.damage is None else (f"-{hit.damage}", WHITE)
        brush.text(outcome, right - 4, row.y, 9.5, colour, align="right", room=48)
