"""The beam: its warning, its band, and what it costs its ship in freedom."""

import pytest

from game.duel.events import ComboUsed, Flipped, Hit, RoundOver
from game.duel.weapons.beam import BeamFired, BeamInterrupted
from tests.support.duels import APART, combo, duel, mirror, only, play, ticks_of, tuned

# 125 / MOVEMENT, rounded up, + 25, and at least 60.
WIND_UP = {"tough-thug": 150, "hellraiser": 88, "spacex-2099": 67, "black-fang-v2": 60, "roadster": 60}


def winding_up(target="roadster", **options):
    """A SpaceX 2099 that began its wind-up on this tick, 54 units behind its start."""
    state = duel("spacex-2099", target, **options)
    assert play(state, combo("laser")) == [ComboUsed(0, "laser")]
    return state


@pytest.mark.parametrize(("ship", "ticks"), WIND_UP.items())
def test_it_warns_for_a_time_set_by_the_opponent_then_hits_once_for_four_times_attack(ship, ticks):
    state = winding_up(ship)
    assert play(state, f"idle:{ticks - 1}") == []
    assert play(state, "idle:1") == [BeamFired(0), Hit(1, "beam", 8, None, "laser", 600, 225)]
    assert play(state, "idle:60") == []


@pytest.mark.parametrize("way", ["up", "down"])
@pytest.mark.parametrize("ship", WIND_UP)
def test_each_ship_can_just_escape_from_the_centre(ship, way):
    slack = {"black-fang-v2": 28, "roadster": 35}.get(ship, 25)
    assert not only(Hit, play(winding_up(ship), "", f"idle:{slack} {way}:200"))
    assert only(Hit, play(winding_up(ship), "", f"idle:{slack + 1} {way}:200"))


@pytest.mark.parametrize(("height", "hits"), [(124, 1), (125, 0), (-124, 1), (-125, 0)])
def test_its_band_is_half_the_screen_high_and_reaches_the_far_edge(height, hits):
    state = winding_up(start=((50, 230), (750, 230 + height)))
    assert len(only(Hit, play(state, "idle:100"))) == hits


@pytest.mark.parametrize(("ahead", "hits"), [(12, 1), (11, 0)])
def test_it_begins_at_the_nose(ahead, hits):
    state = winding_up(start=((50, 225), (50 + ahead, 225)))
    assert len(only(Hit, play(state, "idle:100"))) == hits


@pytest.mark.parametrize(("tick", "hits"), [(75, 1), (89, 1), (90, 0)])
def test_it_hits_a_ship_that_enters_on_any_of_its_thirty_live_ticks(tick, hits):
    state = winding_up(start=((200, 225), (600, 350)))
    assert len(only(Hit, play(state, "", f"idle:{tick - 1} down:20"))) == hits


def test_its_ship_neither_moves_nor_fires_and_its_special_is_ignored():
    state = winding_up(start=APART)
    ship = state.ships[0]
    assert play(state, combo("triple") + " special:1 idle:5 down+fire:70") == [BeamFired(0)]
    assert (ship.x, ship.y, ship.ep) == (146, 385, 13)
    play(state, "down+fire:1")
    assert (ship.beam, ship.y, ship.ep) == (None, 382, 11)


def test_diving_behind_it_escapes_and_its_ship_turns_only_when_it_ends():
    state = winding_up(start=((400, 225), (450, 225)))
    assert play(state, "", "left:30 idle:59") == [Flipped(1), BeamFired(0)]
    assert [ship.facing for ship in state.ships] == [1, 1]
    assert play(state, "idle:1") == [Flipped(0)]


def test_two_beams_on_the_same_tick_both_land():
    events = play(duel("hellraiser", "hellraiser"), combo("laser") + " idle:100", mirror(combo("laser")))
    assert only(RoundOver, events) == [RoundOver(None, "ko")]


def test_in_classic_a_hit_does_not_interrupt_the_wind_up():
    state = winding_up()
    events = play(state, "", "fire:100")
    assert only(Hit, events)[0].target == 0
    assert BeamFired(0) in events


def test_with_the_switch_only_damage_during_the_wind_up_ends_the_beam():
    outcomes = set()
    for seed in range(12):
        state = winding_up(seed=seed, rules=tuned(beam={"interruptible": True}))
        late = state.copy()
        events = play(state, "", "fire:1 idle:88")
        hurt = state.ships[0].hp < 15
        assert only(BeamFired | BeamInterrupted, events) == [BeamInterrupted(0) if hurt else BeamFired(0)]
        assert (state.ships[0].ep, state.cooldowns["laser"]) == (13, 720 - 89)
        assert ticks_of(BeamInterrupted, late, "", "idle:40 fire:1 idle:45") == []
        assert late.ships[0].hp == state.ships[0].hp
        outcomes.add(hurt)
    assert outcomes == {True, False}
