"""Short messages that appear over any screen, and the frame counter."""

from bisect import bisect_left
from itertools import accumulate

from game.duel.arena import HEIGHT, WIDTH
from game.language import tr
from game.view.palette import ENERGY, GOOD, INK, faded
from game.view.ui.brush import Brush, Rect
from game.view.ui.canvas import NOTICE, Canvas, Layer

SECONDS = 4.0
GLANCE_SECONDS = 1.0
"""A message that is newer than this came with the change of screen, and is not dismissed by it."""
FADE_SECONDS = 0.25
LETTERS_A_SECOND = 15
LONGEST_FRAME = 0.25
"""Seconds. A longer frame, such as one that loads a model, gave no time to read."""
SIZE, LEADING, ROOM = 9.5, 10.5, 730
COUNTING_SECONDS = 0.5


class Notices:
    """A message stays along the top edge, above a menu's heading or a fight's bars, a page at a time."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._message, self._counter = Layer(canvas, NOTICE), Layer(canvas, NOTICE)
        self._lines: list[str] = []
        self._age = self._seconds = 0.0
        self._frames, self._counted = 0, 0.0

    def say(self, text: str) -> None:
        self._lines = self._canvas.font.wrap(text, "body", SIZE, ROOM)
        self._age, self._seconds = 0, max(SECONDS, len(text) / LETTERS_A_SECOND)

    def on_screen_change(self) -> None:
        if self._age > GLANCE_SECONDS:
            self._age = self._seconds

    def draw(self, dt: float, *, count_frames: bool, over_hud: bool) -> None:
        self._age += min(dt, LONGEST_FRAME)
        if self._age < self._seconds:
            self._show_page(1 if over_hud else 2)
            self._message.node.set_alpha_scale(min(1, (self._seconds - self._age) / FADE_SECONDS))
        else:
            self._message.clear()
        self._frames, self._counted = self._frames + 1, self._counted + dt
        if not count_frames:
            self._counter.clear()
        if self._counted >= COUNTING_SECONDS:
            if count_frames:
                self._counter.show(_paint_counter, round(self._frames / self._counted))
            self._frames, self._counted = 0, 0.0

    def _show_page(self, length: int) -> None:
        """Show the page of `length` lines that is being read: each lasts in proportion to its letters."""
        pages = [self._lines[first : first + length] for first in range(0, len(self._lines), length)]
        ends = list(accumulate(len("".join(page)) for page in pages))
        number = bisect_left(ends, ends[-1] * self._age / self._seconds)
        self._message.show(_paint_page, pages[number], f"{number + 1}/{len(pages)}" if pages[1:] else "")


def _paint_page(brush: Brush, lines: list[str], count: str) -> None:
    height = 2.5 + LEADING * len(lines)
    area = Rect(0, HEIGHT - height, WIDTH, height)
    brush.box(area, INK)
    brush.box(area._replace(height=0.8), ENERGY)
    for number, line in enumerate(lines):
        brush.text(line, area.x, HEIGHT - 5.8 - number * LEADING, SIZE, align="centre")
    brush.text(count, WIDTH - 5, area.y + 0.5, SIZE, ENERGY, align="right")


def _paint_counter(brush: Brush, frames: int) -> None:
    plate = Rect(WIDTH - 44, 44, 44, 13)
    brush.box(plate, faded(INK, 0.8))
    brush.text(tr("{frames} fps", frames=frames), plate.x, plate.y, 9, GOOD, align="centre", room=42)
