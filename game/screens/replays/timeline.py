"""The viewer's timeline: the marks along it, and the step that a click on it means."""

from game.duel.arena import WIDTH
from game.modes.marks import Mark, Marks, lead_in
from game.view.palette import DIM, ENERGY, INK, MUTED, PLAYERS, WHITE
from game.view.ui import glyphs
from game.view.ui.brush import Brush, Rect, around

PANEL = Rect(104, 358, WIDTH - 208, 46)
BAR = Rect(PANEL.left + 72, PANEL.top - 16.5, PANEL.width - 160, 3)
CLICKABLE = around(BAR.x, BAR.y, BAR.width + 12, 26)

COLUMN = 2
"""One player's hits within this width are drawn as one, so the longest replay needs few shapes."""
SHORTEST_HIT, TALLEST_HIT, TALLEST_SHARE = 3, 10, 0.25
SNAP = 4
"""A click this near a mark goes to the mark."""


class Timeline:
    """Player 1's hits rise from the bar and player 2's hang from it, each as tall as its damage."""

    def __init__(self, marks: Marks, length: int) -> None:
        self._marks, self._length = marks, max(1, length)
        self._hits: dict[tuple[int, int], float] = {}
        """The share of HP that each player took in each column."""
        self._rounds: list[Mark] = []
        self._counted = 0

    def x_of(self, step: int) -> float:
        return BAR.left + BAR.width * step / self._length

    def step_at(self, x: float) -> int:
        """A click near a mark goes to that mark. A round's start or end is preferred to a hit."""
        near = [mark for mark in self._marks.all if abs(self.x_of(mark.step) - x) <= SNAP]
        if near:
            return lead_in(min(near, key=lambda mark: (mark.kind == "hit", abs(self.x_of(mark.step) - x))))
        return max(0, min(self._length, round((x - BAR.left) / BAR.width * self._length)))

    def paint_marks(self, brush: Brush, count: int) -> None:
        """The first `count` marks. Their number only grows, as the replay is indexed."""
        self._count_up_to(count)
        for (column, player), share in self._hits.items():
            height = SHORTEST_HIT + (TALLEST_HIT - SHORTEST_HIT) * min(1, share / TALLEST_SHARE)
            bottom = BAR.bottom - 0.8 - height if player else BAR.top + 0.8
            brush.box(Rect(column * COLUMN - 0.9, bottom, 1.8, height), PLAYERS[player])
        for mark in self._rounds:
            _paint_round_mark(brush, mark, self.x_of(mark.step))

    def _count_up_to(self, count: int) -> None:
        for mark in self._marks.all[self._counted : count]:
            if mark.kind == "hit" and mark.player is not None:
                key = round(self.x_of(mark.step) / COLUMN), mark.player
                self._hits[key] = self._hits.get(key, 0) + mark.share
            else:
                self._rounds.append(mark)
        self._counted = count


def paint_bar(brush: Brush, x: float, time: str, tick: str) -> None:
    """The bar, filled up to `x`, and the time, with any `tick` below it."""
    brush.box(BAR, DIM)
    brush.box(BAR._replace(width=x - BAR.left), ENERGY)
    brush.text(time, PANEL.right - 10, BAR.y + (5.5 if tick else 0), 10, MUTED, align="right", room=68)
    brush.text(tick, PANEL.right - 10, BAR.y - 5.5, 9, MUTED, align="right", room=68)


def paint_playhead(brush: Brush) -> None:
    """At the left edge of the screen: its layer is moved along the bar."""
    brush.disc(0, BAR.y, 4.8, INK)
    brush.disc(0, BAR.y, 3.8, ENERGY)


def _paint_round_mark(brush: Brush, mark: Mark, x: float) -> None:
    """In white, a line for a round's start and a triangle for a boss's phase.

    In the winner's colour, a diamond for a KO and a ring for a time-out.
    """
    colour, y = WHITE if mark.player is None else PLAYERS[mark.player], BAR.y
    if mark.kind == "round":
        brush.box(around(x, y, 1.2, 22), WHITE)
    elif mark.kind == "phase":
        for size, fill in ((15.0, INK), (11.0, WHITE)):
            glyphs.arrow(brush, "right", x, y, size, fill)
    elif mark.kind == "time":
        brush.disc(x, y, 6.5, INK)
        brush.disc(x, y, 5.5, colour, outline=1.8)
    else:
        for size, fill in ((8, INK), (6.5, colour)):
            brush.polygon([(x - size, y), (x, y - size), (x + size, y), (x, y + size)], [(y, fill)])
