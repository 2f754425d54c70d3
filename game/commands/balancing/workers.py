"""Spreads matches over the machine's cores."""

import multiprocessing
import multiprocessing.spawn
import os
import re
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor

from game.commands.balancing.matches import Outcome, Pairing, play

MAX_JOBS = 61
"""Windows cannot wait on more processes."""
QUEUED_PER_JOB = 8


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


def play_all(pairings: Iterable[Pairing], total: int, jobs: int, title: str = "") -> Iterator[Outcome]:
    """The outcomes in the pairings' order, however many jobs play them, with a progress bar on stderr."""
    jobs = min(jobs, total)
    outcomes = map(play, pairings) if jobs <= 1 else _in_workers(pairings, jobs)
    watched = sys.stderr is not None and sys.stderr.isatty()
    from tqdm import tqdm  # Here, because it would add a twentieth to the launch of the game.

    yield from tqdm(outcomes, title, total, unit="match", smoothing=0.02, mininterval=0.2 if watched else 10)


def _in_workers(pairings: Iterable[Pairing], jobs: int) -> Iterator[Outcome]:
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


def serve_if_worker() -> None:
    """If this process was started as a worker, do its work and exit.

    A frozen build has no Python to start, so multiprocessing starts the game itself with Python's flags.
    """
    if not getattr(sys, "frozen", False):
        return
    multiprocessing.spawn.freeze_support()
    command = r"from multiprocessing\.resource_tracker import main;\s*main\((\d+)\)"
    if tracker := re.fullmatch(command, sys.argv[-1]):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(tracker[1]))
        sys.exit()
