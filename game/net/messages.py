"""What the two games tell each other reliably and in order. Each is a JSON array, with its type first."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.duel.rules import MAX_SHIPS, LongTicks, Name, Rules, ShipSpec
from game.files.replays.replay import Label
from game.files.rulesets import MAX_FILES
from game.files.settings import ENDLESS, MAX_NAME, NO_HANDICAP, HpPercent, SetLength
from game.net.errors import bad_data
from game.net.packets import Number

MAX_MESSAGE = 256 * 1024
"""Bytes. The largest ruleset that the game loads takes less."""
SHARE_BYTES = 32

Share = Annotated[bytes, Meta(min_length=SHARE_BYTES, max_length=SHARE_BYTES)]
"""A player's random contribution to the seed, or the hash of one."""
StopReason = Literal["desync", "forfeit", "limit"]


class _Message(Struct, frozen=True, tag=True, array_like=True, forbid_unknown_fields=True):
    pass


class Introduction(_Message, frozen=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    pilot: Label
    """`human` or a CPU level."""


class HostRules(_Message, frozen=True):
    revision: Number
    rules: Rules
    stage: Label
    more_ships: Annotated[dict[Name, ShipSpec], Meta(max_length=MAX_FILES)] = {}
    """The host's ship files join every ruleset, and can take it past `MAX_SHIPS`. These are the rest."""
    first_to: SetLength = ENDLESS

    @classmethod
    def of(cls, revision: int, rules: Rules, stage: str, first_to: int = ENDLESS) -> "HostRules":
        ships = list(rules.ships.items())
        first, more = dict(ships[:MAX_SHIPS]), dict(ships[MAX_SHIPS:])
        return cls(revision, replace(rules, ships=first), stage, more, first_to)

    def whole_rules(self) -> Rules:
        return replace(self.rules, ships=self.rules.ships | self.more_ships)


class Pick(_Message, frozen=True):
    revision: Number
    """Of the rules that the ship is from."""
    ship: Name | None
    """None is a random ship."""
    long_ticks: LongTicks | None
    commitment: Share | None
    """None if the player is not ready. A guest's is the hash of its share of the seed."""
    choosing: bool = False
    """Whether the player is in ship select, and not at the last match's results."""
    hp_percent: HpPercent = NO_HANDICAP

    @property
    def ready(self) -> bool:
        return self.commitment is not None


class Start(_Message, frozen=True):
    """From the host. A guest whose pick has changed since ignores it."""

    picks: tuple[Pick, Pick]
    stage: Label
    share: Share
    time: Number
    """Unix time, so that both replays are the same file."""


class Reveal(_Message, frozen=True):
    """The guest's answer to `Start`. It committed to its share before it saw the host's."""

    share: Share


class Stop(_Message, frozen=True):
    match: Number
    reason: StopReason


Message = Introduction | HostRules | Pick | Start | Reveal | Stop

_DECODER = msgspec.json.Decoder(Message)


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message)


def decode(data: bytes) -> Message:
    try:
        message: Message = _DECODER.decode(data)
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise bad_data(error) from error
    return message
