"""Joining by code: the two sides meet in a mailbox that the code names, and find a route to each other.

Importing this loads the online libraries. Only the look-up of a server's name leaves the calling thread.
"""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections import deque
from typing import get_args

from game.files.settings import Online
from game.net.attempt import Attempt, Route, Stage
from game.net.errors import NetError
from game.net.event_loop import PumpedLoop
from game.net.mailbox import Letter, Mailbox, open_mailbox
from game.net.servers import Setting, check_setting
from game.net.signalling import PROTOCOL, Conversation, Hello, Refusal, Welcome, mailbox_name
from game.net.tuning import TIMEOUTS

__all__ = ["CodeGuest", "CodeHost", "Route", "Stage"]

MAX_ATTEMPTS = 4
"""Guests that a host deals with at once. Another is told that the host is busy."""
MAX_UNREAD = 16
"""Letters that wait for one attempt. More are dropped."""


class _Rendezvous(ABC):
    """`code` is as `parse_code` returns it."""

    def __init__(self, code: str, servers: Online) -> None:
        self._code, self._servers = code, servers
        self._loop, self._closed = PumpedLoop(), False
        self._routes: deque[Route] = deque()
        self._attempts: list[Attempt] = []
        self._in_mailbox = False
        self._task = self._loop.start(self._run())

    @property
    def stage(self) -> Stage:
        if self._attempts:
            return self._attempts[-1].stage
        return "waiting" if self._in_mailbox else "mailbox"

    def close(self) -> None:
        """A route that `poll` has returned stays open."""
        if not self._closed:
            self._closed = True
            self._task.cancel()
            self._loop.pump()
            while self._routes:
                self._routes.pop().transport.close()
            self._loop.release()

    @abstractmethod
    async def _run(self) -> None:
        """This side's work in the mailbox. It adds to `_routes`."""

    def _check_settings(self) -> None:
        for setting in get_args(Setting):
            check_setting(setting, getattr(self._servers, setting))


class CodeHost(_Rendezvous):
    """Waits for guests until it is closed, and connects to the mailbox again whenever it loses it."""

    busy = False
    """While it is set, a new guest is refused."""
    failure: NetError | None = None
    """Why nobody can join by code, or else why the last guest found no path."""

    def poll(self) -> Route | None:
        """The route to a new guest, once."""
        self._loop.pump()
        if self.busy and self.failure and self.failure.reason == "no-path":
            self.failure = None
        return self._routes.popleft() if self._routes else None

    async def _run(self) -> None:
        try:
            self._check_settings()
        except NetError as error:
            self.failure = error
            return
        pause = TIMEOUTS.first_retry
        while True:
            began = self._loop.time()
            try:
                async with open_mailbox(self._servers.mailbox, mailbox_name(self._code), "host") as mailbox:
                    self._in_mailbox, self.failure = True, None
                    await self._serve(mailbox)
            except NetError as error:
                self._in_mailbox, self.failure = False, error
            if self._loop.time() - began > TIMEOUTS.last_retry:  # The connection was good while it lasted.
                pause = TIMEOUTS.first_retry
            await asyncio.sleep(pause)
            pause = min(2 * pause, TIMEOUTS.last_retry)

    async def _serve(self, mailbox: Mailbox) -> None:
        guests: dict[str, tuple[asyncio.Task[None], asyncio.Queue[Letter]]] = {}
        try:
            while True:
                letter = await mailbox.receive()
                guests = {phase: guest for phase, guest in guests.items() if not guest[0].done()}
                if letter.phase in guests:
                    if not (inbox := guests[letter.phase][1]).full():
                        inbox.put_nowait(letter)
                    continue
                conversation = Conversation(self._code, "host", letter.phase, mailbox.send)
                if not isinstance(hello := conversation.read(letter), Hello):
                    continue
                if hello.protocol != PROTOCOL:
                    await conversation.send(Refusal("version"))
                elif self.busy or len(guests) + len(self._routes) >= MAX_ATTEMPTS:
                    await conversation.send(Refusal("busy"))
                else:
                    inbox = asyncio.Queue(MAX_UNREAD)
                    guests[letter.phase] = self._loop.start(self._admit(conversation, hello, inbox)), inbox
        finally:
            for task, _ in guests.values():
                task.cancel()

    async def _admit(self, conversation: Conversation, hello: Hello, inbox: asyncio.Queue[Letter]) -> None:
        attempt = Attempt(self._loop, self._servers, conversation, inbox.get)
        self._attempts.append(attempt)
        self.failure = None
        try:
            await conversation.send(Welcome(conversation.public_key))
            conversation.agree(hello.key)
            self._routes.append(await attempt.find_route())
            self.failure = None
        except NetError as error:
            if error.reason == "no-path":  # A guest who gives up is no failure of the host's.
                self.failure = error
        finally:
            self._attempts.remove(attempt)


class CodeGuest(_Rendezvous):
    """Makes one attempt to join."""

    def poll(self) -> Route | None:
        """The route to the host, once. Raises `NetError` if the attempt has failed."""
        self._loop.pump()
        if self._closed or not self._task.done():
            return None
        self._task.result()
        return self._routes.popleft() if self._routes else None

    async def _run(self) -> None:
        self._check_settings()
        async with open_mailbox(self._servers.mailbox, mailbox_name(self._code), "guest") as mailbox:
            self._in_mailbox = True
            conversation = Conversation(self._code, "guest", secrets.token_hex(16), mailbox.send)
            conversation.agree((await _greet(conversation, mailbox)).key)
            self._attempts.append(Attempt(self._loop, self._servers, conversation, mailbox.receive))
            self._routes.append(await self._attempts[0].find_route())
            await mailbox.flush()  # The host still needs this side's last message.


async def _greet(conversation: Conversation, mailbox: Mailbox) -> Welcome:
    """The greeting is repeated, since a host that has only just opened the mailbox skips what was in it."""
    for _ in range(round(TIMEOUTS.wrong_code / TIMEOUTS.hello)):
        await conversation.send(Hello(PROTOCOL, conversation.public_key))
        try:
            async with asyncio.timeout(TIMEOUTS.hello):
                while not isinstance(answer := conversation.read(await mailbox.receive()), Welcome | Refusal):
                    pass
        except TimeoutError:
            continue
        if isinstance(answer, Refusal):
            raise NetError(answer.reason)
        return answer
    raise NetError("wrong-code")
