"""Drops the auto-repeat of a key that was already down when the window got the focus."""

from collections.abc import Callable

FIRST_REPEAT_SECONDS = 1.0
"""A held key starts to repeat within this time."""
NEXT_REPEAT_SECONDS = 0.12
"""It then repeats at least this often."""


class HeldKeyFilter:
    """On X11 a repeat looks like a press, so the first key after `watch` waits to see if it comes twice.

    Only the latest key to go down repeats, so no later key has to wait.
    """

    def __init__(self, feed: Callable[[str, bool], None]) -> None:
        self._feed = feed
        self._now = 0.0
        self._deadline: float | None = None
        """The end of the wait for a first key, or for its repeat."""
        self._waiting: str | None = None
        self._held: str | None = None

    def watch(self) -> None:
        """Call it when the focus changes."""
        self._deadline = self._now + FIRST_REPEAT_SECONDS
        self._waiting = self._held = None

    def key(self, key: str, down: bool) -> None:
        if key == self._held:
            self._held = key if down else None
        elif down and key == self._waiting:
            self._held, self._waiting, self._deadline = key, None, None
        elif down and self._deadline is not None and self._waiting is None:
            self._waiting, self._deadline = key, None
        else:
            if down or key == self._waiting:
                self._stop_waiting()
            self._feed(key, down)

    def update(self, now: float) -> None:
        """Call it each frame, after the frame's keys."""
        self._now = now
        if self._deadline is None:
            self._deadline = now + NEXT_REPEAT_SECONDS if self._waiting else None
        elif now >= self._deadline:
            self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._feed(self._waiting, True)
        self._waiting = self._deadline = None
