"""A client for a Magic Wormhole mailbox server, which passes letters between two sides and is not trusted."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Iterator
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from game.net.errors import NetError
from game.net.servers import mailbox_address
from game.net.tuning import TIMEOUTS

Side = Literal["host", "guest"]
"""All guests share one name, since the server closes a mailbox to everyone once a third side opens it."""

APP_ID = "navicelle/rendezvous"
MAX_BODY, MAX_FRAME = 2048, 8192
"""Bytes in a letter, and in a message from the server."""
MAX_READ, READ_PAUSE = 4096, 0.01
"""The bytes that are read at once, and the seconds of rest after so many."""
MAX_RECEIVED = 512 * 1024
"""Bytes in one connection. A guest's attempt takes about 5,000."""
MAX_ERROR = 200
NEXT_ADDRESS_DELAY = 0.25
"""Seconds before the server's next address is tried as well, as RFC 8305 advises."""

_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())  # Or websockets would print its errors, which become a NetError.


class Letter(NamedTuple):
    phase: str
    """The protocol's word for a label that the sender chooses."""
    body: bytes


class _Welcome(Struct):
    error: str = ""


class Frame(Struct):
    """The fields that are used, of every type of message that the server sends."""

    type: str
    side: str = ""
    phase: Annotated[str, Meta(max_length=64)] = ""
    body: Annotated[str, Meta(max_length=2 * MAX_BODY, pattern=r"\A(?:[0-9a-f]{2})*\Z")] = ""
    error: str = ""
    welcome: _Welcome | None = None


def read_frame(data: str | bytes) -> Frame | None:
    """None for junk. Raises `NetError` if the server reports an error."""
    try:
        frame = msgspec.json.decode(data, type=Frame)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None
    if error := frame.error or (frame.welcome.error if frame.welcome else ""):
        raise NetError("mailbox-down", _printable(error))
    return frame


class Mailbox:
    """Its methods raise `NetError` once the connection is lost."""

    def __init__(self, connection: ClientConnection, side: Side) -> None:
        self._connection, self._side = connection, side

    async def send(self, letter: Letter) -> None:
        await self._command("add", phase=letter.phase, body=letter.body.hex())

    async def receive(self) -> Letter:
        """The other side's next letter."""
        while (frame := await self._next("message")).side == self._side:
            pass
        return Letter(frame.phase, bytes.fromhex(frame.body))

    async def flush(self) -> None:
        """Waits until the server has read all that was sent, or is gone."""
        with contextlib.suppress(NetError), _as_mailbox_down():
            await asyncio.wait_for(await self._connection.ping(), TIMEOUTS.mailbox)

    async def open(self, name: str) -> None:
        """The server first repeats every old letter. They come before the pong, and are skipped."""
        await self._next("welcome")
        await self._command("bind", appid=APP_ID, side=self._side)
        await self._command("open", mailbox=name)
        await self._command("ping", ping=0)
        await self._next("pong")

    async def leave(self) -> None:
        """Lets the server delete the mailbox once the other side has left too."""
        with contextlib.suppress(NetError):
            await self._command("close", mood="happy")

    async def _command(self, kind: str, **fields: object) -> None:
        with _as_mailbox_down():
            await self._connection.send(msgspec.json.encode({"type": kind, **fields}), text=True)

    async def _next(self, kind: str) -> Frame:
        try:
            with _as_mailbox_down():
                while not (frame := read_frame(await self._connection.recv())) or frame.type != kind:
                    pass
        except NetError:
            # No `leave` must follow: if a host left and came back, the next guest would delete its mailbox.
            self._connection.transport.abort()
            raise
        return frame


@contextlib.asynccontextmanager
async def open_mailbox(url: str, name: str, side: Side) -> AsyncIterator[Mailbox]:
    if not (address := mailbox_address(url)):
        raise NetError("mailbox-down", "online.mailbox is not set")
    with contextlib.ExitStack() as cleanup:
        with _as_mailbox_down():
            async with asyncio.timeout(TIMEOUTS.mailbox):
                connection = await _connect(url.strip(), *address)
                cleanup.callback(connection.transport.abort)  # A closing handshake would have to be awaited.
                mailbox = Mailbox(connection, side)
                await mailbox.open(name)
        try:
            yield mailbox
        finally:
            await mailbox.leave()


def _connect(url: str, host: str, port: int) -> connect:
    return connect(
        url,
        host=host,  # Naming the server forbids a redirection to another.
        port=port,
        proxy=None,
        happy_eyeballs_delay=NEXT_ADDRESS_DELAY,
        compression=None,
        user_agent_header=None,
        open_timeout=None,
        ping_interval=TIMEOUTS.keep_alive,
        ping_timeout=TIMEOUTS.keep_alive,
        close_timeout=0,
        max_size=MAX_FRAME,
        max_queue=None,  # `MAX_RECEIVED` limits it.
        logger=_LOG,
        create_connection=_LimitedConnection,
    )


class _LimitedConnection(ClientConnection):
    """Keeps a server that floods from holding up a frame or filling the memory."""

    _received = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        transport.max_size = MAX_READ  # type: ignore[attr-defined]

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > MAX_RECEIVED:
            self.transport.abort()
            return
        super().data_received(data)
        if len(data) >= MAX_READ:
            self.transport.pause_reading()
            self.loop.call_later(READ_PAUSE, self.transport.resume_reading)


@contextlib.contextmanager
def _as_mailbox_down() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, WebSocketException) as error:  # A refused redirection is a ValueError.
        raise NetError("mailbox-down", _printable(str(error)) or "timed out") from error


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text[:MAX_ERROR]))
