"""Spreads the presses and releases of a frame over its ticks."""

from game.duel.buttons import BY_NAME, FIRE, SPECIAL, Buttons

MAX_EDGES = 64
"""Nothing reads the queue in the menus, so beyond this many the oldest are dropped."""


class EdgeQueue:
    """One device's presses and releases that no tick has read yet.

    Events have only their frame's time, so after a long frame the length of a press is unknown. Releases
    are therefore applied as early as possible, and presses as late as still fits them all in this frame:
    a long frame can shorten a press, but never turns a tap into a hold.
    """

    def __init__(self) -> None:
        self._edges: list[tuple[Buttons, bool]] = []
        self._played: Buttons = 0
        self._queued: Buttons = 0
        self._muted: Buttons = 0

    def record(self, held: Buttons) -> None:
        self._muted &= held
        held &= ~self._muted
        changed, self._queued = held ^ self._queued, held
        self._edges += [(button, bool(held & button)) for button in BY_NAME.values() if changed & button]
        while len(self._edges) > MAX_EDGES:
            self._played ^= self._edges.pop(0)[0]

    def flush(self, held: Buttons) -> None:
        """Drop what is waiting, and ignore a held fire or special until it is released."""
        self._edges.clear()
        self._muted = held & (FIRE | SPECIAL)
        self._played = self._queued = held & ~self._muted

    def tick(self, ticks_left: int) -> Buttons:
        """The buttons for one tick, with `ticks_left` more to come in this frame."""
        seen = 0
        for edge in self._edges.copy():
            button, down = edge
            if not seen & button and (not down or self._ticks_needed() > ticks_left):
                self._edges.remove(edge)
                self._played ^= button
            seen |= button
        return self._played

    def _ticks_needed(self) -> int:
        """The ticks that the queued presses need: one each, and one between two of the same button."""
        ticks = previous = 0
        for button, down in self._edges:
            if down:
                ticks += 2 if button == previous else 1
                previous = button
        return ticks
