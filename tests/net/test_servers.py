import pytest

from game.files.settings import Online
from game.net.errors import NetError
from game.net.servers import check_setting, mailbox_address, parse_address, problem_with


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("192.0.2.7", ("192.0.2.7", 9)),
        (" 192.0.2.7:47620\n", ("192.0.2.7", 47620)),
        ("my-house.invalid:65535", ("my-house.invalid", 65535)),
        ("localhost", ("localhost", 9)),
        ("[2001:db8::1]:1", ("2001:db8::1", 1)),
        ("[2001:db8::1]", ("2001:db8::1", 9)),
        ("2001:db8::1", ("2001:db8::1", 9)),
        ("[fe80::1%eth0]:5", ("fe80::1%eth0", 5)),
    ],
)
def test_an_address_is_read(text, address):
    assert parse_address(text, 9) == address


@pytest.mark.parametrize(
    "text",
    [
        *("", ":5", "a.invalid:", "a.invalid:0", "a.invalid:65536", "a.invalid:x", "a.invalid:５"),
        *("192.0.2", "192.0.2.256", "47620", "[a.invalid]:5", "[::g]:5", "[::1", "[::1%\0]:5"),
        *("a b.invalid", "a..invalid", "a" * 64 + ".invalid", "a." * 130 + "invalid", "udp://a.invalid"),
    ],
)
def test_a_bad_address_is_refused(text):
    with pytest.raises(NetError) as refusal:
        parse_address(text, 9)
    assert refusal.value.reason == "bad-address"


@pytest.mark.parametrize("setting", ["mailbox", "stun", "turn"])
def test_a_default_or_empty_setting_has_no_problem(setting):
    assert problem_with(setting, getattr(Online(), setting)) is None
    assert problem_with(setting, " ") is None


def test_a_mailbox_names_its_server():
    assert mailbox_address(" ws://a.invalid/v1") == ("a.invalid", 80)
    assert mailbox_address("ws://[2001:db8::1]:4000/v1") == ("2001:db8::1", 4000)


@pytest.mark.parametrize(
    ("setting", "text", "fix"),
    [
        ("mailbox", "wss://a.invalid/v1", "cannot use wss://"),
        ("mailbox", "a.invalid:4000", "ws://HOST:PORT/v1"),
        ("mailbox", "ws://a.invalid:70000/v1", "from 1 to 65535"),
        ("mailbox", "ws://2001:db8::1/v1", "ws://HOST:PORT/v1"),
        ("stun", "stun:a.invalid:3478", "no prefix"),
        ("turn", "a.invalid:0", "from 1 to 65535"),
    ],
)
def test_a_wrong_setting_is_named_with_its_fix(setting, text, fix):
    assert fix in problem_with(setting, text)
    with pytest.raises(NetError) as refusal:
        check_setting(setting, text)
    assert refusal.value.detail == f"online.{setting}: {problem_with(setting, text)}"
