"""A network between two sides, in simulated time."""

import heapq
from collections.abc import Callable
from random import Random

from msgspec import Struct

from game.net.transport import MAX_DATAGRAM, Address

ADDRESSES: tuple[Address, Address] = ("host", 1), ("guest", 2)


class Conditions(Struct, frozen=True):
    """They apply to each direction, independently."""

    round_trip_ms: float = 0
    jitter_ms: float = 0
    """The standard deviation of a datagram's trip."""
    loss: float = 0
    repeats: float = 0
    stragglers: float = 0
    """The share of datagrams that take up to 200 ms longer, and so arrive out of order."""
    outages: tuple[tuple[int, float, float], ...] = ()
    """Each is the side whose datagrams are lost, and from when to when, in seconds."""


class Line:
    def __init__(self, conditions: Conditions, seed: int) -> None:
        self.conditions, self.now = conditions, 0.0
        self.ends = End(self, 0), End(self, 1)
        self.watch: Callable[[int, bytes], object] = lambda sender, datagram: None
        self._random = Random(seed)

    def carry(self, sender: int, datagram: bytes) -> None:
        conditions, random = self.conditions, self._random
        self.watch(sender, datagram)
        down = any(side == sender and start <= self.now < end for side, start, end in conditions.outages)
        if down or len(datagram) > MAX_DATAGRAM:
            return
        for _ in range(1 + (random.random() < conditions.repeats)):
            if random.random() >= conditions.loss:
                trip = max(0, random.gauss(conditions.round_trip_ms / 2, conditions.jitter_ms)) / 1000
                trip += random.uniform(0, 0.2) if random.random() < conditions.stragglers else 0
                self.ends[1 - sender].deliver(datagram, ADDRESSES[sender], self.now + trip)


class End:
    """One side's transport."""

    def __init__(self, line: Line, side: int) -> None:
        self._line, self._side = line, side
        self._arriving: list[tuple[float, bytes, Address]] = []
        self.astray: list[tuple[bytes, Address]] = []
        """What it sent to any address but the other side's."""
        self.closed = False

    def deliver(self, datagram: bytes, sender: Address, at: float = 0) -> None:
        heapq.heappush(self._arriving, (at, datagram, sender))

    def send(self, datagram: bytes, to: Address) -> None:
        if to != ADDRESSES[1 - self._side]:
            self.astray.append((datagram, to))
        elif not self.closed:
            self._line.carry(self._side, datagram)

    def receive(self) -> list[tuple[bytes, Address]]:
        arrived = []
        while self._arriving and self._arriving[0][0] <= self._line.now:
            arrived.append(heapq.heappop(self._arriving)[1:])
        return arrived

    def close(self) -> None:
        self.closed = True
