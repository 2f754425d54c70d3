"""What a replay keeps of its rules."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.files.errors import BadFileError
from game.files.replays.codec import decode, encode, read_replay
from game.files.replays.recorder import Recorder
from game.files.rulesets import load_rules
from game.modes.playback import verify
from tests.support.duels import SIGNATURES
from tests.support.replays import STORED, recording, sections_of


def stored_rules(replay):
    return json.loads(sections_of(encode(replay))[0])["setup"]["rules"]


@pytest.mark.parametrize("name", ["classic", "tournament"])
def test_classic_and_tournament_store_only_the_first_releases_keys(name):
    first = json.loads(sections_of((STORED / "full-match.navreplay").read_bytes())[0])["setup"]["rules"]
    rules = stored_rules(recording(10, rules=load_rules(name))[0].replay())
    assert list(rules) == list(first)
    assert list(rules["ships"]["roadster"]) == list(next(iter(first["ships"].values())))


@pytest.mark.parametrize(
    ("content", "tables"),
    [
        ("combos.fan.weapon = 'shell'", {"shell"}),
        ("freeze.ticks = 3", {"freeze"}),
        (
            "base = 'overdrive'\nships.roadster = {signature = 'guard', description = 'Calm'}",
            {"freeze", *SIGNATURES},
        ),
    ],
)
def test_a_mod_stores_the_tables_that_it_can_use(write, content, tables):
    rules = load_rules(str(write("a.toml", content)))
    replay = decode(Path(), encode(recording(400, rules=rules)[0].replay()))
    assert set(stored_rules(replay)) & {"description", "freeze", *SIGNATURES} == tables
    assert replay.setup.rules.ships["roadster"] == replace(rules.ships["roadster"], description="")
    assert verify(replay) is None


def test_a_replay_that_stores_more_can_still_be_taken_over():
    recorder, state = recording(200)
    whole = replace(recorder.replay(), setup=state.setup)
    assert (
        Recorder(state, "cinder", ("human", "human"), journal=False, prefix=(whole, 200)).replay().length
        == 200
    )


def test_a_description_with_a_control_character_is_refused():
    replay = read_replay(STORED / "time-out.navreplay")
    rules = replace(replay.setup.rules, description="\x1b[2J")
    with pytest.raises(BadFileError, match="control character"):
        decode(Path(), encode(replace(replay, setup=replace(replay.setup, rules=rules))))
