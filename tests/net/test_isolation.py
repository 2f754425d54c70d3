"""The tests' own guard and network. Whatever should be refused is tried only where there is no link out."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys

import pytest

from game.files.settings import Online
from game.net.servers import STUN_PORT, mailbox_address, parse_address
from tests.support.guard.network_guard import may_reach, may_resolve, take_refusals
from tests.support.network import ADDRESS, ROOT, isolated_network

HIDDEN_ATTEMPT = """
import contextlib, socket
def test_it():
    with contextlib.suppress(OSError):
        socket.getaddrinfo("mailbox.invalid", 80)
"""


@pytest.fixture(scope="module")
def network():
    with isolated_network(mailbox=False) as isolated:
        yield isolated


@pytest.mark.parametrize("isolated", [False, True])
def test_the_default_services_are_never_allowed(isolated):
    for host, _ in (mailbox_address(Online().mailbox), parse_address(Online().stun, STUN_PORT)):
        assert not may_resolve(host) and not may_reach(host, isolated)


def test_only_an_isolated_network_has_more_than_loopback():
    loopback, nearby = ["127.0.0.1", "::1", "::ffff:127.0.0.1", "localhost"], [ADDRESS, "255.255.255.255"]
    hosts = [*loopback, *nearby, "192.0.2.1", "2001:db8::1", "::ffff:192.0.2.1"]
    assert [host for host in hosts if may_reach(host, isolated=False)] == loopback
    assert [host for host in hosts if may_reach(host, isolated=True)] == loopback + nearby


def try_every_way_out():
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        for host in ("192.0.2.1", "mailbox.invalid"):
            for call, *arguments in (
                (sender.connect, (host, 9)),
                (sender.sendto, b"", (host, 9)),
                (sender.sendmsg, [b""], [], 0, (host, 9)),
                (socket.gethostbyaddr, host),
            ):
                with pytest.raises(PermissionError, match="tests may not"):
                    call(*arguments)
    with pytest.raises(PermissionError, match="tests may not"):
        socket.gethostbyname("mailbox.invalid")


def test_a_subprocess_is_stopped_and_recorded(network):
    network.call(try_every_way_out)
    assert len(take_refusals()) == 9


def test_a_subprocess_with_its_own_environment_is_guarded(network):
    network.run(sys.executable, "-c", f"{HIDDEN_ATTEMPT}test_it()", env={"PYTHONPATH": str(ROOT)})
    assert take_refusals() == ["socket.getaddrinfo 'mailbox.invalid'"]


def test_a_test_that_hides_the_error_still_fails(network, tmp_path):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_hidden.py").write_text(HIDDEN_ATTEMPT, encoding="utf-8")
    # Without the inherited guard, so that only the one in conftest.py can catch it.
    command = [
        *network.prefix,
        "env",
        f"PYTHONPATH={ROOT}",
        sys.executable,
        "-m",
        "pytest",
        "--basetemp=inner",
    ]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 1
    assert "another machine: socket.getaddrinfo 'mailbox.invalid'" in ran.stdout


def broadcast():
    with contextlib.closing(socket.socket(type=socket.SOCK_DGRAM)) as endpoint:
        endpoint.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, True)
        endpoint.bind(("", 5000))
        endpoint.sendto(b"", ("255.255.255.255", 5000))
        print(endpoint.recvfrom(1)[1][0], *sorted(name for _, name in socket.if_nameindex()))


def test_the_network_has_broadcasts_and_only_its_own_links(network):
    assert network.call(broadcast).split() == [ADDRESS, "lan", "lo", "unused"]


def test_the_network_reaches_an_x_server(network, display):
    assert "Width" in network.run("xwininfo", "-root", env=os.environ | {"DISPLAY": display})
