"""Agrees on a connection's keys by X25519. `greetings.py` has the exchange.

A code's `secret` goes into the keys, so only its holders can connect or listen in. Without one, somebody who
can alter the traffic during the handshake could pose as each player to the other.
"""

import secrets
from collections.abc import Callable

import monocypher

from game.net import greetings
from game.net.cipher import KEY_BYTES, Cipher, derive
from game.net.connection import GUEST, HOST, Connection
from game.net.errors import NetError
from game.net.greetings import NONCE_BYTES, VERSION, Hello, Join, Offer
from game.net.transport import Address, Transport
from game.net.tuning import TUNING

MAX_GREETINGS_PER_POLL = 8


class Acceptor:
    """The host's side. It stores nothing for a guest until a valid join, and then answers that it is busy.

    It is the connection's transport: `receive` answers greetings, and returns the other datagrams.
    """

    def __init__(
        self,
        transport: Transport,
        name: str,
        secret: bytes = b"",
        admits: Callable[[Address], bool] = lambda sender: True,
    ) -> None:
        self._transport, self._name, self._admits = transport, name.encode(errors="replace"), admits
        self._keys, self._cookie_key = _KeyPair(HOST, secret), secrets.token_bytes(KEY_BYTES)
        self._guest_nonce = b""
        self.busy = False
        self.connection: Connection | None = None

    def send(self, datagram: bytes, to: Address) -> None:
        self._transport.send(datagram, to)

    def receive(self) -> list[tuple[bytes, Address]]:
        others, handled = [], 0
        for datagram, sender in self._transport.receive():
            greeting = greetings.decode(datagram)
            if greeting is None:
                others.append((datagram, sender))
            elif handled < MAX_GREETINGS_PER_POLL and self._admits(sender):
                handled += 1
                self._answer(greeting, sender)
        return others

    def close(self) -> None:
        self._transport.close()

    def _answer(self, greeting: greetings.Greeting, sender: Address) -> None:
        cookie = derive(self._cookie_key, greeting.nonce + repr(sender).encode())
        if isinstance(greeting, Hello) and greeting.nonce != self._guest_nonce:
            offer = Offer(greeting.nonce, VERSION, self.busy, self._keys.public, cookie, self._name)
            self.send(greetings.encode(offer), sender)
        elif isinstance(greeting, Join) and not self.busy and secrets.compare_digest(greeting.cookie, cookie):
            cipher, proof = self._keys.agree(greeting.key)
            if secrets.compare_digest(greeting.proof, proof):
                self.connection = Connection(self, sender, cipher, HOST)
                self.busy, self._guest_nonce = True, greeting.nonce


class Caller:
    """The guest's side. It repeats its greetings until the host's first sealed packet arrives."""

    def __init__(self, transport: Transport, host: Address, secret: bytes = b"") -> None:
        self._transport, self._host = transport, host
        self._keys, self._hello = _KeyPair(GUEST, secret), Hello(secrets.token_bytes(NONCE_BYTES))
        self._join: Join | None = None
        self._connection: Connection | None = None
        self._next_call = float("-inf")

    def poll(self, now: float) -> Connection | None:
        """Raises `NetError` if the host is busy, or is another version."""
        for datagram, _ in self._transport.receive():
            offer = greetings.decode(datagram)
            if isinstance(offer, Offer) and offer.nonce == self._hello.nonce:
                self._consider(offer)
            elif self._connection and self._connection.take(datagram):
                return self._connection
        if now >= self._next_call:
            self._next_call = now + TUNING.connecting.retry_seconds
            if self._join:
                self._transport.send(greetings.encode(self._join), self._host)
            # The hello goes on too: its answer says if another guest has joined first.
            self._transport.send(greetings.encode(self._hello), self._host)
        return None

    def _consider(self, offer: Offer) -> None:
        if offer.version != VERSION:
            raise NetError("version", f"{VERSION.decode()} ≠ {greetings.as_text(offer.version)}")
        if offer.busy:
            raise NetError("busy")
        if self._join is None or self._join.cookie != offer.cookie:  # The host may have started again.
            cipher, proof = self._keys.agree(offer.key)
            self._join = Join(offer.nonce, self._keys.public, offer.cookie, proof)
            self._connection = Connection(self._transport, self._host, cipher, GUEST)
            self._next_call = float("-inf")


class _KeyPair:
    def __init__(self, player: int, secret: bytes) -> None:
        self._player, self._secret, self._private = player, secret, secrets.token_bytes(KEY_BYTES)
        self.public: bytes = monocypher.x25519_public_key(self._private)

    def agree(self, theirs: bytes) -> tuple[Cipher, bytes]:
        """This side's cipher, and the guest's proof that it has the same keys."""
        both = self.public + theirs if self._player == HOST else theirs + self.public
        root = derive(monocypher.x25519(self._private, theirs), both + self._secret + VERSION)
        keys = derive(root, b"from the host"), derive(root, b"from the guest")
        return Cipher(keys[self._player], keys[1 - self._player]), derive(root, b"proof")
