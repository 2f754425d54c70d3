"""An encrypted link to the other player. Payloads may still be lost or reordered."""

from game.net.cipher import Cipher
from game.net.transport import Address, Transport

HOST, GUEST = 0, 1
"""Their player numbers."""


class Connection:
    """It sends only to `peer`. What arrives is trusted for its key, whatever address it comes from."""

    def __init__(self, transport: Transport, peer: Address, cipher: Cipher, player: int) -> None:
        self.transport, self.player = transport, player
        self.relayed = False
        self._peer, self._cipher = peer, cipher
        self._payloads: list[bytes] = []

    def send(self, payload: bytes) -> None:
        self.transport.send(self._cipher.seal(payload), self._peer)

    def take(self, datagram: bytes) -> bool:
        """Keep a datagram's payload for `receive`, if it is the peer's."""
        if payload := self._cipher.open(datagram):
            self._payloads.append(payload)
        return bool(payload)

    def receive(self) -> list[bytes]:
        for datagram, _ in self.transport.receive():
            self.take(datagram)
        payloads, self._payloads = self._payloads, []
        return payloads

    def close(self) -> None:
        self.transport.close()
