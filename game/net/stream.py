"""A reliable, ordered stream of messages, in chunks that packets repeat until they are acknowledged."""

import struct

from game.net import messages
from game.net.errors import bad_data
from game.net.messages import MAX_MESSAGE, Message
from game.net.packets import MAX_CHUNK

WINDOW_CHUNKS = 6
"""How many chunks can be on their way. That is enough for a stock ruleset."""

_LENGTH = struct.Struct("<I")


class Outbox:
    def __init__(self) -> None:
        self._bytes = bytearray()
        self._acknowledged = 0

    @property
    def empty(self) -> bool:
        return not self._bytes

    def add(self, message: Message) -> None:
        data = messages.encode(message)
        self._bytes += _LENGTH.pack(len(data)) + data

    def chunks(self) -> list[tuple[int, bytes]]:
        """The next chunks with their offsets; one empty chunk if there are none."""
        starts = range(0, len(self._bytes) or 1, MAX_CHUNK)[:WINDOW_CHUNKS]
        return [(self._acknowledged + at, bytes(self._bytes[at : at + MAX_CHUNK])) for at in starts]

    def acknowledge(self, received: int) -> None:
        if received > self._acknowledged + len(self._bytes):
            raise bad_data("it acknowledged messages that were never sent")
        if received > self._acknowledged:
            del self._bytes[: received - self._acknowledged]
            self._acknowledged = received


class Inbox:
    def __init__(self) -> None:
        self._bytes = bytearray()
        self.received = 0

    def add(self, offset: int, chunk: bytes) -> None:
        """A chunk is dropped if it follows a gap or the inbox is full. The sender repeats it."""
        if offset <= self.received and len(self._bytes) < _LENGTH.size + MAX_MESSAGE:
            new = chunk[self.received - offset :]
            self._bytes += new
            self.received += len(new)

    def take(self) -> Message | None:
        if len(self._bytes) < _LENGTH.size:
            return None
        (length,) = _LENGTH.unpack_from(self._bytes)
        if length > MAX_MESSAGE:
            raise bad_data(f"a message has {length} bytes, and the limit is {MAX_MESSAGE}")
        if len(self._bytes) < (end := _LENGTH.size + length):
            return None
        data = bytes(self._bytes[_LENGTH.size : end])
        del self._bytes[:end]
        return messages.decode(data)
