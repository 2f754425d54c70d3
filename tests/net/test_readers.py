"""Whatever bytes a reader gets, it returns something within its limits or refuses them."""

import contextlib
from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.files.rulesets import OVERDRIVE, load_rules
from game.net import greetings, messages, packets
from game.net.errors import NetError
from game.net.input_queue import InputQueue
from game.net.messages import MAX_MESSAGE, HostRules, Introduction
from game.net.packets import MAX_AHEAD, MAX_CHUNK, Inputs, Packet
from game.net.stream import Inbox, Outbox
from game.net.transport import MAX_DATAGRAM
from tests.net.test_cipher import ends
from tools.net import fuzz

NUMBERS = st.integers(0, 2**48)
INPUTS = st.builds(
    Inputs,
    *(NUMBERS, NUMBERS, st.binary(max_size=2 * MAX_AHEAD), NUMBERS),
    *(st.floats(-MAX_AHEAD, MAX_AHEAD), NUMBERS, NUMBERS, st.booleans()),
)
PACKETS = st.builds(
    Packet,
    *(NUMBERS, st.none() | NUMBERS, NUMBERS, NUMBERS),
    *(st.binary(max_size=MAX_CHUNK), st.none() | INPUTS, st.booleans()),
)


@given(PACKETS)
def test_a_packet_reads_back(packet):
    assert packets.decode(packets.encode(packet)) == packet


@given(PACKETS, st.randoms(use_true_random=True))
def test_an_altered_packet_is_refused_or_valid(packet, random):
    with contextlib.suppress(NetError):
        read = packets.decode(fuzz.with_altered_bytes(packets.encode(packet), random))
        assert msgspec.convert(msgspec.to_builtins(read), Packet) == read


def test_the_largest_packet_fits_a_datagram():
    most = 2**48
    inputs = Inputs(most, most, bytes(2 * MAX_AHEAD), most, 0.5, most, most, True)
    packet = Packet(most, most, most, most, bytes(MAX_CHUNK), inputs, True)
    assert len(ends()[0].seal(packets.encode(packet))) <= MAX_DATAGRAM


@given(
    st.sampled_from(b"\x81\x82\x83"), st.binary(min_size=178, max_size=178), st.sampled_from((112, 178, 50))
)
def test_a_greeting_is_read_only_at_its_own_length_and_its_texts_are_plain(kind, body, length):
    greeting = greetings.decode(greetings.with_checksum(bytes([kind]) + b"NAVICELLE" + body[:length]))
    assert (greeting is not None) == (length == (112 if kind == 0x83 else 178))
    if isinstance(greeting, greetings.Offer):
        text = greetings.as_text(greeting.name)
        assert len(text) <= 16 and not any(ord(each) < 32 for each in text)


@given(st.binary(max_size=300))
def test_noise_is_no_greeting_and_no_message(noise):
    assert greetings.decode(noise) is None
    with pytest.raises(NetError):
        messages.decode(noise)


@pytest.mark.parametrize(
    ("decode", "data"),
    [
        (messages.decode, b"[" * 100_000),
        (messages.decode, b'["HostRules", 1, {"name": ' + b"[" * 100_000),
        (messages.decode, b'["Stop", 1, "forfeit", ' + b"[" * 100_000),
        (messages.decode, b'["Stop", ' + b"9" * 100_000 + b', "forfeit"]'),
        (messages.decode, b'["Introduction", "\xff", "human"]'),
        (messages.decode, b'["\\u001b[2J"]'),
        (packets.decode, b"\x98\0\0\0\0\xc4\0\xc0\xc2" + b"\x91" * 1100),
        (packets.decode, b"\x91" * 1100),
        (packets.decode, b"\xdd\xff\xff\xff\xff"),
    ],
    ids=range(9),
)
def test_deep_huge_or_unprintable_data_gets_a_short_plain_error(decode, data):
    with pytest.raises(NetError) as error:
        decode(data)
    assert error.value.detail.isprintable() and len(error.value.detail) < 300


def test_the_largest_ruleset_fits_a_message():
    rules, wide = load_rules(OVERDRIVE), "🚀"
    ship = replace(rules.ships["roadster"], name=wide * 32, model=wide * 32, description=wide * 120)
    ships = {wide * 30 + f"{number:02x}": ship for number in range(190)}
    assert len(messages.encode(HostRules.of(1, replace(rules, ships=ships), "cinder"))) < MAX_MESSAGE


@given(st.lists(st.text(max_size=16), max_size=200), st.randoms(use_true_random=True))
def test_messages_arrive_whole_and_in_order_through_loss_and_reordering(names, random):
    outbox, inbox, under_way = Outbox(), Inbox(), []
    sent = [Introduction(name, "x" * 64) for name in names]
    for message in sent:
        outbox.add(message)
    while not outbox.empty:
        under_way = [*under_way[-20:], *outbox.chunks()]
        for chunk in random.choices(under_way, k=8):
            inbox.add(*chunk)
        outbox.acknowledge(random.choice((inbox.received, inbox.received // 2)))
    assert list(iter(inbox.take, None)) == sent


def test_an_inbox_refuses_a_long_message_at_once_and_holds_a_bounded_backlog():
    inbox = Inbox()
    for offset in range(0, 10 * MAX_MESSAGE, MAX_CHUNK):
        inbox.add(offset, b"\x01" * MAX_CHUNK)
    assert MAX_MESSAGE < inbox.received < MAX_MESSAGE + 2 * MAX_CHUNK
    with pytest.raises(NetError, match="limit"):
        inbox.take()


@pytest.mark.parametrize(
    ("first", "buttons", "received", "problem"),
    [
        (0, bytes(MAX_AHEAD + 3), 2, "ahead"),
        (1, b"\0", 0, "left out"),
        (0, b"", 3, "acknowledged"),
        (0, b"\x40", 0, "not valid"),
    ],
)
def test_impossible_inputs_are_refused(first, buttons, received, problem):
    queue = InputQueue()
    queue.extend_local(2, 0)
    with pytest.raises(NetError, match=problem):
        queue.receive(Inputs(1, first, buttons, received, 0, 0, 0, False))
    queue.receive(Inputs(1, 0, bytes(MAX_AHEAD + 2), 2, 0, 0, 0, False))
    assert len(queue.remote) == MAX_AHEAD + 2


def test_fuzzed_games_end_cleanly():
    tally = Counter()
    for seed in range(80):
        fuzz.fuzz(seed, tally)
    assert {"handshake: connected", "session: played", "session: bad-data"} <= set(tally)
