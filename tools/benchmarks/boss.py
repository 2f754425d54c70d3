"""Measures the boss: the CPU's fights with every ship, and ways of playing that must not win.

Run it from the project's root: python -m tools.benchmarks.boss. It exits with 1 if a goal is missed.
"""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import fmean, median
from typing import NamedTuple

from game.commands.balance import add_run_flags
from game.commands.balancing.report import columns
from game.config import LEVELS, STEPS
from game.cpu.controller import motion_buttons
from game.duel.arena import TICK_RATE
from game.duel.boss.events import SlotClaimed, Staggered
from game.duel.buttons import FIRE, IDLE, SPECIAL
from game.duel.match import new_match, step
from game.duel.rules import Setup
from game.files.rulesets import load_rules, stock_rulesets
from game.modes.boss import boss_setup
from game.modes.runner import Source
from game.modes.sources import cpu_source, idle_source, script_source

TAP_TICKS = 4
Pilot = Callable[[Setup], Source]


class Fight(NamedTuple):
    ruleset: str
    ship: str
    level: str
    seed: int


class Outcome(NamedTuple):
    won: bool
    seconds: float
    hp_left: float
    boss_hp_left: float
    claims: int
    staggers: int


def play(pilot: Pilot, fight: Fight) -> Outcome:
    setup = boss_setup(load_rules(fight.ruleset), fight.ship, fight.level, fight.seed)
    state, source, steps, kinds = new_match(setup), pilot(setup), 0, []
    while not state.results:
        kinds += [type(event) for event in step(state, source(state, steps), IDLE)]
        steps += 1
    own, boss = (ship.hp / ship.spec.hp for ship in state.ships)
    races = kinds.count(SlotClaimed), kinds.count(Staggered)
    return Outcome(state.leader == 0, state.tick / TICK_RATE, own, boss, *races)


def cpu(level: str, setup: Setup) -> Source:
    return cpu_source(level, 0, setup.seed)


def idle(setup: Setup) -> Source:
    return idle_source


def hold_fire(setup: Setup) -> Source:
    return lambda state, step: FIRE


def opening(setup: Setup, combo: str) -> Source:
    """One combo as the fight begins, and then nothing."""
    rules = setup.rules
    motion = motion_buttons(rules.combos[combo], 1, rules.motions, TAP_TICKS)
    return script_source(bytes([*[IDLE] * rules.match.countdown_ticks, *motion, SPECIAL]))


def opening_by_seed(setup: Setup) -> Source:
    combos = list(setup.rules.combos)
    return opening(setup, combos[setup.seed % len(combos)])


class Benchmark:
    def __init__(self, pool: ProcessPoolExecutor, seeds: range, levels: list[str]) -> None:
        self._pool, self._seeds, self._levels = pool, seeds, levels
        self._ships = list(load_rules().ships)

    def cpu(self, level: str) -> bool:
        """Its goal is that every ship wins at least once in every row."""
        rows = [["", *self._ships, "HP left", "races won"]]
        possible = True
        for ruleset, boss_level in product(stock_rulesets(), self._levels):
            by_ship = [self._play(partial(cpu, level), ruleset, [ship], boss_level) for ship in self._ships]
            wins = [[each for each in outcomes if each.won] for outcomes in by_ship]
            possible &= all(wins)
            cells = [
                f"{len(won)} in {median(each.seconds for each in won):.0f} s" if won else "0" for won in wins
            ]
            fights = [each for outcomes in by_ship for each in outcomes]
            races = sum(each.staggers for each in fights) / max(1, sum(each.claims for each in fights))
            hp_left = fmean(each.hp_left for each in fights)
            rows.append([f"{ruleset}, {boss_level}", *cells, f"{hp_left:.0%}", f"{races:.0%}"])
        print(
            f"\nWins of the {level} CPU out of {len(self._seeds)}, and their median length\n{columns(rows)}"
        )
        return possible

    def baselines(self) -> bool:
        """Its goal is that none wins, but for holding fire at the lowest level."""
        pilots = {"idle": idle, "one opening combo": opening_by_seed, "holding fire": hold_fire}
        rows = [["", *pilots]]
        beaten = False
        for ruleset, level in product(stock_rulesets(), self._levels):
            rows.append([f"{ruleset}, {level}"])
            for pilot in pilots.values():
                outcomes = self._play(pilot, ruleset, self._ships, level)
                wins, least = sum(each.won for each in outcomes), min(each.boss_hp_left for each in outcomes)
                rows[-1].append(f"{wins} of {len(outcomes)}, {least:.0%}")
                beaten |= wins > 0 and (pilot, level) != (hold_fire, LEVELS[0])
        print(f"\nWins without flying, and the least HP that the boss had left\n{columns(rows)}")
        return not beaten

    def _play(self, pilot: Pilot, ruleset: str, ships: list[str], level: str) -> list[Outcome]:
        fights = [Fight(ruleset, ship, level, seed) for ship in ships for seed in self._seeds]
        return list(self._pool.map(partial(play, pilot), fights))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", choices=STEPS, default=LEVELS[-1], help="the CPU that fights the boss")
    parser.add_argument("--levels", choices=LEVELS, nargs="+", default=LEVELS, help="the boss's")
    add_run_flags(parser, 10, "for each ship, ruleset and level")
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        benchmark = Benchmark(
            pool, range(arguments.seed, arguments.seed + arguments.matches), arguments.levels
        )
        met = [benchmark.cpu(arguments.cpu), benchmark.baselines()]
    print("\nEvery goal was met" if all(met) else "\nA goal was missed")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
