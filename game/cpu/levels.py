"""What sets one level of the CPU apart from another. The values are in `config/cpu.toml`."""

from typing import Annotated

from msgspec import Meta

from game.duel.rules import Table

FASTEST_REACTION = 12
"""No level may see the fight fewer ticks late than this."""

Share = Annotated[float, Meta(ge=0, le=1)]


class Level(Table, frozen=True):
    delay_ticks: Annotated[int, Meta(ge=FASTEST_REACTION, le=120)]
    """How old its observations are."""
    glance_ticks: Annotated[int, Meta(ge=1, le=30)]
    """How often it observes and decides."""
    tap_ticks: Annotated[int, Meta(ge=2, le=30)]
    """How long a motion's short press takes it."""
    leg_ticks: Annotated[int, Meta(ge=8, le=240)]
    """About how long it keeps to a course."""
    alertness: Share
    """The share of shots, torpedoes and beams that it tries to dodge."""
    foresight: Share
    """How far it allows for the opponent's movement when it aims."""
    aim_error: Annotated[int, Meta(ge=0, le=200)]
    """By up to how many units it misjudges the opponent's height."""
    thrift: Share
    """How much it saves energy for likely hits."""
    fire_rest_ticks: Annotated[int, Meta(ge=0, le=600)]
    """An extra wait after the gun has reloaded."""
    combo_rest_ticks: Annotated[int, Meta(ge=0, le=3600)]
    """The wait between one combo and choosing the next."""
    denial: Share
    """How much it values taking a slot that the opponent wants."""
    aggression: Share
    """The share of its chances to close in that it takes."""
    caution: Share
    """The share of its legs on which it avoids the opponent's line of fire."""
    mercy: Share
    """It uses no combo that could leave less than this share of the opponent's full HP."""
