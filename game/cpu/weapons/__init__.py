"""How the CPU uses and dodges each kind of weapon, one module each."""

from typing import assert_never

from game.cpu.weapons.base import WeaponTactics
from game.cpu.weapons.beam import BeamTactics
from game.cpu.weapons.charge import ChargeTactics
from game.cpu.weapons.dash import DashTactics
from game.cpu.weapons.guard import GuardTactics
from game.cpu.weapons.satellite import SatelliteTactics
from game.cpu.weapons.shell import ShellTactics
from game.cpu.weapons.shots import ShotTactics
from game.cpu.weapons.torpedoes import TorpedoTactics
from game.duel.rules import WEAPON_KINDS, WeaponKind


def _create(kind: WeaponKind) -> WeaponTactics:
    match kind:
        case "shots":
            return ShotTactics()
        case "torpedoes":
            return TorpedoTactics()
        case "beam":
            return BeamTactics()
        case "satellite":
            return SatelliteTactics()
        case "charge":
            return ChargeTactics()
        case "guard":
            return GuardTactics()
        case "dash":
            return DashTactics()
        case "shell":
            return ShellTactics()
    assert_never(kind)


TACTICS = {kind: _create(kind) for kind in WEAPON_KINDS}
