"""The rules of each kind of weapon, one module each. `docs/architecture.md` says how to add one."""

from typing import assert_never

from game.duel.rules import WEAPON_KINDS, ComboSpec, Rules, ShipSpec, WeaponKind, weapon_of
from game.duel.weapons.base import Weapon
from game.duel.weapons.beam import Beam
from game.duel.weapons.charge import Charge
from game.duel.weapons.dash import Dash
from game.duel.weapons.guard import Guard
from game.duel.weapons.satellite import Satellite
from game.duel.weapons.shell import Shell
from game.duel.weapons.shots import Shots
from game.duel.weapons.torpedoes import Torpedoes


def _create(kind: WeaponKind) -> Weapon:
    match kind:
        case "shots":
            return Shots()
        case "torpedoes":
            return Torpedoes()
        case "beam":
            return Beam()
        case "satellite":
            return Satellite()
        case "charge":
            return Charge()
        case "guard":
            return Guard()
        case "dash":
            return Dash()
        case "shell":
            return Shell()
    assert_never(kind)


WEAPONS = {kind: _create(kind) for kind in WEAPON_KINDS}


def max_hits(rules: Rules, combo: ComboSpec, ship: ShipSpec) -> int:
    return WEAPONS[weapon_of(combo, ship)].max_hits(rules, combo)
