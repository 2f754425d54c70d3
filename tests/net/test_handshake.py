"""Who gets a connection, and what everybody else gets."""

import pytest

from game.net import greetings, handshake
from game.net.errors import NetError
from game.net.greetings import Hello, Join
from game.net.handshake import MAX_GREETINGS_PER_POLL, Acceptor, Caller
from tests.support.online import in_match, matches, reasons
from tools.net.line import ADDRESSES, Conditions, Line
from tools.net.pair import Pair

STRANGER = "stranger", 3
HELLO = greetings.encode(Hello(bytes(16)))


def call(line, acceptor, caller):
    """The guest's connection, if three seconds give one."""
    for _ in range(180):
        line.now += 1 / 60
        acceptor.receive()
        if acceptor.connection:
            acceptor.connection.send(b"welcome")
        if connection := caller.poll(line.now):
            return connection
    return None


def answers(acceptor, end, *datagrams, sender=STRANGER):
    end.astray.clear()
    for datagram in datagrams:
        end.deliver(datagram, sender)
    acceptor.receive()
    assert {to for _, to in end.astray} <= {sender}
    return [datagram for datagram, _ in end.astray]


@pytest.mark.parametrize("seed", range(5))
def test_it_survives_loss_and_repeats(seed):
    pair = Pair(Conditions(200, 30, loss=0.4, repeats=0.3, stragglers=0.3), seed)
    pair.until(lambda: len(pair.sessions) == 2 and pair.sessions[1].lobby.names[0], 10)
    assert pair.sessions[1].lobby.names == ["Host", "Guest"]


@pytest.mark.parametrize(("secret", "connects"), [(b"code", True), (b"other", False), (b"", False)])
def test_only_the_holder_of_the_secret_connects(secret, connects):
    line = Line(Conditions(), 0)
    acceptor = Acceptor(line.ends[0], "", b"code")
    connection = call(line, acceptor, Caller(line.ends[1], ADDRESSES[0], secret))
    assert (connection is not None, acceptor.busy) == (connects, connects)


def test_a_second_guest_is_told_that_the_host_is_busy():
    line = Line(Conditions(), 0)
    acceptor = Acceptor(line.ends[0], "")
    first = call(line, acceptor, Caller(line.ends[1], ADDRESSES[0]))
    with pytest.raises(NetError, match="busy"):
        call(line, acceptor, Caller(line.ends[1], ADDRESSES[0]))
    first.send(b"still here")
    assert acceptor.connection.receive() == [b"still here"]


def test_another_version_is_named_and_leaves_the_host_free(monkeypatch):
    line = Line(Conditions(), 0)
    acceptor, caller = Acceptor(line.ends[0], ""), Caller(line.ends[1], ADDRESSES[0])
    caller.poll(0)
    with monkeypatch.context() as patch:
        patch.setattr(handshake, "VERSION", b"9.9/9")
        acceptor.receive()
    with pytest.raises(NetError, match=r"Another version.*9\.9/9"):
        caller.poll(0)
    assert not acceptor.busy


def test_the_hello_and_the_offer_keep_the_layout_that_other_versions_read():
    assert greetings.with_checksum(b"\x81NAVICELLE" + bytes(178)) == HELLO
    fields = b"n" * 16 + b"\x052.0/7".ljust(32, b"\0") + b"\1" + b"k" * 32 + b"c" * 32 + b"\x03Ada".ljust(65)
    offer = greetings.decode(greetings.with_checksum(b"\x82NAVICELLE" + fields))
    assert offer == (b"n" * 16, b"2.0/7", True, b"k" * 32, b"c" * 32, b"Ada")


def test_a_host_sends_no_more_than_it_gets_and_few_answers_at_once():
    end = Line(Conditions(), 0).ends[0]
    acceptor = Acceptor(end, "🚀" * 16)
    assert answers(acceptor, end, b"", b"\x80" * 99, HELLO[:-1], HELLO[:26]) == []
    offers = answers(acceptor, end, *[HELLO] * 100)
    assert [len(offer) for offer in offers] == [len(HELLO)] * MAX_GREETINGS_PER_POLL
    assert greetings.as_text(greetings.decode(offers[0]).name) == "🚀" * 16


def test_a_join_counts_only_from_the_address_that_got_the_offer():
    line = Line(Conditions(), 0)
    acceptor, caller = Acceptor(line.ends[0], ""), Caller(line.ends[1], ADDRESSES[0])
    caller.poll(0)
    acceptor.receive()
    caller.poll(0)
    joins = [each for each, _ in line.ends[0].receive() if isinstance(greetings.decode(each), Join)]
    answers(acceptor, line.ends[0], *joins)
    assert acceptor.connection is None
    answers(acceptor, line.ends[0], *joins, sender=ADDRESSES[1])
    assert acceptor.connection is not None


def test_a_guest_ignores_an_answer_to_a_hello_that_it_did_not_send():
    line = Line(Conditions(), 0)
    caller = Caller(line.ends[1], ADDRESSES[0])
    forged = greetings.Offer(bytes(16), greetings.VERSION, True, bytes(32), bytes(32), b"")
    line.ends[1].deliver(greetings.encode(forged), ADDRESSES[0])
    assert call(line, Acceptor(line.ends[0], ""), caller) is not None


def test_a_third_party_who_sees_everything_cannot_disturb_a_match():
    pair, seen = in_match(), []

    def meddle(sender, datagram):
        seen.append(datagram)
        flipped = datagram[:-1] + bytes([datagram[-1] ^ 1])
        for end in pair.line.ends:
            for copy in (flipped, seen[len(seen) // 2], HELLO):
                end.deliver(copy, STRANGER)
            end.deliver(flipped, ADDRESSES[sender])

    pair.line.watch = meddle
    pair.finish()
    host, guest = matches(pair)
    assert reasons([host, guest]) == [None, None]
    assert host.recorder.replay() == guest.recorder.replay()
    assert all(greetings.decode(datagram).busy for datagram, _ in pair.line.ends[0].astray)
    assert pair.line.ends[0].astray and not pair.line.ends[1].astray
