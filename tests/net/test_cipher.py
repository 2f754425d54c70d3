"""Packets are secret, authentic, and accepted once."""

from hypothesis import given
from hypothesis import strategies as st

from game.net.cipher import WINDOW, Cipher


def ends():
    one, other = b"1" * 32, b"2" * 32
    return Cipher(one, other), Cipher(other, one)


@given(st.binary(min_size=1, max_size=1100))
def test_a_payload_arrives_once_and_only_at_the_other_end(payload):
    sender, receiver = ends()
    datagram = sender.seal(payload)
    assert (sender.open(datagram), receiver.open(datagram), receiver.open(datagram)) == (None, payload, None)


def test_the_same_payload_never_looks_the_same():
    sender, _ = ends()
    datagrams = [sender.seal(b"a secret name") for _ in range(50)]
    assert len({datagram[-13:] for datagram in datagrams} - {b"a secret name"}) == 50


def test_any_changed_bit_or_cut_is_refused_and_does_not_use_up_the_number():
    sender, receiver = ends()
    datagram = sender.seal(b"buttons")
    number = int.from_bytes(datagram)
    forged = [(number ^ 1 << bit).to_bytes(len(datagram)) for bit in range(8 * len(datagram))]
    forged += [datagram[:length] for length in range(len(datagram))] + [datagram + b"\0"]
    assert set(map(receiver.open, forged)) == {None}
    assert receiver.open(datagram) == b"buttons"


@given(st.lists(st.integers(0, 3 * WINDOW), max_size=60))
def test_in_any_order_each_packet_is_accepted_once_unless_it_is_too_old(order):
    sender, receiver = ends()
    datagrams, accepted = [sender.seal(b"x") for _ in range(max(order, default=0) + 1)], set()
    for number in order:
        expected = number not in accepted and max(accepted, default=0) - number < WINDOW
        assert (receiver.open(datagrams[number]) is not None) == expected
        accepted |= {number} if expected else set()
