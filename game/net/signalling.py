"""What the two sides say through the mailbox, and how it is encrypted.

    guest: Hello      host: Welcome or Refusal      under the code's key
    both:  Ready                                    under a key from the code and an X25519 exchange
    both:  Offer, then Outcome                      once for a direct path, and once more for a relay

Each guest picks a random phase, which labels all the letters of its attempt.
"""

import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated, Literal, TypeVar

import monocypher
import msgspec
from msgspec import Meta, Struct

from game.files.settings import Port
from game.net.cipher import KEY_BYTES, MAC_BYTES, NONCE_BYTES, derive
from game.net.mailbox import MAX_BODY, Letter, Side

PROTOCOL = 1
"""Raise it when a message changes. `Hello` and `Refusal` must stay as they are, to report the difference."""
MAX_CANDIDATES = 24

PublicKey = Annotated[bytes, Meta(min_length=KEY_BYTES, max_length=KEY_BYTES)]
Credential = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9+/]{4,64}\Z")]


class Hello(Struct, tag=True):
    protocol: int
    key: PublicKey


class Welcome(Struct, tag=True):
    key: PublicKey


class Refusal(Struct, tag=True):
    reason: Literal["busy", "version"]


class Ready(Struct, tag=True):
    """Proves that its sender is there now, and has the same key."""

    has_relay: bool


class Endpoint(Struct, array_like=True):
    """An ICE candidate. The receiver works out the rest of it."""

    type: Literal["host", "srflx", "relay"]
    host: Annotated[str, Meta(pattern=r"\A[0-9a-f.:]{2,45}\Z")]
    port: Port


class Offer(Struct, tag=True):
    username: Credential
    password: Credential
    candidates: Annotated[list[Endpoint], Meta(max_length=MAX_CANDIDATES)]


class Outcome(Struct, tag=True):
    connected: bool
    relayed: bool


Message = Hello | Welcome | Refusal | Ready | Offer | Outcome
M = TypeVar("M", bound=Message)

_DECODER: msgspec.msgpack.Decoder[Message] = msgspec.msgpack.Decoder(Message)


def mailbox_name(code: str) -> str:
    return derive(code.encode(), b"navicelle mailbox")[:16].hex()


def code_key(code: str) -> bytes:
    return derive(code.encode(), b"navicelle signalling")


def seal(key: bytes, label: str, plain: bytes) -> bytes:
    nonce = secrets.token_bytes(NONCE_BYTES)
    return nonce + b"".join(monocypher.lock(key, nonce, plain, label.encode()))


def unseal(key: bytes, label: str, body: bytes) -> Message | None:
    """None unless it was sealed with this key and label, and is a message within the limits."""
    header = NONCE_BYTES + MAC_BYTES
    if not header < len(body) <= MAX_BODY:
        return None
    plain = monocypher.unlock(
        key, body[:NONCE_BYTES], body[NONCE_BYTES:header], body[header:], label.encode()
    )
    try:
        return None if plain is None else _DECODER.decode(plain)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


class Conversation:
    """One side of one attempt. Each letter is bound to its phase, its sender and its turn."""

    def __init__(self, code: str, side: Side, phase: str, post: Callable[[Letter], Awaitable[None]]) -> None:
        self.side, self.phase, self._post = side, phase, post
        self._key, self._turn = code_key(code), 0
        self._private_key = secrets.token_bytes(KEY_BYTES)
        self.public_key: bytes = monocypher.x25519_public_key(self._private_key)

    @property
    def secret(self) -> bytes:
        """For the game's own encryption, once `agree` has been called."""
        return derive(self._key, b"route")

    def agree(self, their_key: bytes) -> None:
        """Moves on to a key that even someone who later learns the code cannot work out."""
        shared = monocypher.x25519(self._private_key, their_key)
        self._key = derive(self._key, shared + b"".join(sorted((self.public_key, their_key))))

    def next_turn(self) -> None:
        self._turn += 1

    async def send(self, message: Message) -> None:
        body = seal(self._key, self._label(self.side), msgspec.msgpack.encode(message))
        await self._post(Letter(self.phase, body))

    def read(self, letter: Letter) -> Message | None:
        """The other side's message for this turn, if that is what `letter` holds."""
        return unseal(self._key, self._label("guest" if self.side == "host" else "host"), letter.body)

    def _label(self, sender: Side) -> str:
        return f"{sender} {self._turn} {self.phase}"
