"""What the game says about the weapons that need explaining. Pass each text to `tr`."""

from typing import NamedTuple

from game.language import N_


class WeaponText(NamedTuple):
    name: str
    effect: str
    counter: str
    """How to beat it."""


WEAPON_TEXTS = {
    "satellite": WeaponText(
        N_("Satellite"),
        N_("Leaves a satellite that fires from where it was dropped."),
        N_("Keep out of its line of fire until it burns out."),
    ),
    "charge": WeaponText(
        N_("Charge"),
        N_("An armoured rush that shots cannot stop."),
        N_("Leave its path, then hit it while it recovers."),
    ),
    "guard": WeaponText(
        N_("Guard"),
        N_("A brief guard that sends shots back."),
        N_("Hold your fire, then shoot as it drops."),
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
