"""The CPU uses, dodges and denies each signature."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.cpu.attacks import AttackChooser
from game.cpu.estimate import extrapolate
from game.cpu.observation import observe
from game.cpu.player import CpuPlayer
from game.duel.buttons import ALL
from game.duel.events import ComboUsed, Fired, Hit
from game.duel.rules import signature_of
from game.duel.weapons.satellite import SatelliteDestroyed
from game.files.rulesets import load_rules
from tests.support.duels import SIGNATURES, combo, duel, mirror, play, signature_rules, tuned
from tests.support.pilots import Script, events_of, fly, level, pilots


@cache
def overdrive():
    return load_rules("stock/overdrive")


def ship_with(kind):
    return next(ship for ship, spec in overdrive().ships.items() if signature_of(spec) == kind)


@pytest.mark.parametrize("kind", SIGNATURES)
def test_it_uses_its_signature_and_hits_with_it_unless_told_not_to(kind):
    def events(unused, ticks):
        state = duel(ship_with(kind), "spacex-2099", rules=overdrive())
        flight = fly(state, CpuPlayer(level(), 0, 0, unused), CpuPlayer(level("normal"), 1, 0), ticks)
        return events_of(ComboUsed | Hit, flight)

    used = events((), 1500)
    assert used.count(ComboUsed(0, "signature")) >= 2
    assert any(isinstance(event, Hit) and (event.target, event.kind) == (1, kind) for event in used)
    assert ComboUsed(0, "signature") not in events(["signature"], 500)


@pytest.mark.parametrize("kind", ["satellite", "charge", "dash", "shell"])
def test_it_is_hit_less_when_it_notices_the_signature(kind):
    def hits(alertness):
        count = 0
        for seed in range(4):
            rules = tuned(signature_rules(), dash={"wind_up_ticks": 16})  # Longer than it takes to see.
            state = duel("guard", kind, rules=rules, start=((50, 225), (350, 225)))
            state.ships[0].ep = 0
            # It only ever moves to dodge.
            pilot = CpuPlayer(replace(level(), alertness=alertness, caution=0, aggression=0), 0, seed)
            count += len(events_of(Hit, fly(state, pilot, Script(mirror(combo("signature"))), 150)))
        return count

    assert 2 * hits(1.0) < hits(0.0)


def estimate(state):
    return extrapolate(observe(state, 0), level(), (), 0, 0.0)


def chooser(state, **changes):
    return AttackChooser(replace(level(), **changes), state.rules, *(ship.spec for ship in state.ships))


@pytest.mark.parametrize(("kind", "fires"), [("guard", False), ("charge", False), ("shell", True)])
def test_it_holds_its_fire_against_a_guard_or_armour(kind, fires):
    state = duel("dash", kind, rules=signature_rules(), start=((300, 225), (400, 225)))
    play(state, second=mirror(combo("signature")))
    assert chooser(state).wants_shot(estimate(state)) == fires


@pytest.mark.parametrize("kind", SIGNATURES)
def test_the_normal_levels_mercy_leaves_it_every_signature(kind):
    state = duel(ship_with(kind), "black-fang-v2", rules=overdrive())
    assert "signature" in [option.combo for option in chooser(state, mercy=level("normal").mercy).options]


def test_it_shoots_a_satellite_down():
    state = duel("dash", "satellite", rules=signature_rules(), start=((300, 225), (500, 225)))
    play(state, second=mirror(combo("signature")))
    state.ships[1].y = 385
    pilot = CpuPlayer(level(), 0, 0, unused=state.rules.combos)
    assert events_of(Fired | SatelliteDestroyed, fly(state, pilot, Script(), 40))[-1:] == [
        SatelliteDestroyed(1, 520, 225)
    ]


@pytest.mark.parametrize("kind", SIGNATURES)
def test_it_values_the_slot_more_while_the_opponent_could_use_it(kind):
    def gain(foe_ep):
        state = duel("hellraiser", ship_with(kind), rules=overdrive())
        state.ships[1].ep = foe_ep
        attacks = chooser(state)
        return attacks.gain(estimate(state), attacks.options[-1], 0, (200, 225))

    assert gain(20) > gain(0)


NUMBERS = st.sampled_from([1, 12, 100])


@settings(max_examples=15)
@given(st.sampled_from(SIGNATURES), st.sampled_from(SIGNATURES), NUMBERS, NUMBERS, st.sampled_from([0, 450]))
def test_no_numbers_in_range_break_it(first, second, speed, ticks, size):
    stages = {"wind_up_ticks": ticks, "active_ticks": ticks, "speed": speed}
    rules = tuned(
        signature_rules(),
        hull={"length": size, "height": size},
        freeze={"ticks": 20},
        satellite={"speed": speed, "radius": size, "size": size},
        charge=stages | {"steering": size // 5},
        guard=stages | {"radius": size},
        dash=stages | {"trail_height": size},
        shell={"speed": speed, "radius": size, "proximity": size, "fuse_ticks": ticks},
        match={"round_seconds": 4, "aftermath_ticks": 1, "max_rounds": 1},
    )
    state = duel(first, second, rules=replace(rules, combos={"signature": rules.combos["signature"]}))
    assert all(0 <= held <= ALL for both, _ in fly(state, *pilots()) for held in both)
    assert state.phase == "over"
