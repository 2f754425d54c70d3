"""A bound on the projectiles that a ruleset can have in flight, which bounds the cost of a tick."""

from game.duel.rules import MAX_POINTS, ComboSpec, Rules
from game.duel.weapons import WEAPONS
from game.duel.weapons.base import Weapon
from game.duel.weapons.shots import shot_ticks

MAX_PROJECTILES = 1000
_QUICKEST_SPECIAL = 2  # The button must be released between two presses.


def max_projectiles(rules: Rules) -> int:
    """It counts those that are waiting to be launched, and holds for any ships and buttons."""
    plain = _with_freezes(rules, shot_ticks(rules)) // rules.shot.interval_ticks + 1
    uses = [(spec, _weapons(spec)) for spec in rules.combos.values()]
    all_in_turn = sum(max(_in_flight(rules, spec, w, spec.cooldown_ticks) for w in ws) for spec, ws in uses)
    worst_alone = max(_in_flight(rules, spec, w, 0) for spec, ws in uses for w in ws)
    one_of_each = sum(max(w.max_hits(rules, spec) for w in ws) for spec, ws in uses)
    return 2 * (plain + min(all_in_turn, worst_alone + one_of_each))


def _weapons(spec: ComboSpec) -> list[Weapon]:
    """A ship's signature can be any weapon."""
    return list(WEAPONS.values()) if spec.weapon == "signature" else [WEAPONS[spec.weapon]]


def _in_flight(rules: Rules, spec: ComboSpec, weapon: Weapon, cooldown: int) -> int:
    ticks = _with_freezes(rules, weapon.projectile_ticks(rules, spec))
    return weapon.max_hits(rules, spec) * (ticks // max(cooldown, _QUICKEST_SPECIAL) + 1) if ticks else 0


def _with_freezes(rules: Rules, ticks: int) -> int:
    """The most that `ticks` of flight can take. The ships fire on during a freeze, and each one costs HP."""
    return ticks + rules.freeze.ticks * min(ticks, 2 * MAX_POINTS // rules.freeze.damage)
