"""The picture before an arcade or survival fight: a row of opponents, and the two ships face to face."""

from collections.abc import Sequence
from typing import NamedTuple

from game.duel.arena import WIDTH
from game.duel.rules import ShipSpec
from game.language import tr
from game.view.exhibit import Exhibit
from game.view.palette import ALERT, DIM, GOOD, INK, MUTED, PLATE, PLAYERS, WHITE, faded
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.widgets import MARGIN, RIGHT

GAP = 14
SHIP_X = 150, 660
BOSS_SCALE = 1.4
"""Every model is as long as any other, so the boss's exhibit is enlarged by this much."""
MENU = Rect(WIDTH / 2 - 110, 58, 220, 84)


class Rung(NamedTuple):
    number: int
    spec: ShipSpec
    note: str
    is_boss: bool = False


class FaceOff(NamedTuple):
    """Each ship's x, y and scale, and the centre of the space between them."""

    own: tuple[float, float, float]
    opponent: tuple[float, float, float]
    middle: float


FIGHTERS = FaceOff((SHIP_X[0], 208, 2.2), (SHIP_X[1], 208, 2.2), WIDTH / 2)
AGAINST_BOSS = FaceOff((100, 184, 1.05), (624, 219, 4.4), 294)


def face_off(opponent: Rung) -> FaceOff:
    return AGAINST_BOSS if opponent.is_boss else FIGHTERS


def exhibits(own: ShipSpec, rungs: Sequence[Rung], now: int) -> list[Exhibit]:
    """`now` is the index of the next opponent."""
    places = face_off(rungs[now])
    shown = [
        Exhibit(own, 0, *places.own, turning=False),
        Exhibit(rungs[now].spec, 1, *places.opponent, turning=False, facing=-1),
    ]
    for rung, cell in zip(rungs, _cells(len(rungs)), strict=True):
        scale = 0.95 * (BOSS_SCALE if rung.is_boss else 1)
        shown.append(Exhibit(rung.spec, 1, cell.x - 4, cell.y + 13, scale, turning=False, facing=-1))
    return shown


def paint_rungs(brush: Brush, rungs: Sequence[Rung], now: int) -> None:
    for index, (rung, cell) in enumerate(zip(rungs, _cells(len(rungs)), strict=True)):
        beaten, is_next = index < now, index == now
        accent = PLAYERS[1] if is_next else ALERT if rung.is_boss else DIM
        if beaten:
            brush.box(cell, faded(INK, 0.6), radius=3)
        label = cell._replace(height=28)
        brush.box(label, PLAYERS[1] if is_next else faded(PLATE, 0.92), radius=3)
        brush.box(cell, accent, radius=3, outline=2 if is_next else 1)
        ink = INK if is_next else MUTED if beaten else WHITE
        number = brush.headline(str(rung.number), label.left + 8, label.y, 19, ink, room=24)
        left, room = number.right + 8, label.right - number.right - 13
        brush.headline(rung.spec.name.upper(), left, label.y + 5, 10.5, ink, room=room)
        note = tr("Beaten") if beaten else rung.note
        brush.text(note, left, label.y - 6.5, 9.5, GOOD if beaten else INK if is_next else MUTED, room=room)
        if beaten:
            _paint_tick(brush, cell.right - 17, cell.top - 15)
        if index:
            glyphs.arrow(brush, "right", cell.left - GAP / 2, cell.y, 8, GOOD if index <= now else MUTED)


def paint_name(brush: Brush, player: int, spec: ShipSpec) -> Rect:
    """The plate under one of the two ships."""
    plate = around(SHIP_X[player], 120, 196, 26)
    brush.plate(plate, faded(INK, 0.8))
    brush.plate(plate._replace(width=5), PLAYERS[player])
    brush.headline(spec.name.upper(), plate.x + 2, plate.y, 17, PLAYERS[player], align="centre", room=176)
    return plate


def _cells(count: int) -> list[Rect]:
    pitch = (RIGHT - MARGIN + GAP) / count
    return [Rect(MARGIN + index * pitch, 298, pitch - GAP, 94) for index in range(count)]


def _paint_tick(brush: Brush, x: float, y: float) -> None:
    brush.disc(x, y, 9, GOOD)
    brush.stroke(x - 4.5, y, x - 1.5, y - 3.5, 2.4, INK)
    brush.stroke(x - 1.5, y - 3.5, x + 4.5, y + 3.5, 2.4, INK)
