"""Plays seeded matches on bad lines, and checks that both sides and an offline run give one replay."""

import argparse
import sys
from collections import Counter
from functools import cache
from random import Random

from msgspec.structs import replace
from tqdm import tqdm

from game.duel.rules import Rules
from game.files.rulesets import STOCK, load_rules
from game.files.settings import LONG_TICKS, MAX_INPUT_DELAY
from tools.net.line import Conditions
from tools.net.pair import Pair, played_offline, seeded_secrets
from tools.user_folder import scratch_user_folder

FULL_LENGTH_EVERY = 100
"""The other matches have short rounds and weak ships, so that most of their time is spent near an ending."""


def check(seed: int) -> Counter[str]:
    """Raises `AssertionError` on a difference. Returns what the match went through."""
    with seeded_secrets(seed):
        return _check(seed)


def _check(seed: int) -> Counter[str]:
    random = Random(seed)
    rules = _rules(random, full_length=seed % FULL_LENGTH_EVERY == FULL_LENGTH_EVERY - 1)
    pair = Pair(_conditions(random), seed)
    for side in pair.sides:
        side.clock_rate, side.frame_rate = random.uniform(0.995, 1.005), random.choice((20, 30, 60, 60, 75))
    pair.connect(rules)
    for session in pair.sessions:
        session.input_delay = random.choice((None, None, 0, random.randint(0, MAX_INPUT_DELAY)))
        session.long_ticks = random.choice((None, random.choice(LONG_TICKS)))
    pair.start((random.choice(list(rules.ships)), random.choice(list(rules.ships))))
    pair.line.conditions = replace(pair.line.conditions, outages=_outages(random, pair.line.now))
    pair.wait(random.uniform(0, 3))
    random.choice(pair.sessions).input_delay = random.randint(0, MAX_INPUT_DELAY)
    pair.finish()
    matches = [session.match for session in pair.sessions if session.match]
    assert [(match.failure, match.stopped) for match in matches] == [(None, False)] * 2, matches[0].failure
    assert all(match.recorder.save() for match in matches)
    first, second = (match.recorder.path.read_bytes() for match in matches if match.recorder.path)
    assert first == second, "the two replays differ"
    replay = matches[0].recorder.replay()
    assert replay == played_offline(replay), "the offline run differs"
    return Counter(
        steps=replay.length,
        knock_outs=sum(result.reason == "ko" for result in matches[0].state.results),
        rolled_back_ticks=sum(match.rolled_back_ticks for match in matches),
        stalled_ticks=sum(match.stalled_ticks for match in matches),
    )


@cache
def _stock(name: str) -> Rules:
    return load_rules(name)


def _rules(random: Random, *, full_length: bool) -> Rules:
    rules = _stock(random.choice(STOCK))
    if full_length:
        return rules
    match = replace(
        rules.match,
        rounds_to_win=random.choice((1, 1, 2)),
        max_rounds=2,
        round_seconds=random.randint(2, 4),
        countdown_ticks=random.choice((0, 15)),
        aftermath_ticks=random.choice((1, 3, 15)),
    )
    ships = {ship: replace(spec, hp=random.randint(2, 12)) for ship, spec in rules.ships.items()}
    return replace(
        rules, match=match, ships=ships, arena=replace(rules.arena, start=((300, 225), (500, 225)))
    )


def _conditions(random: Random) -> Conditions:
    shares = (random.uniform(0, most) for most in (0.25, 0.1, 0.1))
    return Conditions(random.uniform(0, 320), random.uniform(0, 40), *shares)


def _outages(random: Random, now: float) -> tuple[tuple[int, float, float], ...]:
    """Up to two, in either direction or both. Together they stay under the silence that ends a match."""
    outages = []
    for _ in range(random.randint(0, 2)):
        start, length = now + random.uniform(0, 5), random.uniform(0.1, 1.5)
        outages += [(side, start, start + length) for side in random.choice(((0,), (1,), (0, 1)))]
    return tuple(outages)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first match's seed")
    arguments = parser.parse_args()
    totals: Counter[str] = Counter()
    with scratch_user_folder():
        for seed in tqdm(range(arguments.first, arguments.first + arguments.matches), disable=None):
            try:
                totals += check(seed) + Counter(identical=1)
            except (AssertionError, TimeoutError) as error:
                print(f"seed {seed}: {error!r}", flush=True)
                totals["failed"] += 1
    print(", ".join(f"{key.replace('_', ' ')} {count:,}" for key, count in totals.items()))
    return int(totals["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
