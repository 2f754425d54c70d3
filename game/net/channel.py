"""Sends and reads a connection's packets: the messages, the inputs, and the times that give the ping."""

from game.net import packets
from game.net.connection import Connection
from game.net.packets import Inputs, Packet
from game.net.stream import Inbox, Outbox
from game.net.tuning import TUNING

LONGEST_PING_MS = 2000
"""A longer round trip is an outage or a loading game, and is not averaged in."""
GOODBYES = 5
"""The last packet is sent this many times, since nothing acknowledges it."""


class Channel:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.inbox, self.outbox = Inbox(), Outbox()
        self.ping_ms: float | None = None
        self.peer_left = False
        self._start: float | None = None
        self._clock = self._heard_at = 0
        """Milliseconds since the first `receive`."""
        self._next_send = self._next_window = 0.0
        self._peer_clock: tuple[int, int] | None = None
        """The peer's latest time, and ours when it arrived."""

    @property
    def silence(self) -> float:
        return (self._clock - self._heard_at) / 1000

    def receive(self, now: float) -> list[Inputs]:
        """Read every packet that has arrived. Their messages go to the inbox."""
        self._start = now if self._start is None else self._start
        self._clock = round(1000 * (now - self._start))
        arrived = [packets.decode(payload) for payload in self._connection.receive()]
        if arrived:  # Only the newest gives the ping: the others may have waited through a long frame.
            self._update_ping(max(arrived, key=lambda packet: packet.time))
        for packet in arrived:
            self.outbox.acknowledge(packet.received)
            self.inbox.add(packet.offset, packet.chunk)
            self.peer_left |= packet.leaving
        return [packet.inputs for packet in arrived if packet.inputs]

    @property
    def due(self) -> bool:
        """Whether it is time to send, even with no new inputs or messages."""
        return self._clock >= (self._next_send if self.outbox.empty else self._next_window)

    def send(self, inputs: Inputs | None, *, leaving: bool = False) -> None:
        """Send a packet; or one for each chunk in the outbox's window, if those are due."""
        echo = self._peer_clock[0] + self._clock - self._peer_clock[1] if self._peer_clock else None
        self._next_send = self._clock + 1000 * TUNING.sending.idle_seconds
        chunks = self.outbox.chunks()
        if self.outbox.empty or self._clock < self._next_window:
            del chunks[1:]
        else:
            self._next_window = self._next_send
        for offset, chunk in chunks:
            packet = Packet(self._clock, echo, self.inbox.received, offset, chunk, inputs, leaving)
            self._connection.send(packets.encode(packet))

    def close(self, inputs: Inputs | None) -> None:
        for _ in range(GOODBYES):
            self.send(inputs, leaving=True)
        self._connection.close()

    def _update_ping(self, packet: Packet) -> None:
        self._heard_at = self._clock
        if self._peer_clock and packet.time <= self._peer_clock[0]:
            return
        self._peer_clock = packet.time, self._clock
        if packet.echo is not None and (trip := max(0, self._clock - packet.echo)) <= LONGEST_PING_MS:
            average = trip if self.ping_ms is None else self.ping_ms
            self.ping_ms = average + TUNING.sending.ping_weight * (trip - average)
