"""Fuzzes the handshake, packet and message readers, by altering what one side of a real game sends."""

import argparse
import json
import sys
import time
import traceback
from collections import Counter
from functools import cache
from itertools import count
from random import Random
from typing import Any
from unittest import mock

import msgspec
from msgspec.structs import replace

from game.duel.rules import Rules, single_round
from game.files.replays.codec import read_replay
from game.files.rulesets import OVERDRIVE, load_rules
from game.files.settings import ENDLESS
from game.modes.sets import SETS
from game.net import messages
from game.net.errors import NetError
from game.net.greetings import with_checksum
from game.net.session import Session
from tools.net.line import ADDRESSES, Conditions
from tools.net.pair import Pair, seeded_secrets
from tools.user_folder import scratch_user_folder

NUMBERS = 0, 1, 2, -1, 8, 17, 64, 99, 255, 600, 36_000, 2**31, 2**48, 2**63 - 1, 0.5, 1e300
TEXTS = "", "{0}", "../x", "a\nb", "\x01slant\x01", "\u202e", "é" * 32, "x" * 200, "roadster", "beam", "Start"
OTHERS = None, True, False, [], {}, [[[]]]


def with_altered_bytes(data: bytes, random: Random) -> bytes:
    altered = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(altered))
        cut, added = random.choice(((1, 1), (1, 1), (0, 4), (4, 0), (len(altered), 0), (8, 8)))
        altered[at : at + cut] = random.randbytes(added)
    return bytes(altered)


def with_altered_value(value: Any, random: Random) -> Any:
    """A copy in which one value, at any depth, is replaced, removed or repeated."""
    if isinstance(value, dict) and value and random.random() < 0.97:
        key = random.choice(list(value))
        changed = {key: with_altered_value(value[key], random)}
        return value | random.choice((changed, changed, changed, {random.choice(TEXTS): value[key]}))
    if isinstance(value, list) and value and random.random() < 0.97:
        at = random.choice([at for at, each in enumerate(value) for _ in range(len(repr(each)) // 50 + 1)])
        middle = [with_altered_value(value[at], random)] if random.random() < 0.9 else value[at : at + 1] * 2
        return value[:at] + middle + value[at + 1 :]
    if random.random() < 0.15:
        return random.choice(OTHERS + NUMBERS + TEXTS)
    if isinstance(value, bytes):
        return with_altered_bytes(value, random)
    if isinstance(value, int | float):
        return random.choice((value + random.randint(-20, 20), random.choice(NUMBERS)))
    return random.choice(TEXTS)


def fuzz_handshake(random: Random, tally: Counter[str]) -> None:
    """Altered copies race each of the handshake's datagrams."""
    pair = Pair(Conditions(40), random.getrandbits(32))

    def add_copies(sender: int, datagram: bytes) -> None:
        for _ in range(random.randint(0, 6)):
            tally["inputs"] += 1
            forged = with_checksum(with_altered_bytes(datagram[:-4], random))
            copy = random.choice((forged, with_altered_bytes(datagram, random)))
            pair.line.ends[1 - sender].deliver(copy, ADDRESSES[sender])

    pair.line.watch = add_copies
    try:
        pair.wait(0.6)
        tally["handshake: connected" if len(pair.sessions) == 2 else "handshake: still calling"] += 1
    except NetError as error:
        tally[f"handshake: {error.reason}"] += 1
    assert not any(session.failure for session in pair.sessions), "a forged packet was accepted"


def fuzz_session(random: Random, tally: Counter[str]) -> None:
    """One side has the keys, and alters some of its packets or of its messages."""
    pair, rules, sender = Pair(Conditions(60, 5, 0.05), random.getrandbits(32)), _rules(), random.randrange(2)
    pair.until(lambda: len(pair.sessions) == 2)
    encode, connection = messages.encode, pair.sides[sender].connection
    send, receiver = connection.send, pair.sessions[1 - sender]
    packet_share, message_share = random.choice(((0.02, 0), (0.2, 0), (0, 0.2), (0, 0.5)))

    def altered(data: bytes, share: float, decode: Any, encode: Any) -> bytes:
        if random.random() >= share:
            return data
        tally["inputs"] += 1
        if random.random() < 0.2:
            return with_altered_bytes(data, random)
        return encode(with_altered_value(decode(data), random))

    def add_altered(message: messages.Message) -> None:
        data = altered(encode(message), message_share, json.loads, lambda value: json.dumps(value).encode())
        with mock.patch.object(messages, "encode", lambda _: data):
            add(message)

    outbox = pair.sessions[sender]._channel.outbox
    add, outbox.add = outbox.add, add_altered
    packer = msgspec.msgpack.decode, msgspec.msgpack.encode
    connection.send = lambda payload: send(altered(payload, packet_share, *packer))
    pair.sessions[0].lobby.set_rules(rules, "random", random.choice((ENDLESS, *SETS.lengths)))
    ships = [random.choice((None, *rules.ships)) for _ in pair.sessions]
    for session in pair.sessions:
        session.lobby.set_handicap(random.choice(SETS.hp_percents))
    while pair.line.now < 3 and not receiver.failure and not (receiver.match and receiver.match.finished):
        for session, ship in zip(pair.sessions, ships, strict=True):
            if (offered := session.lobby.rules) and not session.match:
                session.lobby.pick(ship if ship in offered.ships else None, ready=True)
        pair.frame()
    tally[f"session: {_outcome(receiver)}"] += 1
    assert len(receiver.score.winners) <= (receiver.match.number if receiver.match else 0), (
        "a match counted twice"
    )
    for match in (session.match for session in pair.sessions if session.match):
        match.recorder.save()
        if match.recorder.path:
            read_replay(match.recorder.path)


def _outcome(session: Session) -> str:
    if failure := session.failure or (session.match and session.match.failure):
        return failure.reason
    return "played" if session.match else "no match"


@cache
def _rules() -> Rules:
    rules = single_round(load_rules(OVERDRIVE))
    return replace(rules, match=replace(rules.match, round_seconds=1, aftermath_ticks=1))


def fuzz(seed: int, tally: Counter[str]) -> None:
    with seeded_secrets(seed):
        (fuzz_session if seed % 4 else fuzz_handshake)(Random(seed), tally)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    arguments = parser.parse_args()
    end, tally = time.monotonic() + 60 * arguments.minutes, Counter[str]()
    with scratch_user_folder():
        for seed in count(arguments.first):
            if time.monotonic() > end:
                break
            tally["games"] += 1
            try:
                fuzz(seed, tally)
            except Exception:
                print(f"seed {seed}: {traceback.format_exc()}", flush=True)
                tally["crashes"] += 1
    print("\n".join(f"{count:9,} {what}" for what, count in sorted(tally.items())))
    return int(tally["crashes"] > 0)


if __name__ == "__main__":
    sys.exit(main())
