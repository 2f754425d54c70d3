"""The timing of a charge, guard or dash that the CPU has seen."""

from typing import NamedTuple

from game.duel.rules import ManoeuvreRules, Rules, manoeuvre_rules
from game.duel.state import Manoeuvre


class Schedule(NamedTuple):
    """Ticks from now until each stage begins, and until the last is over. Those past are negative."""

    active: int
    recovery: int
    over: int


def schedule(rules: Rules, seen: Manoeuvre, delay: int) -> Schedule:
    """Of a manoeuvre that was seen `delay` ticks ago."""
    timing = manoeuvre_rules(rules, seen.kind)
    active = seen.left - delay
    if seen.stage != "wind-up":
        active -= timing.active_ticks
    if seen.stage == "recovery":
        active -= timing.recovery_ticks
    recovery = active + timing.active_ticks
    return Schedule(active, recovery, recovery + timing.recovery_ticks)


def duration(timing: ManoeuvreRules) -> int:
    return timing.wind_up_ticks + timing.active_ticks + timing.recovery_ticks
