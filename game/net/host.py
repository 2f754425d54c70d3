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
from game.net.transport import ANY_ADDRESS, Address, UdpSocket, close_all

if TYPE_CHECKING:
    from game.net.rendezvous import CodeHost, Stage

MAX_ROUTES = 4
"""The routes to guests with the code that are kept open. The oldest makes way for a new one."""


class Host:
    """With a `port`, it uses that alone, and anybody who reaches it can join.

    Without one it has a code, and a port that admits only private addresses, for the local network.
    """

    def __init__(self, settings: Online, port: int | None = None, bind: str = ANY_ADDRESS) -> None:
        socket = _first_free(bind) if port is None else UdpSocket((bind, port))
        self.port = socket.port
        self.code = new_code() if port is None else None
        direct = Acceptor(socket, settings.name, admits=lambda sender: not self.code or _is_near(sender))
        self._rendezvous: CodeHost | None = None
        if self.code:
            from game.net import rendezvous  # Its libraries are slow to import.

            self._rendezvous = rendezvous.CodeHost(self.code, settings)
        self._server = _Server(direct, self._rendezvous, settings.name)

    @property
    def stage(self) -> "Stage":
        return self._rendezvous.stage if self._rendezvous else "waiting"

    @property
    def failure(self) -> NetError | None:
        """Why the code does not work, or did not for the last guest. Hosting goes on."""
        return self._rendezvous.failure if self._rendezvous else None

    def poll(self, now: float) -> Connection | None:
        """The first guest's connection, which then owns the sockets. Do not poll again after it."""
        return self._server.serve()

    def close(self) -> None:
        if not self._server.guest:
            self._server.close()


class _Server:
    """Answers on the port and on each route. As the guest's transport, it goes on to refuse the others."""

    def __init__(self, direct: Acceptor, rendezvous: "CodeHost | None", name: str) -> None:
        self._direct, self._rendezvous, self._name = direct, rendezvous, name
        self._routes: dict[Acceptor, bool] = {}
        """Each with whether it is relayed. The guest's is taken out."""
        self.guest: Acceptor | None = None

    def serve(self) -> Connection | None:
        """Answer everybody but the guest. Returns a connection once, when the guest joins."""
        if self._rendezvous and (route := self._rendezvous.poll()):
            if len(self._routes) == MAX_ROUTES:
                (oldest := next(iter(self._routes))).close()
                del self._routes[oldest]
            self._routes[Acceptor(route.transport, self._name, route.secret)] = route.relayed
        for acceptor in self._others():
            acceptor.busy = self.guest is not None
            acceptor.receive()
            if connection := acceptor.connection:
                connection.transport, connection.relayed = self, self._routes.pop(acceptor, False)
                self.guest = acceptor
                if self._rendezvous:
                    self._rendezvous.busy = True
                return connection
        return None

    def send(self, datagram: bytes, to: Address) -> None:
        if self.guest:
            self.guest.send(datagram, to)

    def receive(self) -> list[tuple[bytes, Address]]:
        self.serve()
        return self.guest.receive() if self.guest else []

    def close(self) -> None:
        close_all(self.guest, *self._others(), self._rendezvous)

    def _others(self) -> list[Acceptor]:
        return [each for each in (self._direct, *self._routes) if each is not self.guest]


def _first_free(bind: str) -> UdpSocket:
    """If all the ports that guests search are taken, any port: the code still works."""
    for port in PORTS:
        with contextlib.suppress(NetError):
            return UdpSocket((bind, port))
    return UdpSocket((bind, 0))


def _is_near(sender: Address) -> bool:
    return not ipaddress.ip_address(sender[0].removeprefix("::ffff:")).is_global
