"""Who is told that the other player took the slot of the combo that they were entering."""

import random

import pytest
from msgspec.structs import replace

from game.duel import combos
from game.duel.events import ComboUsed, Denied
from game.duel.match import step
from game.files.scripts import parse_script
from tests.support.duels import (
    APART,
    WITH_SIGNATURE,
    combo,
    duel,
    mirror,
    only,
    play,
    random_play,
    signature_rules,
)


def race(name, entered, *, loser=0, ep=99, rules=None):
    """The events of the tick on which the other player uses the combo, which is the last of `entered`."""
    state = duel("shell", "shell", start=APART, rules=rules or signature_rules())
    scripts = [parse_script(script).rjust(90, b"\0") for script in (entered, combo(name))][
        :: -1 if loser else 1
    ]
    play(state, scripts[0][:-1], mirror(scripts[1][:-1]))
    state.ships[loser].ep = ep
    events = play(state, scripts[0][-1:], mirror(scripts[1][-1:]))
    assert ComboUsed(1 - loser, name) in events
    return only(Denied, events)


@pytest.mark.parametrize("loser", [0, 1])
@pytest.mark.parametrize(("name", "motion"), WITH_SIGNATURE.items())
def test_an_armed_combo_is_denied_until_its_motion_lapses(name, motion, loser):
    assert race(name, f"{motion} idle:21", loser=loser) == [Denied(loser, name)]
    assert race(name, f"{motion} idle:22", loser=loser) == []


@pytest.mark.parametrize(
    ("name", "entered", "denied"),
    [
        ("triple", "right:4 idle:3", True),
        ("triple", "right:30", False),
        ("triple", "right:4 idle:2 up:4", False),
        ("triple", "left:4 idle:4 left:4", False),
        ("signature", "left:4 idle:3", True),
        ("fan", "right:4", False),
        ("fan", "right:4 up:4", True),
        ("fan", "right:4 up:4 left:4", True),
        ("fan", "right:4 up:4 down:4", False),
        ("torpedoes", "down:17", False),
        ("torpedoes", "down:18 idle:2", True),
        ("torpedoes", "down:18 idle:2 down:1", True),
        ("torpedoes", "down:18 idle:15 down:17", True),
        ("torpedoes", "down:18 idle:25 down:5", False),
        ("laser", "left:8", False),
        ("laser", "left:9", True),
        ("laser", "left:12 idle:1", False),
        ("laser", "left:18 right:2", False),
        ("laser", "idle:1", False),
    ],
)
def test_a_motion_counts_from_half_way(name, entered, denied):
    assert race(name, entered) == [Denied(0, name)] * denied


@pytest.mark.parametrize(("ep", "denied"), [(5, False), (6, True)])
def test_only_a_combo_that_the_player_could_afford_is_denied(ep, denied):
    assert race("triple", "right:4 idle:4 right:4", ep=ep) == [Denied(0, "triple")] * denied


def test_two_who_use_it_on_one_tick_are_not_denied():
    assert race("triple", combo("triple")) == []


def test_a_ship_that_is_locked_is_not_denied():
    assert race("triple", f"{combo('laser')} right:4 idle:4 right:4") == []


def test_a_slot_with_no_cooldown_denies_nobody():
    rules = signature_rules()
    rules = replace(rules, combos={"triple": replace(rules.combos["triple"], cooldown_ticks=0)})
    assert race("triple", "right:4 idle:4 right:4", rules=rules) == []


def test_it_happens_in_classic_and_never_changes_the_state(monkeypatch):
    def match():
        state, rng = duel("black-fang-v2", "black-fang-v2", start=APART), random.Random(3)
        buttons = zip(random_play(rng, 1500), random_play(rng, 1500), strict=True)
        return [(bool(only(Denied, step(state, *held))), state.digest()) for held in buttons]

    denied, digests = zip(*match(), strict=True)
    monkeypatch.setattr(combos, "denials", lambda state, chosen: [])
    assert any(denied) and match() == [(False, digest) for digest in digests]
