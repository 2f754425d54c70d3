"""What the game says about the weapons that need explaining. Pass each text to `tr`."""

from typing import NamedTuple

from msgspec.structs import replace

from game.duel.rules import ComboSpec, Rules, ShipSpec, WeaponKind, damage, weapon_of
from game.duel.weapons import max_hits
from game.language import N_, tr
from game.view.scene.weapons import view_class


class WeaponText(NamedTuple):
    effect: str
    counter: str
    """How to beat it."""

    def counter_line(self) -> str:
        """`counter`, translated, after words that say what it is."""
        counter = tr(self.counter)
        return tr("To beat it: {counter}", counter=counter[:1].lower() + counter[1:])


WEAPON_TEXTS: dict[WeaponKind, WeaponText] = {
    "satellite": WeaponText(
        N_("Stays where it was dropped, and fires aimed shots."),
        N_("Move once it has aimed, or shoot it down."),
    ),
    "charge": WeaponText(
        N_("A ram that steers up and down, behind armour that stops shots."),
        N_("Dodge it late, then hit it while it recovers."),
    ),
    "guard": WeaponText(
        N_("A brief ring that returns shots, and stops a charge or a dash."),
        N_("Hold your fire, or use torpedoes or the beam."),
    ),
    "dash": WeaponText(
        N_("Flies through the opponent and leaves a burning trail."),
        N_("Climb or dive, and stay off the trail."),
    ),
    "shell": WeaponText(
        N_("A slow shell that bursts into a ring."),
        N_("Back away, and slip through a gap in the ring."),
    ),
    "beam": WeaponText(
        N_("The slower its target, the longer its warning lasts."),
        N_("Leave the band, or get behind its ship."),
    ),
}


def damage_text(rules: Rules, combo: ComboSpec, ship: ShipSpec) -> str:
    """The numbers that the opponent sees as it hits: `16` is one blow, `3×6` three, and `18+6` two."""
    each, hits = damage(combo, ship), max_hits(rules, combo, ship)
    match weapon_of(combo, ship):
        case "charge":
            return str(rules.charge.power * each)
        case "dash":
            return f"{rules.dash.power * each}+{each}"
        case "guard":
            return f"+{each}"  # It is added to each shot that it returns.
        case "shell":
            return str(each)  # A fragment that hits destroys its neighbours.
    return f"{hits}×{each}" if hits > 1 else str(each)


def own_combo(spec: ComboSpec, ship: ShipSpec) -> ComboSpec:
    """`spec` with the weapon that this ship fires, and for a signature that weapon's name."""
    weapon = weapon_of(spec, ship)
    return spec if weapon == spec.weapon else replace(spec, weapon=weapon, name=view_class(weapon).label)
