"""Encrypts and authenticates packets with Monocypher's XChaCha20-Poly1305, and drops repeats."""

import struct

import monocypher

KEY_BYTES, NONCE_BYTES, MAC_BYTES = 32, 24, 16
SEALED = 0x80
"""A sealed packet's first byte. STUN and TURN, which may share the socket, begin below it."""
WINDOW = 256
"""A packet that this many later ones have overtaken is dropped."""

_HEADER = struct.Struct("<BQ")


def derive(key: bytes, label: bytes) -> bytes:
    """A new key from a key and a label, by keyed BLAKE2b."""
    digest: bytes = monocypher.blake2b(label, key)
    return digest[:KEY_BYTES]


class Cipher:
    """Each direction has its own key, and a packet's number is its nonce."""

    def __init__(self, sending_key: bytes, receiving_key: bytes) -> None:
        self._sending_key, self._receiving_key = sending_key, receiving_key
        self._sent = self._newest = 0
        self._seen = 0
        """Bit n is set if the packet n before the newest has arrived."""

    def seal(self, payload: bytes) -> bytes:
        self._sent += 1
        header = _HEADER.pack(SEALED, self._sent)
        return header + b"".join(monocypher.lock(self._sending_key, _nonce(header), payload))

    def open(self, datagram: bytes) -> bytes | None:
        """The payload. None if the datagram is forged, altered, repeated or too old."""
        body = _HEADER.size + MAC_BYTES
        if len(datagram) <= body:
            return None
        number = _HEADER.unpack_from(datagram)[1]
        age = self._newest - number
        if age >= WINDOW or (age >= 0 and self._seen >> age & 1):
            return None
        nonce, mac = _nonce(datagram[: _HEADER.size]), datagram[_HEADER.size : body]
        payload: bytes | None = monocypher.unlock(self._receiving_key, nonce, mac, datagram[body:])
        if payload is None:
            return None
        if age < 0:
            self._seen = (self._seen << min(-age, WINDOW)) % (1 << WINDOW)
            self._newest, age = number, 0
        self._seen |= 1 << age
        return payload


def _nonce(header: bytes) -> bytes:
    return header.ljust(NONCE_BYTES, b"\0")
