"""Carries datagrams, which may be lost, repeated, reordered or forged."""

import contextlib
import socket
from typing import Protocol

from game.net.errors import NetError

MAX_DATAGRAM = 1200
"""Bytes. It fits IPv6's smallest packet. A longer datagram is dropped."""
MAX_DATAGRAMS_PER_POLL = 512
"""More than a peer can queue before it is dropped, but few enough that a flood cannot stall a frame."""

ANY_ADDRESS = "0.0.0.0"

Address = tuple[str, int]


class Closable(Protocol):
    def close(self) -> None: ...


class Transport(Closable, Protocol):
    """No method blocks, or raises because the network is down."""

    def send(self, datagram: bytes, to: Address) -> None: ...

    def receive(self) -> list[tuple[bytes, Address]]:
        """What has arrived since the last call, each with its sender."""


def close_all(*things: Closable | None) -> None:
    for each in filter(None, things):
        each.close()


class UdpSocket:
    """Bound to a numeric `address`, where `::` also takes IPv4."""

    def __init__(self, address: Address, *, broadcast: bool = False) -> None:
        ipv6 = ":" in address[0]
        try:
            with contextlib.ExitStack() as on_failure:
                family = socket.AF_INET6 if ipv6 else socket.AF_INET
                self._socket = on_failure.enter_context(socket.socket(family, socket.SOCK_DGRAM))
                if ipv6:
                    self._socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, broadcast)
                self._socket.setblocking(False)
                self._socket.bind(address)
                on_failure.pop_all()
        except OSError as error:
            raise NetError("port-taken", f"{address[0]}, port {address[1]}: {error.strerror}") from error
        self.port: int = self._socket.getsockname()[1]

    def send(self, datagram: bytes, to: Address) -> None:
        with contextlib.suppress(OSError):  # A missing route or a full buffer is one more lost datagram.
            self._socket.sendto(datagram, to)

    def receive(self) -> list[tuple[bytes, Address]]:
        received = []
        for _ in range(MAX_DATAGRAMS_PER_POLL):
            try:
                datagram, sender = self._socket.recvfrom(MAX_DATAGRAM + 1)
            except BlockingIOError:
                break
            except OSError:  # Windows reports a long datagram, and an earlier send's ICMP error, here.
                continue
            if len(datagram) <= MAX_DATAGRAM:
                received.append((datagram, sender[:2]))
        return received

    def close(self) -> None:
        self._socket.close()
