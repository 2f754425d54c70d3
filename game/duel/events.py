"""What happened during a tick. A weapon's own events are in its module.

Players are 0 and 1. Positions are in whole arena units.
"""

from typing import Literal

from msgspec import Struct

from game.duel.rules import WeaponKind

HitKind = WeaponKind | Literal["ram"]
Refusal = Literal["no-match", "cooldown", "energy"]


class Event(Struct, frozen=True):
    """The first field is the subject: with the step and the type, it identifies an event across rollbacks."""


class Fired(Event, frozen=True):
    """Plain fire made a shot."""

    player: int


class ComboUsed(Event, frozen=True):
    player: int
    combo: str


class Refused(Event, frozen=True):
    """Special did nothing. `combo` is the one that was entered, if any was."""

    player: int
    reason: Refusal
    combo: str | None = None


class Denied(Event, frozen=True):
    """The other player took the slot of a combo that `player` was entering or had armed, and could afford."""

    player: int
    combo: str


class Hit(Event, frozen=True):
    """`target` lost `damage`. `roll` is None if there was no deflector roll, and `combo` for plain fire."""

    target: int
    kind: HitKind
    damage: int
    roll: int | None
    combo: str | None
    x: int
    y: int


class Deflected(Event, frozen=True):
    target: int
    kind: HitKind
    roll: int
    x: int
    y: int


class Flipped(Event, frozen=True):
    player: int


class SlotReady(Event, frozen=True):
    combo: str


class NextRound(Event, frozen=True):
    """The ships are back at the start for the second or a later round."""

    number: int


class Countdown(Event, frozen=True):
    """3, 2, 1, and 0 when the next tick is the fight's first."""

    count: int


class RoundOver(Event, frozen=True):
    winner: int | None
    reason: Literal["ko", "time"]


class MatchOver(Event, frozen=True):
    winner: int | None
