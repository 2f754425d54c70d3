"""A bound on the projectiles that a ruleset can have in flight, which bounds the cost of a tick."""

from game.duel.rules import ComboSpec, Rules
from game.duel.weapons import WEAPONS, max_hits
from game.duel.weapons.shots import shot_ticks

MAX_PROJECTILES = 1000
_QUICKEST_SPECIAL = 2  # The button must be released between two presses.


def max_projectiles(rules: Rules) -> int:
    """It counts those that are waiting to be launched, and holds for any ships and buttons."""
    plain = shot_ticks(rules) // rules.shot.interval_ticks + 1
    combos = rules.combos.values()
    all_in_turn = sum(_in_flight(rules, spec, spec.cooldown_ticks) for spec in combos)
    worst_alone = max(_in_flight(rules, spec, 0) for spec in combos)
    return 2 * (plain + min(all_in_turn, worst_alone + sum(map(max_hits, combos))))


def _in_flight(rules: Rules, spec: ComboSpec, cooldown: int) -> int:
    ticks = WEAPONS[spec.weapon].projectile_ticks(rules, spec)
    return max_hits(spec) * (ticks // max(cooldown, _QUICKEST_SPECIAL) + 1) if ticks else 0
