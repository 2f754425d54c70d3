"""The trace's keys are public: these tests spell them out."""

import io
import json
from itertools import pairwise

import pytest

from game.files.replays.codec import read_replay
from game.files.trace import Trace
from game.modes.playback import Playback
from tests.support.duels import SIGNATURES
from tests.support.replays import STORED


def trace_of(*names):
    trace = Trace(out := io.StringIO())
    for name in names:
        Playback(read_replay(STORED / f"{name}.navreplay")).run(trace)
    return [json.loads(line) for line in out.getvalue().splitlines()]


@pytest.fixture(scope="module")
def lines():
    return trace_of("every-combo", "ramming-draw", "time-out")


def test_it_opens_with_the_header_and_the_state_before_play(lines):
    assert lines[0] == {"screen": [800, 450], "ground": 50, "tick_rate": 60, "version": 1}
    assert lines[1] == {
        "tick": 0,
        "round": 1,
        "ships": [
            {"x": 200, "y": 225, "facing": 1, "hp": 10, "ep": 25},
            {"x": 600, "y": 225, "facing": -1, "hp": 20, "ep": 10},
        ],
        "projectiles": [],
        "beams": [],
        "cooldowns": {"triple": 0, "torpedoes": 0, "laser": 0, "fan": 0},
        "events": [],
    }


def test_countdowns_are_left_out_and_ticks_count_on(lines):
    assert lines[2]["ships"][0]["x"] == 204
    assert [line["tick"] for line in lines[1:]] == list(range(len(lines) - 1))
    assert len(trace_of("time-out")) == 2 + 8 * 60


def test_a_combo_shows_on_its_tick(lines):
    line = lines[1 + 13]
    assert line["events"] == [{"type": "combo", "player": 0, "combo": "triple"}]
    assert line["cooldowns"]["triple"] == 240 and len(line["projectiles"]) == 3
    assert line["projectiles"][0] == {"id": 1, "owner": 0, "kind": "shot", "x": 272, "y": 225}


def test_every_kind_of_entry_has_exactly_its_keys(lines):
    def shapes(table, *labels):
        entries = [entry for line in lines[1:] for entry in line[table]]
        return {(*(entry.get(label) for label in labels), " ".join(entry)) for entry in entries}

    assert shapes("projectiles", "kind") == {("shot", "id owner kind x y"), ("torpedo", "id owner kind x y")}
    assert shapes("beams", "live", "height") == {(live, 225, "owner y height live") for live in (False, True)}
    assert shapes("events", "type", "kind") == {
        ("shot", None, "type player"),
        ("combo", None, "type player combo"),
        ("refused", None, "type player reason"),
        ("hit", "shot", "type target kind damage roll"),
        ("hit", "torpedo", "type target kind damage"),
        ("hit", "beam", "type target kind damage"),
        ("hit", "ram", "type target kind damage"),
        ("deflected", None, "type target roll"),
        ("round-over", None, "type winner reason"),
    }


def test_classic_adds_only_denials_to_the_first_releases_keys(lines):
    assert {" ".join(ship) for line in lines[1:] for ship in line["ships"]} == {"x y facing hp ep"}
    assert {key for line in lines[1:] for key in line} - set(lines[1]) == {"denied"}
    assert lines[1 + 13]["denied"] == {"player": 1, "combo": "triple"}


def test_the_signatures_and_the_freeze_have_exactly_their_keys():
    lines = trace_of("overdrive-satellite-guard", "overdrive-charge-shell", "overdrive-dash-mirror")[1:]

    def shapes(entries, *labels):
        return {(*(entry.get(label) for label in labels), " ".join(entry)) for entry in entries}

    def of_ships(key):
        return [ship[key] for line in lines for ship in line["ships"] if key in ship]

    assert shapes(of_ships("manoeuvre"), "kind", "stage") == {
        (kind, stage, "kind stage")
        for kind in ("charge", "guard", "dash")
        for stage in ("wind-up", "active", "recovery")
    }
    assert shapes(of_ships("satellite"), "aimed") == {(aimed, "x y aimed") for aimed in (False, True)}
    assert shapes(of_ships("trail"), "live") == {(live, "from_x to_x y live") for live in (False, True)}
    assert shapes([each for line in lines for each in line["projectiles"]], "kind", "stage") == {
        *[(kind, None, "id owner kind x y") for kind in ("shot", "torpedo", "satellite", "guard")],
        *[("shell", stage, "id owner kind x y stage") for stage in ("flight", "fuse", "ring")],
    }
    assert shapes([each for line in lines for each in line["events"]], "type", "kind") > {
        ("blocked", None, "type target"),
        ("parried", None, "type target returned"),
        ("satellite-destroyed", None, "type target"),
        *[("hit", kind, "type target kind damage") for kind in SIGNATURES],
    }
    after_frozen = [(line, following) for line, following in pairwise(lines) if "freeze" in line]
    assert after_frozen and all(a["ships"][0]["y"] == b["ships"][0]["y"] for a, b in after_frozen)
