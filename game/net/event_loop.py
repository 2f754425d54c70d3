"""An asyncio loop that the frame loop pumps. On a thread of its own, it would wait for Python's lock."""

import asyncio
import atexit
import logging
import selectors
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from game.net.transport import MAX_DATAGRAMS_PER_POLL

T = TypeVar("T")

MAX_TURNS = 2 * MAX_DATAGRAMS_PER_POLL
"""In one pump. A turn of the loop reads one datagram from each socket."""
LONGEST_GAP = 0.5
"""The most seconds that count between two pumps, so that a long frame does not use up a timeout."""


class _NeverWaits(selectors.DefaultSelector):
    """Calls `stop` where the loop would go to sleep, or when it has no turns left."""

    def __init__(self, stop: Callable[[], None]) -> None:
        super().__init__()
        self._stop, self.turns_left = stop, 0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        ready = super().select(0)
        self.turns_left -= 1
        if self.turns_left <= 0 or (not ready and timeout != 0):
            self._stop()
        return ready


class PumpedLoop(asyncio.SelectorEventLoop):
    """It closes when its maker and each caller of `retain` have called `release`.

    It is a selector loop on Windows too, where the default loop can stop receiving UDP after an ICMP error.
    """

    def __init__(self) -> None:
        self._poller = _NeverWaits(self.stop)
        super().__init__(self._poller)
        self._users, self._now, self._pumped_at = 1, 0.0, time.monotonic()
        self._running_tasks: set[asyncio.Task[Any]] = set()  # asyncio holds them only weakly.
        self.set_exception_handler(_log_quietly)
        atexit.register(self._shut_down)  # Tasks that the collector ended would print tracebacks.

    def time(self) -> float:
        return self._now

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = self.create_task(work)
        self._running_tasks.add(task)
        task.add_done_callback(self._running_tasks.discard)
        return task

    def pump(self) -> None:
        """Does all that can be done without waiting."""
        if self.is_closed():
            return
        before, self._pumped_at = self._pumped_at, time.monotonic()
        self._now += min(self._pumped_at - before, LONGEST_GAP)
        self._poller.turns_left = MAX_TURNS
        self.run_forever()

    def retain(self) -> None:
        self._users += 1

    def release(self) -> None:
        self.pump()  # Goodbyes are sent, but their answers are not awaited.
        self._users -= 1
        if not self._users:
            self._shut_down()

    def _shut_down(self) -> None:
        atexit.unregister(self._shut_down)
        for _ in range(2):  # A cancelled task may start another, to clean up.
            for task in asyncio.all_tasks(self):
                task.cancel()
            self.pump()
        self.close()


def _log_quietly(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A malformed datagram from anyone can make aioice's reader raise, which only drops that datagram."""
    logging.getLogger(__name__).debug(context["message"], exc_info=context.get("exception"))
