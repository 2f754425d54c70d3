"""Draws a trial's medal."""

from game.files.trial_records import BRONZE, GOLD, NO_MEDAL, SILVER
from game.view.palette import ALERT, DIM, INK, WHITE, rgb
from game.view.ui.brush import Brush, around, mixed

COLOURS = {BRONZE: rgb(0xD98A52), SILVER: rgb(0xD3DEF0), GOLD: rgb(0xFFD23F)}


def paint_medal(brush: Brush, medal: int, x: float, y: float, radius: float) -> None:
    """It has a chevron for each rank, so its colour need not be told apart. No medal is an empty ring."""
    if not medal:
        brush.disc(x, y, radius, DIM, outline=max(1, radius / 9))
        return
    colour = COLOURS[medal]
    brush.disc(x, y, radius, mixed(colour, INK, 0.4))
    face = around(x, y, radius * 1.7, radius * 1.7)
    brush.box(face, mixed(colour, INK, 0.14), radius=radius * 0.85, to_top=mixed(colour, WHITE, 0.35))
    ink, reach, pitch = mixed(colour, INK, 0.72), radius * 0.4, radius * 0.34
    for rank in range(medal):
        tip = y + reach * 0.32 + pitch * (rank - (medal - 1) / 2)
        for side in (-1, 1):
            brush.stroke(x + side * reach, tip - reach * 0.6, x, tip, radius * 0.16, ink)


def paint_failure(brush: Brush, x: float, y: float, radius: float) -> None:
    paint_medal(brush, NO_MEDAL, x, y, radius)
    reach = radius * 0.36
    for side in (-1, 1):
        brush.stroke(x - reach, y - side * reach, x + reach, y + side * reach, radius * 0.16, ALERT)
