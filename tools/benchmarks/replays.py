"""Time a replay's seeks, and weigh its file: ``python3 tools/run.py python -m tools.benchmarks.replays``.

The replay is the longest of a few matches between two expert CPUs under the Tournament rules.
"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.duel.arena import TICK_RATE
from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.replays.codec import write_replay
from game.files.replays.replay import Replay
from game.files.rulesets import load_rules
from game.modes.match import RecordedMatch
from game.modes.playback import KEY_FRAME_STEPS, Playback
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source

SHIPS = ("spacex-2099", "roadster")
MATCHES = 5


def record(seed: int) -> Replay:
    state = new_match(Setup(load_rules("tournament"), SHIPS, seed))
    runner = MatchRunner(state, [cpu_source("expert", player, seed) for player in (0, 1)])
    match = RecordedMatch(runner, ("expert", "expert"), "moonfall", journal=False)
    match.run()
    return match.recorder.replay()


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def main() -> None:
    replay = max(map(record, range(MATCHES)), key=lambda each: each.length)
    with tempfile.TemporaryDirectory() as folder:
        write_replay(path := Path(folder, "longest"), replay)
        print(f"a match of {replay.length / TICK_RATE:.0f} s takes {path.stat().st_size / 1000:.1f} kB")
    playback = Playback(replay)
    print(
        f"a seek to the end before any indexing: {milliseconds(partial(playback.seek, replay.length)):.0f} ms"
    )
    # Just short of a key frame is as far as a seek ever has to play.
    farthest = range(KEY_FRAME_STEPS - 1, replay.length, KEY_FRAME_STEPS)
    worst = max(milliseconds(partial(playback.seek, at)) for at in farthest)
    print(f"the worst seek once indexed: {worst:.1f} ms")


if __name__ == "__main__":
    main()
