"""Short messages that appear over any screen, and the frame counter."""

from game.duel.arena import HEIGHT, WIDTH
from game.language import tr
from game.view.palette import ENERGY, GOOD, INK, faded
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.canvas import NOTICE, Canvas, Layer

SECONDS = 4.0
LETTERS_A_SECOND = 15
LONGEST_FRAME = 0.25
"""Seconds. A longer frame, such as one that loads a model, gave no time to read."""
SIZE, LEADING, ROOM = 11, 14, 712
HEADING_HEIGHT = 50
COUNTING_SECONDS = 0.5


class Notices:
    def __init__(self, canvas: Canvas) -> None:
        self._message, self._counter = Layer(canvas, NOTICE), Layer(canvas, NOTICE)
        self._text, self._left = "", 0.0
        self._frames, self._counted = 0, 0.0

    def say(self, text: str) -> None:
        self._text, self._left = text, max(SECONDS, len(text) / LETTERS_A_SECOND)

    def draw(self, dt: float, *, count_frames: bool, over_hud: bool) -> None:
        self._left -= min(dt, LONGEST_FRAME)
        if self._left > 0:
            self._message.show(_paint_message, self._text, over_hud)
            self._message.node.set_alpha_scale(min(1, 4 * self._left))
        else:
            self._message.clear()
        self._frames, self._counted = self._frames + 1, self._counted + dt
        if not count_frames:
            self._counter.clear()
        if self._counted >= COUNTING_SECONDS:
            if count_frames:
                self._counter.show(_paint_counter, round(self._frames / self._counted))
            self._frames, self._counted = 0, 0.0


def _paint_message(brush: Brush, text: str, over_hud: bool) -> None:
    lines = brush.font.wrap(text, "body", SIZE, ROOM)
    width, below = max(brush.font.width(line, "body", SIZE) for line in lines), (len(lines) - 1) * LEADING
    if below and not over_hud:  # It cannot fit above a menu's heading, so it replaces the heading.
        height = max(HEADING_HEIGHT, 26 + below)
        area = Rect(0, HEIGHT - height, WIDTH, height)
        brush.box(area, INK)
        brush.box(area._replace(height=1), ENERGY)
    else:
        area = around(WIDTH / 2, (372 if over_hud else 439) - below / 2, width + 28 + below / 2, 18 + below)
        brush.plate(area, faded(INK, 0.95))
        brush.plate(area, ENERGY, outline=1)
    for number, line in enumerate(lines):
        brush.text(line, area.x, area.y + below / 2 - number * LEADING, SIZE, align="centre")


def _paint_counter(brush: Brush, frames: int) -> None:
    plate = Rect(WIDTH - 44, 44, 44, 13)
    brush.box(plate, faded(INK, 0.8))
    brush.text(tr("{frames} fps", frames=frames), plate.x, plate.y, 9, GOOD, align="centre", room=42)
