"""A small internet in network namespaces with no link out: one server, and homes behind NAT routers.

computer --+
           +-- router --+
computer --+            +-- server: mailbox, STUN and TURN
computer ----- router --+
"""

import contextlib
import itertools
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from tests.support.guard.network_guard import SUBNET
from tests.support.network import (
    ADDRESS,
    SERVERS,
    Namespace,
    mailbox_server,
    namespace,
    program,
    server,
)

Nat = Literal["ordinary", "symmetric"]
"""A symmetric NAT picks a new outside port for each destination, so the one that STUN saw is of no use."""

WITH_STUN = replace(SERVERS, stun=f"{ADDRESS}:3478")
WITH_TURN = replace(WITH_STUN, turn=WITH_STUN.stun, turn_user="player", turn_password="secret")
COTURN = [
    *("-n", "--no-cli", "--no-tls", "--no-dtls", "--no-tcp", "--verbose", "--log-file=stdout"),
    *("--pidfile=coturn.pid", "--db=coturn.sqlite", f"--listening-ip={ADDRESS}", "--realm=navicelle"),
    *("--lt-cred-mech", f"--user={WITH_TURN.turn_user}:{WITH_TURN.turn_password}"),
    "--denied-peer-ip=192.168.0.0-192.168.255.255",
]
# A router that let a stray packet in would remember it, and then give the outgoing flow another port.
FIREWALL = """
table ip router {{
    chain outgoing {{ type nat hook postrouting priority srcnat; oifname wan masquerade {ports}; }}
    chain to_router {{ type filter hook input priority filter; iifname wan ct state new drop; }}
    chain to_home {{ type filter hook forward priority filter; iifname wan ct state new drop; }}
}}
"""


class Internet:
    def __init__(self, core: Namespace) -> None:
        self._core, self._numbers = core, itertools.count(2)

    @contextlib.contextmanager
    def home(self, nat: Nat, computers: int = 1) -> Iterator[list[Namespace]]:
        """The computers behind a new router, which has an outside address of its own."""
        number = next(self._numbers)
        inside = f"192.168.{number}"
        with contextlib.ExitStack() as made:
            router, *machines = (made.enter_context(namespace(self._core)) for _ in range(1 + computers))
            _plug(router, "wan", f"{SUBNET[number]}/24", self._core, gateway=ADDRESS)
            _add_switch(router, f"{inside}.1/24")
            router.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
            rules = FIREWALL.format(ports="fully-random" if nat == "symmetric" else "")
            router.run(program("nft"), "--file", "-", input=rules)
            for host, machine in enumerate(machines, 2):
                _plug(machine, "lan", f"{inside}.{host}/24", router, gateway=f"{inside}.1")
            yield machines


@contextlib.contextmanager
def internet() -> Iterator[Internet]:
    with namespace() as core:
        _add_switch(core, f"{ADDRESS}/24")
        core.ip("route add blackhole default")
        coturn = [*core.prefix, "stdbuf", "--output=L", program("turnserver"), *COTURN]
        with mailbox_server(core.prefix), server(coturn, ready="UDP listener opened"):
            yield Internet(core)


def _add_switch(owner: Namespace, address: str) -> None:
    """Left to itself, a bridge takes a port's MAC address, and changes it as ports come and go."""
    owner.ip(
        "link add switch address 02:00:00:00:00:01 type bridge",
        f"address add {address} dev switch",
        "link set switch up",
    )


def _plug(machine: Namespace, link: str, address: str, switch_owner: Namespace, gateway: str) -> None:
    port = f"to{machine.pid}"
    switch_owner.ip(
        f"link add {port} type veth peer name {link} netns {machine.pid}", f"link set {port} master switch up"
    )
    machine.ip(
        f"address add {address} broadcast + dev {link}",
        f"link set {link} up",
        f"route add default via {gateway}",
    )
