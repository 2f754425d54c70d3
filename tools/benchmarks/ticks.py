"""Times the rules at their busiest. Run `python -m tools.benchmarks.ticks`; a missed target exits with 1."""

import platform
import sys
from collections.abc import Callable
from statistics import median
from time import process_time

from msgspec.structs import replace

from game.duel.buttons import FIRE, IDLE, Buttons, mirrored
from game.duel.match import new_match, step
from game.duel.rules import Setup
from game.duel.state import State
from game.files.rulesets import load_rules
from game.files.scripts import parse_script

TICK_TARGET = 50
ROLLBACK_TARGET = 1000
"""In microseconds."""
ROLLBACK_TICKS = 8
SAMPLES = 41
REPEATS = 100

SCRIPT_TICKS = 200
WEAVE = "up:3 right+up:1 right:2 down:3 left:3 "
"""Fills the readers' memory, and fires nothing."""
LASER = "left:18 special:1 "
TORPEDOES = "down:18 idle:1 down:18 special:1 "
FAN = "right:2 up:2 left:2 down:2 special:1 "
TRIPLE = "right:2 idle:2 right:2 special:1 "
TIMED = "right:2 right+up:2 up+special:1 up+left:2 left+down:1"
"""A fan on a cooling slot, with special pressed early: the reader searches on half of these ticks."""

Ticks = list[tuple[Buttons, Buttons]]


def busy_fight() -> tuple[State, Ticks]:
    """A fight reached by play in which all four combos are out, and the ticks to time from there.

    Both ships hold fire and work the stick, but the one with the beam cannot shoot while it lasts.
    """
    rules = load_rules()
    rules = replace(
        rules,
        match=replace(rules.match, countdown_ticks=0),
        arena=replace(rules.arena, start=((120, 385), (680, 300))),
    )
    state = new_match(Setup(rules, ("black-fang-v2", "black-fang-v2")))
    first = WEAVE * 10 + TORPEDOES + "right:1 " + TRIPLE + FAN + TIMED
    second = WEAVE * 8 + LASER + WEAVE * 5 + "up:4 " + TIMED
    # Idle ticks in front make the two scripts end together.
    scripts = [parse_script(script).rjust(SCRIPT_TICKS, bytes([IDLE])) for script in (first, second)]
    ticks = [(one | FIRE, mirrored(other) | FIRE) for one, other in zip(*scripts, strict=True)]
    for held in ticks[:-ROLLBACK_TICKS]:
        step(state, *held)
    if not any(ship.beam and ship.beam.live for ship in state.ships) or not all(state.cooldowns.values()):
        raise SystemExit(
            "The scripts in tools/benchmarks/ticks.py no longer fire all four combos. Retime them."
        )
    return state, ticks[-ROLLBACK_TICKS:]


def play(state: State, ticks: Ticks) -> None:
    for first, second in ticks:
        step(state, first, second)


def reference_loop() -> None:
    """Plain Python that never changes, to compare machines by."""
    total = 0
    for number in range(1000):
        total += number * number % 7


def microseconds(work: Callable[[], object]) -> float:
    """The CPU time of one call."""
    start = process_time()
    for _ in range(REPEATS):
        work()
    return (process_time() - start) / REPEATS * 1e6


def main() -> int:
    state, ticks = busy_fight()
    presses = sum(len(ship.reader.presses) for ship in state.ships)
    print(f"Python {platform.python_version()}, CPU time, median of {SAMPLES} samples")
    print(f"{len(state.projectiles)} projectiles, a live beam, {presses} presses remembered")
    # The three take turns, so that a slow spell of the machine falls on all of them.
    jobs: tuple[Callable[[], object], ...] = reference_loop, state.copy, lambda: play(state.copy(), ticks)
    samples = [[microseconds(job) for job in jobs] for _ in range(SAMPLES)]
    reference, copy, rollback = map(median, zip(*samples, strict=True))
    tick = (rollback - copy) / ROLLBACK_TICKS
    for name, time, target in (
        ("reference loop", reference, None),
        ("state copy", copy, None),
        ("busy tick", tick, TICK_TARGET),
        (f"copy + {ROLLBACK_TICKS} ticks", rollback, ROLLBACK_TARGET),
    ):
        verdict = f"  target {target}: {'met' if time <= target else 'MISSED'}" if target else ""
        print(f"{name:16}{time:7.1f} µs{time / reference:7.2f} x reference{verdict}")
    return int(tick > TICK_TARGET or rollback > ROLLBACK_TARGET)


if __name__ == "__main__":
    sys.exit(main())
