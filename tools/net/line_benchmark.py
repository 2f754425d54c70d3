"""Counts stalls and rollbacks in whole CPU matches on simulated lines. A missed target exits with 1."""

import sys
from statistics import mean
from typing import NamedTuple

from game.duel.arena import TICK_RATE
from game.files.rulesets import OVERDRIVE, load_rules
from game.modes.sources import cpu_source
from game.net.rollback import OnlineMatch
from tools.net.line import Conditions
from tools.net.pair import Pair, seeded_secrets
from tools.user_folder import scratch_user_folder

MATCHES = 10
STALL_TARGET, RATIO_TARGET = 0.01, 1.5


class Trial(NamedTuple):
    conditions: Conditions
    host_clock: float = 1
    has_targets: bool = False


TRIALS = (
    Trial(Conditions(50, 5, 0.01)),
    Trial(Conditions(150, 10, 0.05), has_targets=True),
    Trial(Conditions(150, 10, 0.05), 1.005),
    Trial(Conditions(250, 10, 0.1)),
    Trial(Conditions(250, 10, 0.1), 1.005),
    Trial(Conditions(400, 10, 0.1)),
)


def play(trial: Trial, seed: int) -> list[OnlineMatch]:
    pair, rules = Pair(trial.conditions, seed), load_rules(OVERDRIVE)
    pair.sides[0].clock_rate = trial.host_clock
    pair.connect(rules)
    for player, session in enumerate(pair.sessions):
        session.source = cpu_source("expert", player, seed)
    ship = list(rules.ships)[seed % len(rules.ships)]
    with seeded_secrets(seed):
        pair.start((ship, ship))  # Different ships change their buttons at different rates.
    pair.finish()
    matches = [session.match for session in pair.sessions if session.match]
    for match in matches:
        match.recorder.save()
        if match.failure:
            raise match.failure
    return matches


def main() -> int:
    print(f"{MATCHES} matches a row; stalls and ratio are the worst match's, and the rest are means")
    print("ping  jitter  loss  clock  delay  stalled  ticks replayed a second (host, guest)  ratio")
    missed = False
    with scratch_user_folder():
        for trial in TRIALS:
            pairs = [play(trial, seed) for seed in range(MATCHES)]
            stalled = max(match.stalled_ticks / match.runner.step for pair in pairs for match in pair)
            replayed = [
                [TICK_RATE * match.rolled_back_ticks / match.runner.step for match in pair] for pair in pairs
            ]
            ratio = max(max(each) / min(each) for each in replayed)
            delay, line = mean(match.delay for pair in pairs for match in pair), trial.conditions
            host, guest = map(mean, zip(*replayed, strict=True))
            met = stalled < STALL_TARGET and ratio <= RATIO_TARGET
            missed |= trial.has_targets and not met
            print(
                f"{line.round_trip_ms:4}{line.jitter_ms:8}{line.loss:6.0%}{trial.host_clock - 1:+7.1%}"
                f"{delay:7.1f}{stalled:9.2%}{host:20.1f}{guest:19.1f}{ratio:7.2f}",
                ("met" if met else "MISSED") if trial.has_targets else "",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
