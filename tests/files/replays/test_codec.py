"""The reader, on good files and on those that a stranger could send."""

import json
import struct
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.files.errors import BadFileError
from game.files.replays import codec
from game.files.replays.codec import MAGIC, decode, encode, read_replay, write_replay
from game.files.replays.fingerprint import PRIME
from game.files.replays.replay import MAX_STEPS, step_limit
from game.modes.playback import verify
from tests.support.replays import BODY, STORED, body_of, sections_of, signed, with_body, with_sections

FILE = Path("sent.navreplay")
GOOD = (STORED / "modded-combo.navreplay").read_bytes()
REPLAY = decode(FILE, GOOD)


def refusal(data):
    with pytest.raises(BadFileError) as caught:
        decode(FILE, data)
    message = str(caught.value)
    assert message.startswith("sent.navreplay: ") and message.isprintable() and len(message) < 600
    return message


def is_refused_or_plays(data):
    """Any other error fails the test."""
    try:
        replay = decode(FILE, data)
    except BadFileError as error:
        return error.file == FILE
    verify(replay)
    return decode(FILE, encode(replay)) == replay


def with_value(key, value):
    heading, *rest = sections_of(GOOD)
    table = root = json.loads(heading)
    *tables, last = key.split(".")
    for name in tables:
        table = table[name]
    table[last] = value
    return with_sections(GOOD, [json.dumps(root).encode(), *rest])


def keys(table, within=""):
    for name, value in table.items():
        yield within + name
        if isinstance(value, dict):
            yield from keys(value, f"{within}{name}.")


def idle_for(steps, replay=REPLAY):
    checksums = (0,) * (steps // 60)
    return replace(replay, buttons=(bytes(steps),) * 2, fingerprints=bytes(steps), checksums=checksums)


@given(
    st.lists(st.tuples(*[st.integers(0, 63)] * 2, st.integers(0, PRIME - 1), st.integers(1, 600)), max_size=9)
)
def test_what_is_written_is_read_back(runs):
    first, second, marks = (b"".join(bytes([run[n]]) * run[3] for run in runs) for n in range(3))
    checksums = tuple(2**32 - 1 - n for n in range(len(marks) // 60))
    replay = replace(REPLAY, buttons=(first, second), fingerprints=marks, checksums=checksums)
    assert decode(FILE, encode(replay)) == replay


def test_every_cut_is_refused():
    for length in range(len(GOOD)):
        assert "cut short" in refusal(GOOD[:length])


def test_every_flipped_bit_is_refused():
    for bit in range(len(GOOD) * 8):
        data = bytearray(GOOD)
        data[bit // 8] ^= 1 << bit % 8
        refusal(bytes(data))


@given(st.integers(BODY, len(GOOD) - 5), st.binary(min_size=1, max_size=8))
def test_a_cut_or_longer_file_with_a_right_checksum_is_refused(length, tail):
    assert "damaged" in refusal(signed(GOOD[:length] + bytes(4)))
    assert "damaged" in refusal(signed(GOOD[:-4] + tail + bytes(4)))


@settings(max_examples=300)
@given(st.integers(0, 10_000), st.integers(0, 3), st.binary(max_size=4), st.booleans())
def test_altered_bytes_with_a_right_checksum_raise_nothing_else(place, removed, added, unpacked):
    data = body_of(GOOD) if unpacked else GOOD
    place %= len(data)
    data = data[:place] + added + data[place + removed :]
    assert is_refused_or_plays(with_body(GOOD, data) if unpacked else signed(data))


@settings(max_examples=300)
@given(
    st.sampled_from(list(keys(json.loads(sections_of(GOOD)[0])))),
    st.sampled_from([0, 1, -1, 6, 20, 100, 450, 36_000, 2**64, 10**400, None, True, [], {}])
    | st.floats()
    | st.text(st.characters(), max_size=40),
)
def test_altered_values_raise_nothing_else(key, value):
    assert is_refused_or_plays(with_value(key, value))


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("setup.rules.ships.roadster.hp", 0, "hp"),
        ("setup.rules.ships.roadster.model", "../../secret", "is a path"),
        ("setup.rules.ships.roadster.name", "\x1b[2J", "control character"),
        ("setup.rules.name", "two\nlines", "control character"),
        ("setup.rules.arena.left", 790, "arena.left"),
        ("setup.rules.surprise", 1, "surprise"),
        ("setup.ships", ["roadster", "nobody"], "ships"),
        ("played_at", 2**40, "played_at"),
    ],
)
def test_values_are_checked_as_in_a_ruleset(key, value, words):
    assert words in refusal(with_value(key, value))


def test_torpedoes_that_wait_to_leave_count_towards_the_limit():
    waiting = decode(FILE, with_value("setup.rules.torpedo.interval_ticks", 36_000))
    assert step_limit(waiting.setup.rules) < MAX_STEPS / 2


@given(st.integers(codec.VERSION + 1, 2**32 - 1), st.binary(min_size=4))
def test_a_newer_file_asks_for_an_update_whatever_it_holds(version, rest):
    assert "Update the game" in refusal(MAGIC + struct.pack("<I", version) + rest)


@pytest.mark.parametrize("data", [b"PK\x03\x04", b'ships = ["a"]', GOOD.replace(b"\n", b"\r\n")])
def test_another_kind_of_file_is_named_as_such(data):
    assert "not a Navicelle replay" in refusal(data)


def test_an_oversized_file_is_refused(write):
    with pytest.raises(BadFileError, match="limit of 4096 KiB"):
        read_replay(write("big.navreplay", GOOD + bytes(codec.MAX_BYTES)))


def test_a_bomb_is_refused_without_unpacking_it():
    bomb = with_body(GOOD, bytes(40 * 2**20))
    tracemalloc.start()
    message = refusal(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "unpacks to more" in message and peak < 16 * 2**20


@pytest.mark.parametrize("opening", [b"", b'{"setup":', b'{"other":', b'{"result":{"wins":[0,0,'])
@pytest.mark.parametrize("depth", [30_000, 300_000])
def test_deep_nesting_is_refused(opening, depth):
    refusal(with_sections(GOOD, [opening + b"[" * depth, *sections_of(GOOD)[1:]]))


def test_runs_of_buttons_cannot_outgrow_the_replay():
    sections = sections_of(GOOD)
    sections[1:3] = bytes(10**6), b"\xff" * 10**6
    assert "buttons" in refusal(with_sections(GOOD, sections))


def test_the_longest_replay_is_read_and_a_longer_one_is_not():
    assert decode(FILE, encode(idle_for(MAX_STEPS))).length == MAX_STEPS
    assert f"limit under its rules is {MAX_STEPS}" in refusal(encode(idle_for(MAX_STEPS + 1)))


def test_crowded_rules_shorten_the_limit_and_then_are_refused():
    crowded = decode(FILE, with_value("setup.rules.combos.torpedoes.cooldown_ticks", 0))
    assert "limit under its rules" in refusal(encode(idle_for(100_000, crowded)))
    rules = crowded.setup.rules
    rules = replace(rules, torpedo=replace(rules.torpedo, speed=1))
    assert "projectiles" in refusal(encode(replace(crowded, setup=replace(crowded.setup, rules=rules))))


def mashed(steps, replay):
    """Every button goes down on every other step."""
    return encode(replace(idle_for(steps, replay), buttons=(b"\x3f\0" * (steps // 2), bytes(steps))))


def test_no_mashing_in_a_classic_match_passes_the_limit_on_searching_for_motions():
    classic = read_replay(STORED / "full-match.navreplay")
    assert decode(FILE, mashed(5 * (120 + 3600 + 180), classic)).length == 19_500
    assert "presses come faster" in refusal(mashed(100_000, classic))


def test_mashing_is_refused_under_rules_that_remember_it_for_long():
    patient = decode(FILE, with_value("setup.rules.motions.gap_ticks", 120))
    assert "presses come faster" in refusal(mashed(240, patient))


def test_a_refused_write_is_a_bad_file_error(tmp_path, break_disk):
    break_disk()
    with pytest.raises(BadFileError, match="cannot be written"):
        write_replay(tmp_path / "out.navreplay", REPLAY)
    assert not list(tmp_path.iterdir())
