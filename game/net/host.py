"""Waits for a guest: on a UDP port, and by code."""

import contextlib
import ipaddress
from typing import TYPE_CHECKING

from game.files.settings import Online
from game.net.codes import new_code
from game.net.connection import Connection
from game.net.discovery import PORTS
from game.net.errors import NetError
from game.net.handshake import Acceptor
from game.net.transport import Address, UdpSocket, close_all

if TYPE_CHECKING:
    from game.net.rendezvous import CodeHost, Stage


class Host:
    """With a `port`, it uses that alone, and anybody who reaches it can join.

    Without one it has a code, and a port that admits only private addresses, for the local network.
    """

    def __init__(self, settings: Online, port: int | None = None, bind: str = "0.0.0.0") -> None:
        socket = _first_free(bind) if port is None else UdpSocket((bind, port))
        self.port, self._name = socket.port, settings.name
        self.code = new_code() if port is None else None
        self._direct = Acceptor(socket, self._name, admits=lambda sender: not self.code or _is_near(sender))
        self._by_code: Acceptor | None = None
        """On the path to the last guest who came with the code."""
        self._relayed = self._connected = False
        self._rendezvous: CodeHost | None = None
        if self.code:
            from game.net import rendezvous  # Its libraries are slow to import.

            self._rendezvous = rendezvous.CodeHost(self.code, settings)

    @property
    def stage(self) -> "Stage":
        return self._rendezvous.stage if self._rendezvous else "waiting"

    @property
    def failure(self) -> NetError | None:
        """Why the code does not work, or did not for the last guest. Hosting goes on."""
        return self._rendezvous.failure if self._rendezvous else None

    def poll(self, now: float) -> Connection | None:
        """The first guest's connection, which then owns the sockets. Do not poll again after it."""
        if self._rendezvous and (route := self._rendezvous.poll()):
            close_all(self._by_code)
            self._by_code, self._relayed = Acceptor(route.transport, self._name, route.secret), route.relayed
        acceptors = [each for each in (self._direct, self._by_code) if each]
        for acceptor in acceptors:
            acceptor.receive()
            if connection := acceptor.connection:
                others = [each for each in acceptors if each is not acceptor]
                connection.transport = _BusyHost(acceptor, others, self._rendezvous)
                connection.relayed = self._relayed and acceptor is self._by_code
                self._connected = True
                return connection
        return None

    def close(self) -> None:
        if not self._connected:
            close_all(self._direct, self._by_code, self._rendezvous)


class _BusyHost:
    """The guest's transport. It also tells later callers, by every route, that the host is busy."""

    def __init__(self, guest: Acceptor, others: list[Acceptor], rendezvous: "CodeHost | None") -> None:
        self._guest, self._others, self._rendezvous = guest, others, rendezvous
        for other in others:
            other.busy = True
        if rendezvous:
            rendezvous.busy = True

    def send(self, datagram: bytes, to: Address) -> None:
        self._guest.send(datagram, to)

    def receive(self) -> list[tuple[bytes, Address]]:
        for other in self._others:
            other.receive()
        if self._rendezvous and (late := self._rendezvous.poll()):
            late.transport.close()
        return self._guest.receive()

    def close(self) -> None:
        close_all(self._guest, *self._others, self._rendezvous)


def _first_free(bind: str) -> UdpSocket:
    """If all the ports that guests search are taken, any port: the code still works."""
    for port in PORTS:
        with contextlib.suppress(NetError):
            return UdpSocket((bind, port))
    return UdpSocket((bind, 0))


def _is_near(sender: Address) -> bool:
    return not ipaddress.ip_address(sender[0].removeprefix("::ffff:")).is_global
