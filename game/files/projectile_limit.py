"""A bound on the projectiles that a ruleset can have in flight, which bounds the cost of a tick."""

from game.duel.rules import MAX_POINTS, WEAPON_KINDS, ComboSpec, Rules, WeaponKind
from game.duel.weapons import WEAPONS
from game.duel.weapons.shots import shot_ticks

MAX_PROJECTILES = 1000
_QUICKEST_SPECIAL = 2  # The button must be released between two presses.
_FIXES: dict[WeaponKind, str] = {
    "shots": "shot.speed, or give it fewer angles",
    "torpedoes": "torpedo.speed, or lower its count or torpedo.interval_ticks",
    "satellite": "satellite.speed, or lower satellite.shots or satellite.interval_ticks",
    "guard": "guard.speed, or lower guard.returns, guard.wind_up_ticks or guard.active_ticks",
    "shell": "shell.fragment_speed, or lower shell.fragments, shell.flight_ticks or shell.fuse_ticks",
}


def max_projectiles(rules: Rules) -> int:
    """It counts those that are waiting to be launched, and holds for any ships and buttons."""
    all_in_turn = worst_alone = one_of_each = 0
    for spec in rules.combos.values():
        kinds = possible_weapons(spec)
        all_in_turn += max(_in_flight(rules, spec, kind, spec.cooldown_ticks) for kind in kinds)
        worst_alone = max(worst_alone, *(_in_flight(rules, spec, kind, 0) for kind in kinds))
        one_of_each += max(WEAPONS[kind].max_hits(rules, spec) for kind in kinds)
    return 2 * (_plain_shots(rules) + min(all_in_turn, worst_alone + one_of_each))


def how_to_lower(rules: Rules) -> str:
    """The keys to change for whatever puts the most in flight."""
    count, combo, kind = max(
        (_in_flight(rules, spec, kind, spec.cooldown_ticks), combo, kind)
        for combo, spec in rules.combos.items()
        for kind in possible_weapons(spec)
    )
    if count > _plain_shots(rules):
        fix = f"Raise combos.{combo}.cooldown_ticks or {_FIXES[kind]}"
    else:
        fix = "Raise shot.speed or shot.interval_ticks"
    return fix + (". A lower freeze.ticks helps too" if rules.freeze.ticks else "")


def possible_weapons(spec: ComboSpec) -> tuple[WeaponKind, ...]:
    """A ship's signature can be any weapon."""
    return WEAPON_KINDS if spec.weapon == "signature" else (spec.weapon,)


def _plain_shots(rules: Rules) -> int:
    return _with_freezes(rules, shot_ticks(rules)) // rules.shot.interval_ticks + 1


def _in_flight(rules: Rules, spec: ComboSpec, kind: WeaponKind, cooldown: int) -> int:
    weapon = WEAPONS[kind]
    ticks = _with_freezes(rules, weapon.projectile_ticks(rules, spec))
    return weapon.max_hits(rules, spec) * (ticks // max(cooldown, _QUICKEST_SPECIAL) + 1) if ticks else 0


def _with_freezes(rules: Rules, ticks: int) -> int:
    """The most that `ticks` of flight can take. The ships fire on during a freeze, and each one costs HP."""
    return ticks + rules.freeze.ticks * min(ticks, 2 * MAX_POINTS // rules.freeze.damage)
