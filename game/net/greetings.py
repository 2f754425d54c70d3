"""The handshake's three datagrams, which are the only ones sent in the clear.

    guest                                      host
      Hello (nonce)                      ->
                                         <-    Offer (nonce, version, busy, key, cookie, name)
      Join (nonce, key, cookie, proof)   ->
                                         <-    the first sealed packet

Never change the layouts of `Hello` and `Offer`: they are how two versions find out that they differ.
"""

import struct
import zlib
from typing import NamedTuple

from game import __version__
from game.files.limits import storable
from game.files.settings import MAX_NAME

PROTOCOL = 2
"""Raise it when a packet, a message, the duel's state or its behaviour changes."""
VERSION = f"{__version__}/{PROTOCOL}".encode()
NONCE_BYTES = 16

_MAGIC = b"NAVICELLE"


class Hello(NamedTuple):
    nonce: bytes
    """The offer repeats it, so nobody who cannot see the hello can forge an answer."""


class Offer(NamedTuple):
    nonce: bytes
    version: bytes
    busy: bool
    key: bytes
    cookie: bytes
    """The join repeats it, which shows that the guest's address is real."""
    name: bytes


class Join(NamedTuple):
    nonce: bytes
    key: bytes
    cookie: bytes
    proof: bytes
    """Derived from the shared key."""


Greeting = Hello | Offer | Join

_LAYOUTS: dict[type[Greeting], tuple[bytes, struct.Struct]] = {
    # A hello is padded to an offer's size, so a forged sender gains nothing from the answer.
    Hello: (b"\x81" + _MAGIC, struct.Struct("16s162x")),
    Offer: (b"\x82" + _MAGIC, struct.Struct("16s32p?32s32s65p")),
    Join: (b"\x83" + _MAGIC, struct.Struct("16s32s32s32s")),
}


def encode(greeting: Greeting) -> bytes:
    prefix, layout = _LAYOUTS[type(greeting)]
    return with_checksum(prefix + layout.pack(*greeting))


def decode(datagram: bytes) -> Greeting | None:
    for kind, (prefix, layout) in _LAYOUTS.items():
        if datagram.startswith(prefix):
            body = datagram[: len(prefix) + layout.size]
            return kind._make(layout.unpack(body[len(prefix) :])) if datagram == with_checksum(body) else None
    return None


def with_checksum(body: bytes) -> bytes:
    """UDP's own checksum is optional, and a damaged offer must not pass for another version's."""
    return body + zlib.crc32(body).to_bytes(4, "little")


def as_text(field: bytes) -> str:
    """An offer's name or version, fit to be shown."""
    return storable(field.decode(errors="replace"), MAX_NAME)
