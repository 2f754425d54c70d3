"""Lists the hosts on the local network, by broadcasting the handshake's hello."""

import ipaddress
import secrets
from typing import NamedTuple

import ifaddr

from game.files.settings import DEFAULT_PORT
from game.net import greetings
from game.net.greetings import NONCE_BYTES, VERSION, Hello, Offer
from game.net.servers import address_text
from game.net.transport import ANY_ADDRESS, UdpSocket
from game.net.tuning import TUNING

PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 4)
"""A host with a code takes the first of these that is free."""
MAX_HOSTS = 16


class ListedHost(NamedTuple):
    name: str
    address: str
    """`ADDRESS:PORT`."""
    busy: bool
    compatible: bool


class Discovery:
    """It also searches `own_port`, since friends may have agreed on one."""

    def __init__(self, own_port: int = DEFAULT_PORT) -> None:
        self._socket = UdpSocket((ANY_ADDRESS, 0), broadcast=True)
        self._targets = [(address, port) for address in broadcast_addresses() for port in {*PORTS, own_port}]
        self._hello = Hello(secrets.token_bytes(NONCE_BYTES))
        self._next_search = float("-inf")
        self._found: dict[bytes, tuple[ListedHost, float]] = {}
        """By public key, since a host may answer from several addresses; with the time of its last answer."""

    @property
    def hosts(self) -> list[ListedHost]:
        """In the order in which they were found."""
        return [host for host, _ in self._found.values()]

    def poll(self, now: float) -> None:
        if now >= self._next_search:
            self._next_search = now + TUNING.connecting.search_seconds
            for target in self._targets:
                self._socket.send(greetings.encode(self._hello), target)
        for datagram, sender in self._socket.receive():
            offer = greetings.decode(datagram)
            if isinstance(offer, Offer) and offer.nonce == self._hello.nonce:
                self._list(offer, address_text(*sender), now)
        oldest = now - TUNING.connecting.listed_seconds
        self._found = {key: (host, seen) for key, (host, seen) in self._found.items() if seen >= oldest}

    def close(self) -> None:
        self._socket.close()

    def _list(self, offer: Offer, address: str, now: float) -> None:
        known = self._found.get(offer.key)
        if (known[0].address == address) if known else len(self._found) < MAX_HOSTS:
            host = ListedHost(greetings.as_text(offer.name), address, offer.busy, offer.version == VERSION)
            self._found[offer.key] = host, now


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, without loopback."""
    return [str(interface.ip) for interface in _interfaces()]


def broadcast_addresses() -> list[str]:
    """One for each network. Windows would send 255.255.255.255 through only one of its adapters."""
    networks = {interface.network for interface in _interfaces()}
    return sorted(str(network.broadcast_address) for network in networks if network.num_addresses > 2)


def _interfaces() -> list[ipaddress.IPv4Interface]:
    addresses = (each for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4)
    interfaces = (ipaddress.IPv4Interface(f"{each.ip}/{each.network_prefix}") for each in addresses)
    # Windows lists unplugged adapters, with link-local addresses. They go last.
    return sorted((each for each in interfaces if not each.is_loopback), key=lambda each: each.is_link_local)
