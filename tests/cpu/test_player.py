"""How the CPU flies and fights."""

from collections import Counter
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.config import LEVELS
from game.cpu.controller import HORIZONTAL, VERTICAL, motion_buttons
from game.cpu.player import CpuPlayer
from game.duel.buttons import ALL, FIRE, SPECIAL, cancel_opposites
from game.duel.events import ComboUsed, Deflected, Fired, Hit, Refused
from game.duel.motions import PRESSES
from game.duel.rules import ComboSpec, ShipSpec
from tests.support.duels import classic, combo, duel, mirror, play, tuned
from tests.support.pilots import Script, events_of, fly, level, pilots, tournament


def test_a_seed_decides_the_fight():
    def buttons(seed):
        return [held for held, _ in fly(duel(), *pilots(seed), 600)]

    assert buttons(3) == buttons(3) != buttons(4)


@pytest.mark.parametrize("name", LEVELS)
def test_it_flies_without_jitter_and_does_not_stall(name):
    state = duel("roadster", "black-fang-v2", rules=tuned(tournament(), match={"rounds_to_win": 1}))
    flight = [tick for tick in fly(state, *pilots(1, name)) if state.phase == "fight"]
    seconds = len(flight) / 60
    pressed = [held[0] for held, _ in flight]
    assert all(held == cancel_opposites(held) & ALL for held in pressed)
    for axis in (HORIZONTAL, VERTICAL):
        presses = [len(list(run)) for button, run in groupby(held & axis for held in pressed) if button]
        assert 0.3 < len(presses) / seconds < 3.5
        assert sum(length < 3 for length in presses) / seconds < 0.35
    attacks = (any(isinstance(event, Fired | ComboUsed) for event in events) for _, events in flight)
    assert max(len(list(run)) for attacking, run in groupby(attacks) if not attacking) < 6 * 60


@pytest.mark.parametrize("long_ticks", [8, 18, 40])
def test_it_enters_all_four_combos_under_any_timing(long_ticks):
    rules = tuned(tournament(), motions={"long_ticks": long_ticks})
    used, fumbled = Counter(), 0
    for seed in range(3):
        flight = list(fly(duel("spacex-2099", "black-fang-v2", rules=rules, seed=seed), *pilots(seed)))
        used.update(event.combo for event in events_of(ComboUsed, flight))
        fumbled += sum(event.reason != "cooldown" for event in events_of(Refused, flight))
    assert set(used) == set(rules.combos)
    assert fumbled < used.total() / 10


@given(
    st.lists(st.sampled_from(list(PRESSES)), min_size=1, max_size=6),
    st.integers(2, 40),
    st.integers(1, 30),
    st.sampled_from(LEVELS),
)
def test_its_hands_can_enter_any_motion(motion, long_ticks, gap_ticks, name):
    spec = replace(classic().combos["fan"], motion=tuple(motion))
    rules = tuned(motions={"long_ticks": long_ticks, "gap_ticks": gap_ticks})
    state = duel(rules=replace(rules, combos={"mod": spec}), start=((50, 225), (750, 225)))
    script = motion_buttons(spec, 1, rules.motions, level(name).tap_ticks)
    state.ships[0].spec = replace(state.ships[0].spec, movement=1)  # So that the ships never flip.
    assert ComboUsed(0, "mod") in play(state, bytes([*script, SPECIAL]))


@pytest.mark.parametrize("attack", ["fire:1", combo("triple"), combo("torpedoes"), combo("laser")])
@pytest.mark.parametrize("ship", ["spacex-2099", "roadster"])
def test_it_dodges_what_would_hit_a_ship_that_stayed_put(ship, attack):
    def blows(pilot):
        state = duel(ship, "hellraiser", start=((60, 225), (640, 225)))
        state.ships[0].ep = 0
        flight = fly(state, pilot, Script(mirror(attack)), 260)
        return sum(event.target == 0 for event in events_of(Hit | Deflected, flight))

    assert blows(Script()) > 0
    assert sum(blows(CpuPlayer(level(), 0, seed)) for seed in range(5)) == 0


def test_it_takes_a_slot_to_deny_it():
    def fans(denial):
        """Fans fired from too far to hit, at an opponent who could pay for one."""
        count = 0
        for seed in range(5):
            state = duel("black-fang-v2", "hellraiser", start=((50, 80), (750, 385)))
            pilot = CpuPlayer(replace(level(), denial=denial), 0, seed)
            count += ComboUsed(0, "fan") in events_of(ComboUsed, fly(state, pilot, Script(), 75))
        return count

    assert (fans(1.0), fans(0.0)) == (5, 0)


def test_it_fights_with_a_modded_ship_and_a_modded_combo():
    hail = ComboSpec(
        "Hail", ("up short", "back short", "up short"), "shots", 2, 1, 200, False, (-6, 0, 6, 180)
    )
    rules = replace(
        classic(), combos={"hail": hail}, ships=classic().ships | {"gnat": ShipSpec("Gnat", 9, 9, 9, 2, 0)}
    )
    state = duel("gnat", "tough-thug", rules=rules)
    hits = events_of(Hit, fly(state, CpuPlayer(level(), 0, 1), Script()))
    assert state.wins == (2, 0)
    assert any(hit.combo == "hail" for hit in hits)


POINTS = st.sampled_from([1, 7, 99])
SHIPS = st.builds(
    ShipSpec, st.just("Mod"), POINTS, POINTS, *[st.sampled_from([1, 3, 20])] * 2, st.integers(0, 6)
)


@settings(max_examples=40)
@given(SHIPS, SHIPS, st.sampled_from([1, 12, 100]), st.sampled_from([0, 24, 450]), st.sampled_from(LEVELS))
def test_no_numbers_in_range_break_it(first, second, speed, size, name):
    rules = tuned(
        shot={"speed": speed, "radius": size // 8},
        torpedo={"speed": speed, "radius": size // 8},
        hull={"length": size, "height": size, "nose": size},
        beam={"height": size, "interruptible": True},
        match={"round_seconds": 4, "aftermath_ticks": 1, "max_rounds": 2, "ramming": speed == 1},
    )
    state = duel("first", "second", rules=replace(rules, ships={"first": first, "second": second}))
    assert all(0 <= held <= ALL for both, _ in fly(state, *pilots(0, name)) for held in both)
    assert state.phase == "over"


@pytest.mark.parametrize("ticks", [1, 70, 333, 700])
def test_it_takes_over_in_the_middle_of_a_match(ticks):
    state = duel("spacex-2099", "roadster", rules=tournament())
    play(state, combo("laser"), mirror(combo("torpedoes")))
    list(fly(state, *pilots(), ticks))
    list(fly(state, CpuPlayer(level(), 0, 9), Script()))
    assert state.leader == 0


def test_it_keeps_fighting_in_a_training_room():
    state, pilot, shots = duel("hellraiser", "roadster"), CpuPlayer(level(), 0, 1), []
    for held, _ in fly(state, pilot, Script(), 3000):
        shots.append(bool(held[0] & (FIRE | SPECIAL)))
        state.time_left = 3600
        state.cooldowns = dict.fromkeys(state.cooldowns, 0)
        for ship in state.ships:
            ship.hp, ship.ep = 99, ship.spec.ep
    assert all(any(shots[start : start + 300]) for start in range(0, 3000, 300))
