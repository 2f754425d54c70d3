"""One guest's attempt to join, from the agreed key to a route. It is the same on both sides."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from game.files.settings import Online
from game.net.errors import NetError
from game.net.event_loop import PumpedLoop
from game.net.ice import Agent, IceTransport
from game.net.mailbox import Letter
from game.net.signalling import Conversation, M, Outcome, Ready
from game.net.transport import Address, Transport
from game.net.tuning import TIMEOUTS

Stage = Literal["mailbox", "waiting", "direct", "relay"]


class Route(NamedTuple):
    transport: Transport
    """It works until its own `close`."""
    peer: Address
    """What `receive` reports, and what `send` must be given."""
    secret: bytes
    """32 bytes that only the two sides know."""
    relayed: bool


class Attempt:
    def __init__(
        self,
        loop: PumpedLoop,
        servers: Online,
        conversation: Conversation,
        receive: Callable[[], Awaitable[Letter]],
    ) -> None:
        self._loop, self._servers, self._conversation, self._receive = loop, servers, conversation, receive
        self.stage: Stage = "waiting"

    async def find_route(self) -> Route:
        has_relay = bool(self._servers.turn.strip())
        can_relay = (await self._exchange(Ready(has_relay))).has_relay or has_relay
        if can_relay:
            try:
                return await self._try("direct", TIMEOUTS.direct)
            except NetError as error:
                if error.reason != "no-path":
                    raise
        return await self._try("relay" if can_relay else "direct", TIMEOUTS.last_try)

    async def _try(self, stage: Stage, seconds: float) -> Route:
        """Candidates are gathered only now, so that the routers' mappings for them are fresh."""
        self.stage = stage
        agent = Agent(self._servers, controlling=self._conversation.side == "host", relay=stage == "relay")
        try:
            connected = await agent.reach(await self._exchange(await agent.offer()), seconds)
            ours = Outcome(connected, agent.relayed)
            theirs = await self._exchange(ours)
            if not (ours.connected and theirs.connected and (path := agent.path)):
                raise NetError("no-path", agent.silent_servers)
        except BaseException:
            self._loop.start(agent.close())  # Not awaited: a relay may be slow to answer.
            raise
        peer = path.remote_candidate.host, path.remote_candidate.port
        transport = IceTransport(self._loop, agent, peer)
        return Route(transport, peer, self._conversation.secret, ours.relayed or theirs.relayed)

    async def _exchange(self, ours: M) -> M:
        """Sends a message, and returns the other side's of the same type."""
        self._conversation.next_turn()
        try:
            async with asyncio.timeout(TIMEOUTS.reply):
                await self._conversation.send(ours)
                while not isinstance(theirs := self._conversation.read(await self._receive()), type(ours)):
                    pass
        except TimeoutError:
            raise NetError("lost") from None
        return theirs
