"""What training shows while the player records the dummy."""

from game.duel.arena import WIDTH
from game.language import tr
from game.view.palette import ALERT, DIM, INK, WHITE, faded
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect, around


def paint_count_in(brush: Brush, count: int) -> None:
    plate = around(WIDTH / 2, 338, 380, 52)
    brush.plate(plate, faded(INK, 0.72))
    brush.headline(tr("RECORDING IN"), plate.x, plate.y + 8, 26, align="centre", room=plate.width - 30)
    text = tr("You will fly the dummy.")
    brush.text(text, plate.x, plate.y - 15, 12, align="centre", room=plate.width - 30)
    brush.disc(plate.x, 274, 30, faded(INK, 0.72))
    brush.disc(plate.x, 274, 30, ALERT, outline=2.5)
    brush.headline(str(count), plate.x - 1, 274, 44, ALERT, align="centre")


def paint_recording(brush: Brush, seconds: int, limit: int) -> None:
    """A segment for each second that it can last."""
    box = around(WIDTH / 2, 372, 400, 26)
    brush.box(box, faded(INK, 0.72), radius=3)
    brush.disc(box.left + 15, box.y, 5, ALERT)
    brush.headline(tr("Recording the dummy"), box.left + 27, box.y, 13, ALERT, room=160)
    colours = [ALERT] * seconds + [WHITE] + [DIM] * (limit - seconds - 1)
    glyphs.segments(brush, Rect(box.right - 204, box.y - 4, 150, 8), colours, widest=12)
    brush.text(f"{seconds}/" + tr("{seconds} s", seconds=limit), box.right - 10, box.y, 11, align="right")
