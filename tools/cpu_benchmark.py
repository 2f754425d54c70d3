"""Measures the CPU: its levels, the simple strategies, the two sides, the arcade's pairs, and its speed.

Run it from the project's root: python -m tools.cpu_benchmark [PART ...]. It exits with 1 if a goal is missed.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, pairwise, product
from statistics import fmean

from game.commands.balance import add_run_flags
from game.commands.balancing.figures import Record
from game.commands.balancing.matches import Entrant, Outcome, series
from game.commands.balancing.report import columns
from game.commands.balancing.workers import play_all
from game.commands.options import one_of
from game.config import LEVELS, STEPS
from game.cpu.levels import load_level
from game.cpu.player import CpuPlayer
from game.duel.match import new_match, step
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from tools.cpu_strategies import STRATEGIES, Beginner

RULESETS = ("classic", "tournament")
LADDER_GOAL = 0.70
STRATEGY_GOAL = 0.85
MEAN_GOAL_US = 80
P99_GOAL_US = 1000
BEGINNER_GOAL = 0.60
WORST_SHOWN = 3


class Benchmark:
    """Each part prints its table and returns whether its goal was met."""

    def __init__(self, matches: int, seed: int, jobs: int) -> None:
        self._matches, self._seed, self._jobs = matches, seed, jobs
        self._levels = {name: load_level(name) for name in STEPS}
        self._top = self._levels[LEVELS[-1]]
        self._tournament = load_rules("tournament")
        self._ships = list(self._tournament.ships)

    def ladder(self) -> bool:
        rows = {
            f"{upper} against {lower}": self._play(
                (Entrant(ship, self._levels[upper]), Entrant(ship, self._levels[lower]))
                for ship in self._ships
            )
            for lower, upper in pairwise(LEVELS)
        }
        return self._show(
            "Each level against the one below, in Tournament's mirror matches", rows, LADDER_GOAL
        )

    def strategies(self) -> bool:
        pairs = list(product(self._ships, repeat=2))
        rows = {
            name: self._play(
                ((Entrant(mine, self._top), Entrant(theirs, self._top, strategy)) for mine, theirs in pairs),
                matches=max(2, self._matches // 10 * 2),
            )
            for name, strategy in STRATEGIES.items()
        }
        return self._show(
            "The top level against each strategy, over all of Tournament's pairs", rows, STRATEGY_GOAL
        )

    def beginner(self) -> bool:
        easy = self._levels[LEVELS[0]]
        pairs = [(Entrant(ship, easy, Beginner), Entrant(ship, easy)) for ship in self._ships]
        rows = {ruleset: self._play(pairs, ruleset) for ruleset in RULESETS}
        return self._show(
            "A model of a beginner against the lowest level, in mirror matches", rows, BEGINNER_GOAL
        )

    def sides(self) -> bool:
        left = Record()
        mirrors = [(Entrant(ship, self._top), Entrant(ship, self._top)) for ship in self._ships]
        for outcome in self._play(mirrors, matches=4 * self._matches):
            left.add(outcome.left_score)
        print(f"\nThe left side wins {left} of {left.matches} top-level mirror matches in Tournament")
        return left.interval[0] <= 0.5 <= left.interval[1]

    def arcade(self) -> bool:
        """Its goal is that every ship, flown well, can beat every ship at every lower level."""
        rows = [["", "all pairs", "the worst pairs"]]
        possible = True
        for ruleset, level in product(RULESETS, LEVELS[:-1]):
            pairs = product(self._ships, repeat=2)
            entrants = (
                (Entrant(mine, self._top), Entrant(theirs, self._levels[level])) for mine, theirs in pairs
            )
            outcomes = self._play(entrants, ruleset, matches=max(2, self._matches // 4 * 2))
            by_pair: defaultdict[tuple[str, str], Record] = defaultdict(Record)
            for outcome in outcomes:
                by_pair[outcome.ships].add(outcome.score)
            worst = sorted(by_pair, key=lambda pair: by_pair[pair].rate)[:WORST_SHOWN]
            possible &= by_pair[worst[0]].rate > 0
            shown = ", ".join(f"{mine} v {theirs} {by_pair[mine, theirs].rate:.0%}" for mine, theirs in worst)
            rows.append([f"{ruleset}, {level}", str(_record(outcomes)), shown])
        print(f"\nThe top level against each lower one, every ship against every ship\n{columns(rows)}")
        return possible

    def speed(self) -> bool:
        """By this thread's CPU time, in fighting ticks only. Reading the clock is counted in."""
        costs = []
        for first, second in combinations(self._ships, 2):
            state = new_match(Setup(self._tournament, (first, second), self._seed))
            timed, other = CpuPlayer(self._top, 0, self._seed), CpuPlayer(self._top, 1, self._seed)
            while state.phase != "over":
                started = time.thread_time_ns()
                buttons = timed.buttons(state)
                elapsed = time.thread_time_ns() - started
                if state.phase == "fight":
                    costs.append(elapsed / 1000)
                step(state, buttons, other.buttons(state))
        mean, p99 = fmean(costs), sorted(costs)[len(costs) * 99 // 100]
        print(f"\nThinking, over {len(costs)} ticks: mean {mean:.1f} µs, 99th percentile {p99:.0f} µs")
        return mean <= MEAN_GOAL_US and p99 <= P99_GOAL_US

    def _play(
        self, pairs: Iterable[tuple[Entrant, Entrant]], ruleset: str = "tournament", matches: int = 0
    ) -> list[Outcome]:
        rules = load_rules(ruleset)
        pairings = [
            pairing
            for pair in pairs
            for pairing in series(rules, *pair, matches or self._matches, self._seed)
        ]
        return list(play_all(pairings, len(pairings), self._jobs))

    def _show(self, title: str, rows: dict[str, list[Outcome]], goal: float) -> bool:
        """One line for each row: all its matches, then by the first entrant's ship."""
        table = [["", "matches", "won", *self._ships]]
        for name, outcomes in rows.items():
            by_ship = (_record(each for each in outcomes if each.ships[0] == ship) for ship in self._ships)
            table.append(
                [name, str(len(outcomes)), str(_record(outcomes)), *(f"{r.rate:.0%}" for r in by_ship)]
            )
        print(f"\n{title} (goal: {goal:.0%})\n{columns(table)}")
        return all(_record(outcomes).rate >= goal for outcomes in rows.values())


def _record(outcomes: Iterable[Outcome]) -> Record:
    record = Record()
    for outcome in outcomes:
        record.add(outcome.score)
    return record


PARTS = {
    part.__name__: part
    for part in (
        Benchmark.ladder,
        Benchmark.strategies,
        Benchmark.beginner,
        Benchmark.sides,
        Benchmark.arcade,
        Benchmark.speed,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", type=one_of(PARTS), metavar="PART", help=", ".join(PARTS))
    add_run_flags(parser, 40, "for each ship on the ladder; the other parts scale with it")
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments.matches, arguments.seed, arguments.jobs)
    missed = [name for name in arguments.parts or PARTS if not PARTS[name](benchmark)]
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery goal was met")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
