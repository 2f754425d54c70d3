"""Keeps the tests, and every Python process that they start, from reaching any other machine.

A refused call raises before it happens. It is also written to a log, since the game handles network errors.
"""

import functools
import ipaddress
import os
import socket
import sys
from pathlib import Path

LOG = "NAVICELLE_TEST_REFUSALS"
"""The variable that holds the log's path."""
NAMESPACE = "NAVICELLE_TEST_NAMESPACE"
"""The variable that identifies the isolated network in which a process was started."""
SUBNET = ipaddress.ip_network("198.51.100.0/24")
"""The addresses of that network."""

_FOLDER = str(Path(__file__).parent)
_OWN_NAMESPACE = Path("/proc/thread-self/ns/net")
_BROADCAST = ipaddress.ip_address("255.255.255.255")
_ALIASES = {None: "0.0.0.0", "": "0.0.0.0", "localhost": "127.0.0.1", "<broadcast>": "255.255.255.255"}
_log = os.environ.get(LOG)


def may_reach(host, isolated):
    address = _numeric(host)
    if address is None:
        return False
    nearby = address == _BROADCAST or address in SUBNET
    return address.is_loopback or address.is_unspecified or (isolated and nearby)


def may_resolve(host):
    """Only what needs no name server."""
    return _numeric(host) is not None


def install():
    sys.addaudithook(_audit)
    for method in ("bind", "connect", "connect_ex", "sendto", "sendmsg"):
        setattr(socket.socket, method, _refusing_names(getattr(socket.socket, method)))


def log_to(path):
    global _log
    _log = os.environ[LOG] = path
    _pass_on(os.environ)


def take_refusals():
    """What has been refused since the last call."""
    with Path(_log).open("r+", encoding="utf-8") as log:
        refusals = log.read().splitlines()
        log.truncate(0)
    return refusals


def _audit(event, arguments):
    match event:
        case "socket.connect" | "socket.sendto" | "socket.sendmsg":
            sender, address = arguments
            if address and _is_internet(sender) and not may_reach(address[0], _is_isolated()):
                _refuse(event, address[0])
        case "socket.getaddrinfo" | "socket.gethostbyname" if not may_resolve(arguments[0]):
            _refuse(event, arguments[0])
        case "socket.gethostbyaddr" if not may_reach(arguments[0], isolated=False):
            _refuse(event, arguments[0])
        case "socket.getnameinfo" if not may_reach(arguments[0][0], isolated=False):
            _refuse(event, arguments[0][0])
        case "subprocess.Popen" if _log:  # A test may give a process an environment of its own.
            _pass_on(os.environ if arguments[3] is None else arguments[3])


def _refusing_names(method):
    """A socket's methods look a name up before they raise their audit event."""

    @functools.wraps(method)
    def checked(self, *arguments):
        address = arguments[-1] if arguments else None
        named = isinstance(address, tuple) and len(address) > 1 and isinstance(address[1], int)
        if named and _is_internet(self) and not may_resolve(address[0]):
            _refuse(f"socket.{method.__name__}", address[0])
        return method(self, *arguments)

    return checked


def _pass_on(environment):
    path = environment.get("PYTHONPATH", "")
    if _FOLDER not in path.split(os.pathsep):
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, (_FOLDER, path)))
    environment[LOG] = _log


def _refuse(call, host):
    if _log:
        with Path(_log).open("a", encoding="utf-8") as log:
            log.write(f"{call} {host!r}\n")
    raise PermissionError(f"tests may not reach {host!r}")


def _numeric(host):
    host = host.decode(errors="replace") if isinstance(host, bytes | bytearray) else host
    try:
        address = ipaddress.ip_address(_ALIASES.get(host, host))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_internet(endpoint):
    return endpoint.family in (socket.AF_INET, socket.AF_INET6)


def _is_isolated():
    return NAMESPACE in os.environ and os.environ[NAMESPACE] == str(_OWN_NAMESPACE.readlink())
