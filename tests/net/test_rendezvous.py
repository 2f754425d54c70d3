"""Joining by code, through a real mailbox server. Each test runs in a process in the isolated network."""

import contextlib
import functools
import json
import os
import socket
import threading
import time
from pathlib import Path

import pytest
from msgspec.structs import replace
from websockets.sync.client import connect
from websockets.sync.server import serve

from game.net import rendezvous
from game.net.codes import new_code
from game.net.errors import NetError
from game.net.guest import Guest
from game.net.host import Host
from game.net.ice import Agent
from game.net.mailbox import APP_ID, MAX_FRAME
from game.net.rendezvous import CodeGuest, CodeHost
from game.net.signalling import mailbox_name
from game.net.transport import MAX_DATAGRAM
from game.net.tuning import TIMEOUTS
from tests.support.guard.network_guard import NAMESPACE
from tests.support.network import ADDRESS, PATIENCE, SERVERS, mailbox_server

SPARE_PORT = 4001
ELSEWHERE = replace(SERVERS, mailbox=f"ws://{ADDRESS}:{SPARE_PORT}/v1")


def isolated(scenario):
    """A test that fails if `scenario` does, writes to standard error, or leaves a socket open."""

    def test(network):
        network.call(scenario)

    @functools.wraps(scenario)
    def run():
        before = open_sockets()
        scenario()
        assert open_sockets() == before

    return run if NAMESPACE in os.environ else test  # That process imports this file again.


def open_sockets():
    return sum(path.is_socket() for path in Path("/proc/self/fd").iterdir())


def until(condition, *polled):
    deadline = time.monotonic() + PATIENCE / 2
    while not (result := condition()):
        assert [each.poll() for each in polled] == [None] * len(polled)
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return result


def hosting(code, servers=SERVERS):
    return contextlib.closing(CodeHost(code, servers))


def join(host, code, servers=SERVERS):
    """The host's route and the guest's."""
    routes = {}
    with contextlib.closing(CodeGuest(code, servers)) as guest:

        def both_have_one():
            routes.update({side: route for side in (host, guest) if (route := side.poll())})
            return len(routes) == 2

        until(both_have_one)
        assert (host.poll(), guest.poll()) == (None, None)
    return routes[host], routes[guest]


def admits(host, code, servers=SERVERS):
    for route in join(host, code, servers):
        route.transport.close()


def refusal(code, *polled, servers=SERVERS):
    with contextlib.closing(CodeGuest(code, servers)) as guest, pytest.raises(NetError) as raised:
        until(guest.poll, *polled)
    return raised.value


@contextlib.contextmanager
def fake_mailbox(handler):
    with serve(handler, ADDRESS, SPARE_PORT) as server:
        thread = threading.Thread(target=server.serve_forever)
        thread.start()
        yield
    thread.join()


@isolated
def test_a_route_carries_datagrams_after_the_mailbox_is_left():
    code = new_code()
    with hosting(code) as host:
        assert host.stage == "mailbox"
        ours, theirs = join(host, code)
        assert (host.stage, host.failure) == ("waiting", None)
    assert ours.secret == theirs.secret and len(ours.secret) == 32
    assert not ours.relayed and not theirs.relayed
    assert threading.active_count() == 1

    burst = [b"\x80" + bytes([number]) for number in range(100)] + [b"\x80" * MAX_DATAGRAM]
    for datagram in (*burst, b"\x80" * (MAX_DATAGRAM + 1)):
        ours.transport.send(datagram, ours.peer)
    assert theirs.transport.receive() == [(datagram, theirs.peer) for datagram in burst]

    with socket.socket(type=socket.SOCK_DGRAM) as stranger:
        cut_short_stun = b"\x00\x01\x00\x04" + bytes(16) + b"\x00\x24\x00\x00"
        for junk in (b"\x80 from a stranger", cut_short_stun):
            stranger.sendto(junk, theirs.peer)
    theirs.transport.send(b"\x80 goodbye", theirs.peer)
    theirs.transport.close()
    assert ours.transport.receive() == [(b"\x80 goodbye", ours.peer)]
    ours.transport.close()
    ours.transport.close()
    ours.transport.send(b"\x80 too late", ours.peer)
    assert ours.transport.receive() == []


@isolated
def test_a_code_serves_one_guest_after_another_unless_the_host_is_busy():
    code = new_code()
    with hosting(code) as host:
        first = join(host, code)
        host.busy = True
        assert refusal(code, host).reason == "busy"
        host.busy = False
        second = join(host, code)
    assert first[0].secret != second[0].secret
    for route in (*first, *second):
        route.transport.close()


@isolated
def test_of_three_guests_at_once_one_joins_and_the_others_find_the_host_busy():
    host, connections, reasons = Host(SERVERS), [], []
    until(lambda: host.poll(0) or host.stage == "waiting")
    guests = [Guest(host.code, SERVERS) for _ in range(3)]
    ours = until(lambda: [each.poll(time.monotonic()) for each in guests] and host.poll(0))

    def all_are_answered():
        ours.receive()
        ours.send(b"welcome")
        for guest in list(guests):
            try:
                if not (connection := guest.poll(time.monotonic())):
                    continue
                connections.append(connection)
            except NetError as error:
                reasons.append(error.reason)
            guests.remove(guest)
        return not guests

    until(all_are_answered)
    assert (len(connections), reasons) == (1, ["busy", "busy"])
    for connection in (ours, *connections):
        connection.close()


@isolated
def test_a_wrong_code_and_the_code_of_a_host_who_has_left_find_nobody():
    TIMEOUTS.hello, TIMEOUTS.wrong_code = 0.1, 0.2
    code = new_code()
    with hosting(code) as host:
        until(lambda: host.stage == "waiting", host)
        assert refusal(new_code(), host).reason == "wrong-code"
    assert refusal(code).reason == "wrong-code"


@isolated
def test_a_guest_may_come_just_before_the_host():
    TIMEOUTS.hello = 0.1
    code = new_code()
    with contextlib.closing(CodeGuest(code, SERVERS)) as guest:
        until(lambda: guest.stage == "waiting", guest)
        with hosting(code) as host:
            until(lambda: host.stage == "direct", guest, host)


@isolated
def test_another_version_is_refused():
    hello = rendezvous.Hello
    code = new_code()
    with hosting(code) as host, contextlib.closing(CodeGuest(code, SERVERS)) as guest:
        until(lambda: host.stage == "waiting", host)
        rendezvous.Hello = lambda protocol, key: hello(protocol + 1, key)
        until(lambda: guest.stage == "waiting", guest)
        rendezvous.Hello = hello
        with pytest.raises(NetError, match="Another version"):
            until(guest.poll, host)


@isolated
def test_guests_who_give_up_or_find_no_path_do_not_spoil_the_code():
    usual = replace(TIMEOUTS)
    code = new_code()
    with hosting(code) as host:
        until(lambda: host.stage == "waiting", host)
        with contextlib.closing(CodeGuest(code, SERVERS)) as guest:
            until(lambda: guest.stage == "direct", guest, host)

        TIMEOUTS.direct = TIMEOUTS.last_try = TIMEOUTS.gather_relay = 0.2
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Agent, "request_received", lambda *_: None)  # As behind a firewall.
            error = refusal(code, host, servers=replace(SERVERS, turn=f"{ADDRESS}:9"))
            assert error.reason == "no-path" and "online.turn" in error.detail
            assert until(lambda: host.failure, host).reason == "no-path"

        TIMEOUTS.last_try = usual.last_try
        admits(host, code)
        assert host.failure is None


@isolated
def test_a_guest_notices_a_host_that_goes_silent():
    TIMEOUTS.reply = TIMEOUTS.last_try = 0.2
    code = new_code()
    with hosting(code) as host, contextlib.closing(CodeGuest(code, SERVERS)) as guest:
        until(lambda: host.stage == "waiting", host)
        with pytest.raises(NetError, match="Connection lost"):
            until(lambda: guest.poll() or (host.stage == "waiting" and host.poll()))


@isolated
def test_a_dead_stun_server_leaves_the_local_path():
    TIMEOUTS.gather = 0.1
    code, servers = new_code(), replace(SERVERS, stun=f"{ADDRESS}:9")
    with hosting(code, servers) as host:
        admits(host, code, servers)


@isolated
def test_a_host_outlasts_a_mailbox_that_is_down_and_one_that_drops():
    TIMEOUTS.first_retry = TIMEOUTS.last_retry = 0.05
    code = new_code()
    assert refusal(code, servers=ELSEWHERE).reason == "mailbox-down"
    with hosting(code, ELSEWHERE) as host:
        for _ in range(2):
            assert until(lambda: host.failure, host).reason == "mailbox-down"
            assert host.stage == "mailbox"
            with mailbox_server([], SPARE_PORT):
                until(lambda: not host.failure, host)
                admits(host, code, ELSEWHERE)


@isolated
def test_junk_in_the_mailbox_is_ignored():
    code = new_code()
    with hosting(code) as host, connect(SERVERS.mailbox, proxy=None, max_queue=None) as other:
        until(lambda: host.stage == "waiting", host)
        other.send(json.dumps({"type": "bind", "appid": APP_ID, "side": "guest"}))
        other.send(json.dumps({"type": "open", "mailbox": mailbox_name(code)}))
        for phase, body in [("a", ""), ("a", "xyz"), ("a", "00" * 100), (7, "00"), ("a" * 99, "00" * 3000)]:
            other.send(json.dumps({"type": "add", "phase": phase, "body": body}))
        admits(host, code)


@isolated
def test_a_server_that_refuses_floods_or_says_nothing_is_down():
    def refuses(connection):
        connection.send(json.dumps({"type": "welcome", "welcome": {"error": "Closed\x1b for repairs"}}))

    def floods(connection):
        with contextlib.suppress(Exception):
            for _ in range(1000):
                connection.send(" " * MAX_FRAME)
            refuses(connection)

    TIMEOUTS.mailbox = PATIENCE
    for handler, detail in [(refuses, "Closed for repairs"), (floods, "no close frame")]:
        with fake_mailbox(handler):
            error = refusal(new_code(), servers=ELSEWHERE)
        assert error.reason == "mailbox-down" and detail in error.detail
    TIMEOUTS.mailbox = 0.1
    with socket.create_server((ADDRESS, SPARE_PORT)):
        assert refusal(new_code(), servers=ELSEWHERE).detail == "timed out"


@isolated
def test_closing_at_any_moment_leaves_nothing_behind():
    for polls in range(12):
        code = new_code()
        with hosting(code) as host:
            until(lambda: not polls or host.stage == "waiting", host)  # noqa: B023
            with contextlib.closing(CodeGuest(code, replace(SERVERS, stun=f"{ADDRESS}:9"))) as guest:
                for _ in range(polls):
                    host.poll()
                    guest.poll()
                    time.sleep(0.003)
        assert (host.poll(), guest.poll()) == (None, None)


def exit_while_hosting():
    host = CodeHost(new_code(), SERVERS)
    until(lambda: host.stage == "waiting", host)


def test_the_game_can_exit_quietly_without_closing(network):
    network.call(exit_while_hosting)


@pytest.mark.parametrize(
    ("setting", "text"),
    [("mailbox", "wss://a.invalid/v1"), ("stun", "a.invalid:0"), ("turn", "turn:a.invalid")],
)
def test_a_wrong_setting_is_named(setting, text):
    servers = replace(SERVERS, **{setting: text})
    with hosting(new_code(), servers) as host:
        for error in (until(lambda: host.failure, host), refusal(new_code(), servers=servers)):
            assert error.reason == "bad-server" and error.detail.startswith(f"online.{setting}: ")
