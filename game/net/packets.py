"""What a sealed packet holds: a MessagePack array, whose every field has a limit."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.duel.listener import MAX_ROLLBACK
from game.files.settings import MAX_INPUT_DELAY
from game.net.errors import bad_data

MAX_AHEAD = MAX_ROLLBACK + MAX_INPUT_DELAY
"""How many more inputs a side can have made than it has received."""
MAX_CHUNK = 1000

Number = Annotated[int, Meta(ge=0, le=2**48)]


class Inputs(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """One side's part in a match. Any later one makes up for its loss."""

    match: Number
    """The match's number on this connection."""
    first: Number
    """How many of the sender's inputs come before `buttons`."""
    buttons: Annotated[bytes, Meta(max_length=2 * MAX_AHEAD)]
    """All that are not acknowledged, a byte a step."""
    received: Number
    """How many of the other side's inputs the sender has."""
    lead: Annotated[float, Meta(ge=-2 * MAX_AHEAD, le=2 * MAX_AHEAD)]
    """See `TimeSync`."""
    confirmed: Number
    digest: Number
    """Of the state after the `confirmed` step."""
    finished: bool


class Packet(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    time: Number
    """The sender's clock, in milliseconds."""
    echo: Number | None
    """The latest `time` that the sender has received, plus how long ago that was."""
    received: Number
    """How many bytes of the other side's messages the sender has."""
    offset: Number
    chunk: Annotated[bytes, Meta(max_length=MAX_CHUNK)]
    """The sender's messages, from byte `offset` of their stream."""
    inputs: Inputs | None
    leaving: bool


_DECODER = msgspec.msgpack.Decoder(Packet)


def encode(packet: Packet) -> bytes:
    return msgspec.msgpack.encode(packet)


def decode(payload: bytes) -> Packet:
    try:
        return _DECODER.decode(payload)
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise bad_data(error) from error
