"""Hosting, joining and discovery with real sockets, on loopback."""

import socket
import time
from contextlib import ExitStack, closing

import pytest

from game.files.settings import Online
from game.net import discovery, greetings, host
from game.net.discovery import MAX_HOSTS, Discovery
from game.net.errors import NetError
from game.net.greetings import Offer
from game.net.guest import Guest
from game.net.host import Host
from game.net.transport import MAX_DATAGRAM, UdpSocket

LOOPBACK = "127.0.0.1"
NO_SERVERS = Online(name="Ada", mailbox="", stun="")


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def search(opened, monkeypatch):
    monkeypatch.setattr(discovery, "broadcast_addresses", lambda: [LOOPBACK])
    monkeypatch.setattr(discovery, "PORTS", ())
    return lambda port: opened(Discovery(port))


def eventually(poll):
    """The first result of `poll(now)`. The game's time passes only slowly, so nothing times out."""
    for turn in range(20_000):
        if result := poll(turn / 5000):
            return result
        time.sleep(0.001)
    raise AssertionError("nothing came")


def connect(waiting, guest):
    ours = []

    def poll(now):
        if not ours and (connection := waiting.poll(now)):
            ours.append(connection)
        for connection in ours:
            connection.send(b"hello")
        return guest.poll(now)

    theirs = eventually(poll)
    return ours[0], theirs


@pytest.mark.parametrize("name", [LOOPBACK, "localhost"])
def test_a_guest_joins_by_address_and_the_next_finds_the_host_busy(name, opened):
    waiting = opened(Host(NO_SERVERS, 0, LOOPBACK))
    target = f" {name}:{waiting.port} "
    ours, theirs = map(opened, connect(waiting, opened(Guest(target, NO_SERVERS))))
    waiting.close()
    theirs.send(b"ready")
    assert (waiting.code, eventually(lambda now: ours.receive())) == (None, [b"ready"])
    late = opened(Guest(target, NO_SERVERS))
    with pytest.raises(NetError, match="busy"):
        eventually(lambda now: ours.receive() or late.poll(now))


def test_a_guest_keeps_calling_one_address_for_ten_seconds(opened):
    silent = opened(UdpSocket((LOOPBACK, 0)))
    guest = opened(Guest(f"{LOOPBACK}:{silent.port}", NO_SERVERS))
    eventually(lambda now: guest.poll(0) or silent.receive())
    guest.poll(9.9)
    assert eventually(lambda now: silent.receive())
    with pytest.raises(NetError, match="does not answer"):
        guest.poll(10.1)


def test_a_name_that_does_not_resolve_and_a_taken_port_are_explained(opened, monkeypatch):
    taken = opened(UdpSocket((LOOPBACK, 0)))
    with pytest.raises(NetError, match=f"cannot be opened.*{taken.port}"):
        Host(NO_SERVERS, taken.port, LOOPBACK)

    def fail(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", fail)
    with pytest.raises(NetError, match="not found"):
        eventually(opened(Guest("nowhere.invalid:1", NO_SERVERS)).poll)


def test_a_long_datagram_is_dropped(opened):
    sender, receiver = (opened(UdpSocket((LOOPBACK, 0))) for _ in range(2))
    for length in (MAX_DATAGRAM + 1, 9000, MAX_DATAGRAM):
        sender.send(bytes(length), (LOOPBACK, receiver.port))
    assert eventually(lambda now: receiver.receive()) == [(bytes(MAX_DATAGRAM), (LOOPBACK, sender.port))]


def test_a_host_is_listed_by_name_until_it_goes(opened, search):
    waiting = opened(Host(NO_SERVERS, 0, LOOPBACK))
    found = search(waiting.port)
    hosts = eventually(lambda now: found.poll(0) or waiting.poll(0) or found.hosts)
    assert hosts == [("Ada", f"{LOOPBACK}:{waiting.port}", False, True)]
    waiting.close()
    found.poll(4)
    assert found.hosts == []


def test_the_list_is_bounded_and_plain(opened, search):
    liar = opened(UdpSocket((LOOPBACK, 0)))
    found = search(liar.port)
    ((hello, asker),) = eventually(lambda now: found.poll(0) or liar.receive())
    for number in range(3 * MAX_HOSTS):
        offer = Offer(
            greetings.decode(hello).nonce, b"0", True, bytes([number]) * 32, bytes(32), b"\x01\xff\n"
        )
        liar.send(greetings.encode(offer), asker)
    eventually(lambda now: found.poll(0) or len(found.hosts) >= MAX_HOSTS)
    assert found.hosts == [("?\ufffd?", f"{LOOPBACK}:{liar.port}", True, False)] * MAX_HOSTS


@pytest.mark.parametrize(("port", "answered"), [(None, ["192.168.1.9", "100.64.0.1"]), (0, ...)])
def test_a_host_with_a_code_answers_only_private_addresses(port, answered, opened, monkeypatch):
    """The socket is a stand-in, so these addresses are only text."""
    senders, sent = ["192.168.1.9", "100.64.0.1", "11.22.33.44", "::ffff:11.22.33.44", "2a00::1"], []
    hello = greetings.encode(greetings.Hello(bytes(16)))

    class Socket:
        port = 1

        def __init__(self, address):
            self.close = lambda: None

        def receive(self):
            return [(hello, (sender, 9)) for sender in senders]

        def send(self, datagram, to):
            sent.append(to[0])

    monkeypatch.setattr(host, "UdpSocket", Socket)
    opened(Host(NO_SERVERS, port)).poll(0)
    assert sent == (senders if answered is ... else answered)
