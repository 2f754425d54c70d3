"""Reads the addresses and the server settings that a player types. It looks no name up."""

import ipaddress
import re
from typing import Literal

from game.files.settings import MAX_PORT
from game.language import N_, tr
from game.net.errors import NetError
from game.net.transport import Address

Setting = Literal["mailbox", "stun", "turn"]

STUN_PORT = 3478
"""TURN's too."""
WEBSOCKET_PORT = 80
MAX_HOST_NAME = 253

_ADDRESS = re.compile(r"(?:\[(?P<ipv6>[^\]]*:[^\]]*)\]|(?P<host>[^:\[\]]+))(?::(?P<port>[0-9]{1,5}))?")
_HOST_NAME = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?", re.ASCII)
_MAILBOX = re.compile(r"ws://(?P<address>[^/\s]+)(?:/[\w./~%?=&+-]*)?", re.ASCII | re.IGNORECASE)


def parse_address(text: str, default_port: int) -> Address:
    """`HOST`, `HOST:PORT`, `[IPv6]:PORT` or a bare IPv6 address."""
    if address := _address(text, default_port):
        return address
    raise NetError("bad-address", text.strip()[:MAX_HOST_NAME])


def address_text(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def mailbox_address(url: str) -> Address | None:
    """The server in a `ws://` address, or None if `url` is not one."""
    found = _MAILBOX.fullmatch(url.strip())
    return (
        _address(found["address"], WEBSOCKET_PORT) if found and _ADDRESS.fullmatch(found["address"]) else None
    )


def problem_with(setting: Setting, text: str) -> str | None:
    """What is wrong with a server setting and how to fix it, in the player's language. It may be empty."""
    problem = _problem(setting, text.strip())
    return tr(problem) if problem else None


def check_setting(setting: Setting, text: str) -> None:
    if problem := problem_with(setting, text):
        raise NetError("bad-server", f"online.{setting}: {problem}")


def _problem(setting: Setting, text: str) -> str | None:
    if not text:
        return None
    if setting != "mailbox":
        usable = _address(text, STUN_PORT)
        return None if usable else N_("Write HOST:PORT, with no prefix and a port from 1 to 65535.")
    if text.lower().startswith("wss://"):
        return N_(
            "The game cannot use wss://. Use the server's ws:// address: messages are encrypted anyway."
        )
    return None if mailbox_address(text) else N_("Write ws://HOST:PORT/v1, with a port from 1 to 65535.")


def _address(text: str, default_port: int) -> Address | None:
    text = text.strip()
    if ":" in text and is_numeric(text):
        return text, default_port
    if not (found := _ADDRESS.fullmatch(text)):
        return None
    host, port = found["ipv6"] or found["host"], int(found["port"] or default_port)
    return (host, port) if (is_numeric(host) or _is_host_name(host)) and 1 <= port <= MAX_PORT else None


def is_numeric(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return host.isascii() and host.isprintable()  # An IPv6 address may end in any text, after a `%`.


def _is_host_name(host: str) -> bool:
    """A name that ends in a number is a mistyped IPv4 address, which a resolver might complete."""
    ends_in_number = host.rstrip(".").rpartition(".")[2].isdigit()
    return len(host) <= MAX_HOST_NAME and not ends_in_number and _HOST_NAME.fullmatch(host) is not None
