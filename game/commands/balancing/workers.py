"""Spreads matches over the machine's cores."""

import os
import sys
from collections.abc import Iterable, Iterator

from game.commands.balancing.matches import Outcome, Pairing, play

MAX_JOBS = 61
"""Windows cannot wait on more processes."""


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


def play_all(pairings: Iterable[Pairing], total: int, jobs: int, title: str = "") -> Iterator[Outcome]:
    """The outcomes in the pairings' order, however many jobs play them, with a progress bar on stderr."""
    # Imported here, because they are slow and every launch of the game imports this module.
    from tqdm import tqdm

    from game.commands.balancing.pool import play_in_pool

    jobs = min(jobs, total)
    outcomes = map(play, pairings) if jobs <= 1 else play_in_pool(pairings, jobs)
    watched = sys.stderr is not None and sys.stderr.isatty()
    yield from tqdm(outcomes, title, total, unit="match", smoothing=0.02, mininterval=0.2 if watched else 10)
