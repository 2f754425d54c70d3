"""Plays matches in a pool of worker processes."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor

from game.commands.balancing.matches import Outcome, Pairing, play

QUEUED_PER_JOB = 8


def play_in_pool(pairings: Iterable[Pairing], jobs: int) -> Iterator[Outcome]:
    # Spawn is the only start method that every system has.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    queued: deque[Future[Outcome]] = deque()
    try:
        for pairing in pairings:
            queued.append(pool.submit(play, pairing))
            if len(queued) >= jobs * QUEUED_PER_JOB:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
