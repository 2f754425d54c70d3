"""What the game says about the weapons that need explaining. Pass each text to `tr`."""

from typing import NamedTuple

from msgspec.structs import replace

from game.duel.rules import ComboSpec, ShipSpec, WeaponKind, weapon_of
from game.language import N_, tr


class WeaponText(NamedTuple):
    name: str
    effect: str
    counter: str
    """How to beat it."""

    def counter_line(self) -> str:
        """`counter`, translated, after words that say what it is."""
        counter = tr(self.counter)
        return tr("To beat it: {counter}", counter=counter[:1].lower() + counter[1:])


WEAPON_TEXTS: dict[WeaponKind, WeaponText] = {
    "satellite": WeaponText(
        N_("Satellite"),
        N_("Stays where it was dropped, and fires aimed shots."),
        N_("Move once it has aimed, or shoot it down."),
    ),
    "charge": WeaponText(
        N_("Charge"),
        N_("A ram that steers up and down, behind armour that stops shots."),
        N_("Dodge it late, then hit it while it recovers."),
    ),
    "guard": WeaponText(
        N_("Guard"),
        N_("A brief ring that returns shots, and stops a charge or a dash."),
        N_("Hold your fire, or use torpedoes or the beam."),
    ),
    "dash": WeaponText(
        N_("Dash"),
        N_("Dashes through the opponent and leaves a burning trail."),
        N_("Climb or dive, and stay off the trail."),
    ),
    "shell": WeaponText(
        N_("Shell"),
        N_("A slow shell that bursts into a ring."),
        N_("Back away, and slip through a gap in the ring."),
    ),
    "beam": WeaponText(
        N_("Beam"),
        N_("The slower its target, the longer its warning lasts."),
        N_("Leave the band, or get behind its ship."),
    ),
}


def own_combo(spec: ComboSpec, ship: ShipSpec) -> ComboSpec:
    """`spec` with the weapon that this ship fires, and for a signature that weapon's name."""
    weapon = weapon_of(spec, ship)
    if weapon == spec.weapon:
        return spec
    return replace(
        spec, weapon=weapon, name=WEAPON_TEXTS[weapon].name if weapon in WEAPON_TEXTS else spec.name
    )
