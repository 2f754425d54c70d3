"""The deflector's die, for its lesson: the faces that bounce off a ship, and the last roll."""

from game.duel.dice import FACES
from game.language import tr
from game.view.palette import ALERT, GOOD, INK, WHITE, faded
from game.view.ui.brush import Brush, around

_PITCH = 25


def paint_die(brush: Brush, deflector: int, roll: int | None, x: float, y: float) -> None:
    panel = around(x, y, FACES * _PITCH + 14, 62)
    brush.box(panel, faded(INK, 0.82), radius=3)
    brush.headline(f"{tr('DEFLECTOR')} {deflector}", x, panel.top - 10, 11, GOOD, align="centre")
    for face in range(FACES):
        cell = around(x + (face + 0.5 - FACES / 2) * _PITCH, y + 1, 21, 19)
        colour = GOOD if face < deflector else ALERT
        brush.box(cell, colour, radius=3, outline=0 if face == roll else 1)
        brush.headline(str(face), cell.x - 0.5, cell.y, 14, INK if face == roll else colour, align="centre")
    if roll is not None:
        outcome = (
            tr("Rolled {roll}: deflected", roll=roll)
            if roll < deflector
            else tr("Rolled {roll}: a hit", roll=roll)
        )
        brush.text(outcome, x, panel.bottom + 11, 11, WHITE, align="centre", room=panel.width - 8)
