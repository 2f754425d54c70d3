"""Finds a path through the two players' routers with ICE, and carries datagrams on it."""

import asyncio
import contextlib
import ipaddress
from collections import deque

import aioice
from aioice.candidate import candidate_foundation, candidate_priority
from aioice.ice import StunProtocol
from aioice.stun import Message

from game.files.settings import Online
from game.net.event_loop import PumpedLoop
from game.net.servers import STUN_PORT, parse_address
from game.net.signalling import MAX_CANDIDATES, Endpoint, Offer
from game.net.transport import MAX_DATAGRAM, MAX_DATAGRAMS_PER_POLL, Address
from game.net.tuning import TIMEOUTS

COMPONENT = 1
MAX_IPV4, MAX_IPV6 = 8, 4
"""The local addresses that are used. Every pair of a local and a remote one takes 20 ms to check."""
MAX_LEARNED = 2 * MAX_CANDIDATES
"""Remote candidates in all, with those that are learned from the other side's checks."""


def is_usable(host: str) -> bool:
    """Whether it is a numeric address at which another machine could be."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    special = address.is_loopback or address.is_unspecified or address.is_multicast or address.is_reserved
    return not (special or address.is_link_local or getattr(address, "ipv4_mapped", None))


class Agent(aioice.Connection):
    """One try at a path. With a relay on offer ICE may pick it needlessly, so the first try has none."""

    def __init__(self, servers: Online, *, controlling: bool, relay: bool) -> None:
        super().__init__(
            ice_controlling=controlling,
            stun_server=_server(servers.stun),
            turn_server=_server(servers.turn) if relay else None,
            turn_username=servers.turn_user,
            turn_password=servers.turn_password,
        )
        self.inbox: deque[bytes] = deque(maxlen=MAX_DATAGRAMS_PER_POLL)

    async def offer(self) -> Offer:
        with contextlib.suppress(OSError):  # The system would not list its addresses.
            await self.gather_candidates()
        found = (Endpoint(each.type, each.host, each.port) for each in self.local_candidates)  # type: ignore[arg-type]
        return Offer(self.local_username, self.local_password, list(found))

    async def reach(self, offer: Offer, seconds: float) -> bool:
        """Whether a path to the maker of `offer` was found in time."""
        self.remote_username, self.remote_password = offer.username, offer.password
        for endpoint in offer.candidates:
            if is_usable(endpoint.host):
                await self.add_remote_candidate(_candidate(endpoint))
        # The end of the candidates is not signalled: the other side's checks may still reveal one.
        try:
            await asyncio.wait_for(self.connect(), seconds)
        except (TimeoutError, ConnectionError):
            return False
        return True

    @property
    def path(self) -> aioice.CandidatePairStats | None:
        return next((pair for pair in self.get_statistics() if pair.selected), None)

    @property
    def relayed(self) -> bool:
        path = self.path
        return path is not None and "relay" in (path.local_candidate.type, path.remote_candidate.type)

    @property
    def silent_servers(self) -> str:
        """Which of this side's servers gave no candidate, as the detail of a failure."""
        found = {candidate.type for candidate in self.local_candidates}
        if self.turn_server and "relay" not in found:
            return "online.turn did not answer, or refused the user and password"
        return "online.stun did not answer" if self.stun_server and "srflx" not in found else ""

    # The rest overrides aioice, to limit what it waits for and what it keeps.

    async def get_component_candidates(
        self, component: int, addresses: list[str], timeout: float = 0
    ) -> list[aioice.Candidate]:
        usable = list(filter(is_usable, dict.fromkeys(addresses)))
        ipv4, ipv6 = [each for each in usable if ":" not in each], [each for each in usable if ":" in each]
        timeout = TIMEOUTS.gather_relay if self.turn_server else TIMEOUTS.gather
        return await super().get_component_candidates(component, ipv4[:MAX_IPV4] + ipv6[:MAX_IPV6], timeout)  # type: ignore[arg-type]

    def check_incoming(self, message: Message, addr: Address, protocol: StunProtocol) -> None:
        if "PRIORITY" in message.attributes and len(self.remote_candidates) < MAX_LEARNED:
            super().check_incoming(message, addr, protocol)

    def data_received(self, data: bytes, component: int) -> None:
        if len(data) <= MAX_DATAGRAM:
            self.inbox.append(data)


class IceTransport:
    """A `Transport` to one `peer`, whose address stays the same even if ICE moves to a better path."""

    def __init__(self, loop: PumpedLoop, agent: Agent, peer: Address) -> None:
        self._loop, self._agent, self._peer, self._open = loop, agent, peer, True
        loop.retain()

    def send(self, datagram: bytes, to: Address) -> None:
        if self._open and to == self._peer:
            self._loop.start(self._send(datagram))  # A relay can be written to only from inside the loop.
            self._loop.pump()

    def receive(self) -> list[tuple[bytes, Address]]:
        if not self._open:
            return []
        self._loop.pump()
        received = [(datagram, self._peer) for datagram in self._agent.inbox]
        self._agent.inbox.clear()
        return received

    def close(self) -> None:
        if self._open:
            self._open = False
            self._loop.start(self._agent.close())
            self._loop.release()

    async def _send(self, datagram: bytes) -> None:
        with contextlib.suppress(ConnectionError):  # ICE has given up on a silent peer.
            await self._agent.send(datagram)


def _server(setting: str) -> Address | None:
    return parse_address(setting, STUN_PORT) if setting.strip() else None


def _candidate(endpoint: Endpoint) -> aioice.Candidate:
    foundation = candidate_foundation(endpoint.type, "udp", endpoint.host)
    priority = candidate_priority(COMPONENT, endpoint.type)
    return aioice.Candidate(
        foundation, COMPONENT, "udp", priority, endpoint.host, endpoint.port, endpoint.type
    )
