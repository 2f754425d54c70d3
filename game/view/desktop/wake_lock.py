"""Keeps the screen awake. A desktop counts only the keyboard and the mouse as activity, and no pad."""

import threading
import time
from contextlib import suppress

from game.view.desktop.base import Desktop

LINGER_SECONDS = 60.0
RENEW_SECONDS = 0.5


class WakeLock:
    """Held from a `renew` until `LINGER_SECONDS` after the last one. Off screen, it is never taken."""

    def __init__(self, desktop: Desktop | None) -> None:
        self._desktop = desktop
        self._renewed = -LINGER_SECONDS
        self._closed = threading.Event()
        self._holder: threading.Thread | None = None

    def renew(self) -> None:
        now = time.monotonic()
        if not self._desktop or now - self._renewed < RENEW_SECONDS:
            return
        self._renewed = now
        self._desktop.reset_idle_timer()
        if not (self._holder and self._holder.is_alive()):
            # On a thread, because the import is slow, and a desktop's service can take seconds to answer.
            self._holder = threading.Thread(target=self._hold, name="wake lock", daemon=True)
            self._holder.start()

    def close(self) -> None:
        self._closed.set()

    def _hold(self) -> None:
        from wakepy import keep

        # The error is from a service that has gone by the time of the release.
        with suppress(RuntimeError), keep.presenting(on_fail="pass"):
            while (left := self._renewed + LINGER_SECONDS - time.monotonic()) > 0:
                if self._closed.wait(left):
                    return
