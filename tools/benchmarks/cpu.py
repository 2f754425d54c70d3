"""Measures the CPU: its steps, Rival, the tempers, its play against scripts and itself, and its speed.

Run `python -m tools.benchmarks.cpu [PART ...]`. It exits with 1 if a goal is missed.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, pairwise, product
from statistics import fmean, quantiles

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
from game.duel.rules import LOOKS, Setup
from game.files.rulesets import load_rules
from tools.benchmarks.cpu_habits import Habits, habits_of_temper
from tools.benchmarks.cpu_rival import meet_rival
from tools.benchmarks.cpu_strategies import RIVALS_OPPONENTS, STRATEGIES, Beginner

RULESETS = ("classic", "tournament")
LADDER_GOAL = 0.60, 0.85
RIVAL_GOAL = 0.40, 0.60
SETTLING_ROUNDS = 10
COMBO_GOAL = 0.5
STRATEGY_GOAL = 0.85, 1.0
MEAN_GOAL_US = 80
P99_GOAL_US = 1000
BEGINNER_GOAL = 0.60, 1.0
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
            for lower, upper in pairwise(STEPS)
        }
        return self._show(
            "Each step against the one below, in Tournament's mirror matches", rows, LADDER_GOAL
        )

    def rival(self) -> bool:
        """Each player meets a new Rival many times, in each ship in turn."""
        n, met = SETTLING_ROUNDS, True
        rows = [["", f"won of rounds 1-{n}", f"of rounds {n + 1}-{2 * n}", f"step after {n}: quartiles"]]
        for name, script in RIVALS_OPPONENTS.items():
            early, late, steps = Record(), Record(), []
            for run in range(max(2, self._matches)):
                player = Entrant(self._ships[run % len(self._ships)], self._top, script)
                rounds = list(meet_rival(self._tournament, player, 2 * n, self._seed * self._matches + run))
                for number, (score, _) in enumerate(rounds):
                    (early if number < n else late).add(score)
                steps.append(rounds[n - 1][1])
            rows.append([name, str(early), str(late), ", ".join(f"{each:.1f}" for each in quantiles(steps))])
            met &= RIVAL_GOAL[0] <= late.rate <= RIVAL_GOAL[1]
        goal = f"goal: {RIVAL_GOAL[0]:.0%} to {RIVAL_GOAL[1]:.0%} after {n} rounds"
        print(f"\nScripted players against Rival, in Tournament's mirror matches ({goal})\n{columns(rows)}")
        return met

    def tempers(self) -> bool:
        """Its goal is that each temper uses a different combo most."""
        rules, most_used = load_rules("overdrive"), set()
        rows = [["", "distance", "shots a minute", "combos a minute", "most used", "rounds won"]]
        for look in LOOKS:
            habits = habits_of_temper(rules, look, self._levels["normal"], self._matches, self._seed)
            (combo, uses), combos = habits.combos.most_common(1)[0], habits.combos.total()
            figures = habits.distance, habits.a_minute(habits.shots), habits.a_minute(combos)
            shares = f"{combo} {uses / combos:.0%}", f"{habits.rounds_won / habits.rounds:.0%}"
            rows.append([look, *(f"{figure:.1f}" for figure in figures), *shares])
            most_used.add(combo)
        print(f"\nEach temper against none, at normal, with the same numbers, in Overdrive\n{columns(rows)}")
        return len(most_used) == len(LOOKS)

    def combos(self) -> bool:
        easy, rows, least = self._levels[STEPS[0]], [["", *self._ships]], 1.0
        for ruleset in (*RULESETS, "overdrive"):
            rules, shares = load_rules(ruleset), []
            for ship in self._ships:
                habits = Habits()
                for number in range(self._matches):
                    opponent = Entrant(self._ships[number % len(self._ships)], easy, Beginner)
                    habits.play(rules, Entrant(ship, easy), opponent, self._seed * self._matches + number)
                shares.append(habits.rounds_with_combo / habits.rounds)
            rows.append([ruleset, *(f"{share:.0%}" for share in shares)])
            least = min(least, *shares)
        title = (
            f"Rounds in which the lowest step uses a combo, against a beginner (goal: over {COMBO_GOAL:.0%})"
        )
        print(f"\n{title}\n{columns(rows)}")
        return least > COMBO_GOAL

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

    def _show(self, title: str, rows: dict[str, list[Outcome]], goal: tuple[float, float]) -> bool:
        """One line for each row: all its matches, then by the first entrant's ship."""
        table = [["", "matches", "won", *self._ships]]
        for name, outcomes in rows.items():
            by_ship = (_record(each for each in outcomes if each.ships[0] == ship) for ship in self._ships)
            table.append(
                [name, str(len(outcomes)), str(_record(outcomes)), *(f"{r.rate:.0%}" for r in by_ship)]
            )
        print(f"\n{title} (goal: {goal[0]:.0%} to {goal[1]:.0%})\n{columns(table)}")
        return all(goal[0] <= _record(outcomes).rate <= goal[1] for outcomes in rows.values())


def _record(outcomes: Iterable[Outcome]) -> Record:
    record = Record()
    for outcome in outcomes:
        record.add(outcome.score)
    return record


PARTS = {
    part.__name__: part
    for part in (
        Benchmark.ladder,
        Benchmark.rival,
        Benchmark.tempers,
        Benchmark.combos,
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
