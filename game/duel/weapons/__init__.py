"""The rules of each kind of weapon, one module each. `docs/architecture.md` says how to add one."""

from typing import assert_never

from game.duel.rules import WEAPON_KINDS, ComboSpec, WeaponKind
from game.duel.weapons.base import Weapon
from game.duel.weapons.beam import Beam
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
    assert_never(kind)


WEAPONS = {kind: _create(kind) for kind in WEAPON_KINDS}


def max_hits(combo: ComboSpec) -> int:
    return WEAPONS[combo.weapon].max_hits(combo)
