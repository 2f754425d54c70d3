"""Reaches a host, by its code or by its address."""

import socket
import threading
from typing import TYPE_CHECKING, Literal

from game.files.settings import DEFAULT_PORT, Online
from game.net.codes import parse_code
from game.net.connection import Connection
from game.net.errors import NetError
from game.net.handshake import Caller
from game.net.servers import parse_address
from game.net.transport import ANY_ADDRESS, Address, Transport, UdpSocket, close_all
from game.net.tuning import TUNING

if TYPE_CHECKING:
    from game.net.rendezvous import CodeGuest, Stage


def parse_target(text: str, usual_port: int = DEFAULT_PORT) -> str | Address:
    """An address if the text has a colon or a dot, and otherwise a code. Raises `NetError`."""
    if ":" in text or "." in text:
        return parse_address(text, usual_port)
    if code := parse_code(text):
        return code
    raise NetError("wrong-code")


class Guest:
    """`target` is a code or `ADDRESS:PORT`. Every failure, a bad target too, is raised by `poll`."""

    def __init__(self, target: str, settings: Online) -> None:
        self._target, self._settings = target, settings
        self._rendezvous: CodeGuest | None = None
        self._lookup: _Lookup | None = None
        self._transport: Transport | None = None
        self._caller: Caller | None = None
        self._deadline = float("inf")
        self._relayed = False

    @property
    def stage(self) -> "Stage | Literal['calling']":
        return self._rendezvous.stage if self._rendezvous else "calling"

    def poll(self, now: float) -> Connection | None:
        """The connection then owns the socket. Do not poll again after it, or after a `NetError`."""
        try:
            return self._poll(now)
        except NetError:
            self.close()
            raise

    def close(self) -> None:
        close_all(self._transport, self._rendezvous)
        self._transport = self._rendezvous = None

    def _poll(self, now: float) -> Connection | None:
        if not (self._rendezvous or self._lookup):
            self._begin(now)
        if not self._caller:
            self._find_host(now)
        if self._caller and (connection := self._caller.poll(now)):
            connection.relayed, self._transport = self._relayed, None
            self.close()
            return connection
        if now > self._deadline:
            raise NetError("no-path") if self._rendezvous else NetError("no-answer", self._target)
        return None

    def _begin(self, now: float) -> None:
        target = parse_target(self._target, self._settings.port)
        if isinstance(target, str):
            from game.net import rendezvous  # Its libraries are slow to import.

            self._rendezvous = rendezvous.CodeGuest(target, self._settings)
        else:
            self._lookup, self._deadline = _Lookup(target), now + TUNING.connecting.call_seconds

    def _find_host(self, now: float) -> None:
        if self._rendezvous and (route := self._rendezvous.poll()):
            self._transport, self._relayed = route.transport, route.relayed
            self._caller = Caller(route.transport, route.peer, route.secret)
            self._deadline = now + TUNING.connecting.call_seconds
        elif self._lookup and not self._lookup.is_alive():
            if not (host := self._lookup.found):
                raise NetError("bad-address", self._target)
            self._transport = UdpSocket(("::" if ":" in host[0] else ANY_ADDRESS, 0))
            self._caller = Caller(self._transport, host)


class _Lookup(threading.Thread):
    """Resolves a name, which can take seconds. IPv4 goes first, because a host listens there by default."""

    def __init__(self, address: Address) -> None:
        super().__init__(daemon=True)
        self._address = address
        self.found: Address | None = None
        self.start()

    def run(self) -> None:
        try:
            entries = socket.getaddrinfo(*self._address, type=socket.SOCK_DGRAM)
        except (OSError, ValueError):
            return
        self.found = str(min(entries, key=lambda entry: entry[0] != socket.AF_INET)[4][0]), self._address[1]
