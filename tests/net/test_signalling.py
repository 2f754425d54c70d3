"""The readers of what comes from the mailbox server, and through it from the other side."""

import asyncio
import contextlib
import json

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.net.errors import NetError
from game.net.ice import is_usable
from game.net.mailbox import MAX_BODY, Letter, read_frame
from game.net.signalling import (
    MAX_CANDIDATES,
    Conversation,
    Endpoint,
    Hello,
    Offer,
    Outcome,
    Ready,
    Refusal,
    Welcome,
    seal,
    unseal,
)

CODE, KEY = "K7QM2XWD9FTA", bytes(range(32))
PLACE = Endpoint("host", "192.0.2.1", 9)
FULLEST = Offer("u" * 64, "p" * 64, [Endpoint("srflx", "f" * 45, 65_535)] * MAX_CANDIDATES)
MESSAGES = [Hello(1, KEY), Welcome(KEY), Refusal("busy"), Ready(True), Outcome(True, False), FULLEST]

values = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.text() | st.text("0af", max_size=5),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["error", "type", "x"]), inner),
    max_leaves=5,
)
frames = st.fixed_dictionaries(
    {"type": st.just("message")},
    optional=dict.fromkeys(["side", "phase", "body", "error", "welcome"], values),
)


def pair(phase="phase", code=CODE):
    """A host, a guest, and the list that their letters go to."""
    letters = []

    async def post(letter):
        letters.append(letter)

    return Conversation(code, "host", phase, post), Conversation(code, "guest", phase, post), letters


@given(st.binary() | frames.map(json.dumps))
@example('{"type": "x", "y": ' + "[" * 8000)
@example(b'{"type": "\xff"}')
@example(json.dumps({"type": "message", "body": "00\n"}))
@example(json.dumps({"type": "message", "body": "00" * (MAX_BODY + 1)}))
def test_a_frame_is_ignored_reported_or_usable(data):
    with contextlib.suppress(NetError):
        if frame := read_frame(data):
            assert bytes.fromhex(frame.body).hex() == frame.body and len(frame.body) <= 2 * MAX_BODY


@given(st.sampled_from(MESSAGES), st.data())
def test_a_message_is_read_only_as_it_was_sealed(message, data):
    body = seal(KEY, "label", msgspec.msgpack.encode(message))
    assert unseal(KEY, "label", body) == message
    place, flip = data.draw(st.integers(0, len(body) - 1)), data.draw(st.integers(1, 255))
    assert unseal(KEY, "label", body[:place]) is None
    assert unseal(KEY, "label", body[:place] + bytes([body[place] ^ flip]) + body[place + 1 :]) is None


@given(st.sampled_from(MESSAGES), st.integers(0, 80), st.integers(0, 3), st.binary(max_size=4))
def test_a_damaged_message_from_someone_with_the_code_is_ignored_or_valid(message, place, cut, inserted):
    plain = msgspec.msgpack.encode(message)
    read = unseal(KEY, "label", seal(KEY, "label", plain[:place] + inserted + plain[place + cut :]))
    assert read is None or type(read) is type(message)


@pytest.mark.parametrize(
    "message",
    [
        Hello(1, KEY[1:]),
        Refusal("desync"),
        Offer("user\n", "password", [PLACE]),
        Offer("user", "password", [PLACE] * (MAX_CANDIDATES + 1)),
        Offer("user", "password", [Endpoint("host", "printer.local", 9)]),
        Offer("user", "password", [Endpoint("host", "fe80::1%eth0", 9)]),
        Offer("user", "password", [Endpoint("host", "192.0.2.1", 65_536)]),
    ],
)
def test_a_message_past_a_limit_is_ignored(message):
    assert unseal(KEY, "label", seal(KEY, "label", msgspec.msgpack.encode(message))) is None


def test_only_addresses_of_other_machines_are_tried():
    good = ["192.0.2.1", "192.168.1.2", "2001:db8::1", "fd00::1"]
    bad = [
        "127.0.0.1",
        "::1",
        "0.0.0.0",
        "224.0.0.1",
        "255.255.255.255",
        "169.254.1.1",
        "::ffff:7f00:1",
        "cafe.de",
    ]
    assert list(filter(is_usable, good + bad)) == good


def test_a_letter_cannot_be_reflected_or_moved_to_another_code_attempt_or_turn():
    host, guest, letters = pair()
    asyncio.run(guest.send(Ready(True)))
    assert host.read(letters[0]) == Ready(True)
    host.next_turn()
    for reader in (guest, pair(code="0" * 12)[0], pair(phase="other")[0], host):
        assert reader.read(Letter(reader.phase, letters[0].body)) is None


def test_the_code_alone_does_not_give_the_secret():
    host, guest, _ = pair()
    watcher = pair()[0]
    host.agree(guest.public_key)
    guest.agree(host.public_key)
    watcher.public_key = host.public_key
    watcher.agree(guest.public_key)
    assert host.secret == guest.secret != watcher.secret
