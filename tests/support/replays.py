"""Matches to record, and a way to forge a replay's file."""

import random
import struct
import zlib
from pathlib import Path

from game.duel.listener import Tick
from game.duel.match import new_match, step
from game.duel.rules import Setup
from game.files.replays.codec import MAGIC
from game.files.replays.recorder import Recorder
from game.files.rulesets import load_rules

STORED = Path(__file__).parent.parent / "replays"
BODY = len(MAGIC) + 4


def play(recorder, state, steps, seed=0):
    """Record steps of seeded mashing."""
    dice, held = random.Random(seed), [0, 0]
    for number in range(steps):
        held = [dice.randrange(64) if dice.random() < 0.1 else buttons for buttons in held]
        recorder.on_confirmed(Tick(number + 1, tuple(held), state, step(state, *held)))


def recording(steps, *, journal=False, rules=None):
    """A recorder, and its match after some steps. Classic's countdown is the first 120."""
    setup = Setup(rules or load_rules(), ("roadster", "hellraiser"), 7)
    state = new_match(setup)
    recorder = Recorder(state, "cinder", ("human", "hard"), journal=journal)
    play(recorder, state, steps)
    return recorder, state


def signed(data):
    """A file's bytes with the checksum at their end made right."""
    return data[:-4] + struct.pack("<I", zlib.crc32(data[:-4]))


def body_of(data):
    return zlib.decompress(data[BODY:-4])


def with_body(data, body):
    return signed(data[:BODY] + zlib.compress(body) + bytes(4))


def sections_of(data):
    body, sections = body_of(data), []
    while body:
        end = 4 + struct.unpack_from("<I", body)[0]
        sections.append(body[4:end])
        body = body[end:]
    return sections


def with_sections(data, sections):
    return with_body(data, b"".join(struct.pack("<I", len(section)) + section for section in sections))
