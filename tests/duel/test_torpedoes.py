"""Torpedoes: down, along the ground, and straight up."""

import pytest
from msgspec.structs import replace

from game.duel.arena import SUBUNITS
from game.duel.events import Hit
from game.duel.weapons.torpedoes import TorpedoTurned
from tests.support.duels import MOTIONS, classic, combo, duel, only, play, ticks_of


def launched(target="spacex-2099", **options):
    state = duel("spacex-2099", target, **options)
    play(state, combo("torpedoes"))
    return state


def fly_until(state, leg, opponent="idle:1"):
    """Play until the first torpedo enters `leg`. Returns its places on the way."""
    torpedo, places = state.projectiles[0], []
    while torpedo.leg != leg:
        assert len(places) < 300
        play(state, "", opponent)
        places.append((torpedo.x / SUBUNITS, torpedo.y / SUBUNITS))
    return places


def test_two_leave_twelve_ticks_apart_from_where_the_ship_then_is():
    state = duel(start=((200, 385), (600, 225)))
    play(state, MOTIONS["torpedoes"])
    assert ticks_of(TorpedoTurned, state.copy(), "special:1 idle:20") == [39, 51]
    events = play(state, "special:1 right:20")
    assert events[1:] == [TorpedoTurned(0, "drop", 200, 277), TorpedoTurned(0, "drop", 236, 277)]


def test_a_torpedo_drops_then_runs_along_the_ground_at_six_units_a_tick():
    state = launched()
    assert fly_until(state, "run") == [(200, y) for y in (*range(111, 55, -6), 55)]
    assert fly_until(state, "climb") == [(x, 55) for x in (*range(206, 600, 6), 600)]


@pytest.mark.parametrize("height", [80, 225, 385])
def test_both_rise_under_the_opponent_and_deal_twice_attack_with_no_roll(height):
    state = launched(start=((200, 225), (600, height)))
    hits = only(Hit, play(state, "idle:200"))
    assert [(hit.kind, hit.damage, hit.roll, hit.x) for hit in hits] == [("torpedoes", 4, None, 600)] * 2
    assert [ship.hp for ship in state.ships] == [15, 7]


def test_once_rising_it_no_longer_steers_and_ends_at_the_top():
    state = launched()
    fly_until(state, "climb")
    torpedo = state.projectiles[0]
    play(state, "", "left:65")
    assert (torpedo.x / SUBUNITS, torpedo.y / SUBUNITS) == (600, 55 + 65 * 6)
    assert torpedo in state.projectiles
    play(state, "idle:1")
    assert torpedo not in state.projectiles


@pytest.mark.parametrize("movement", [1, 2, 3, 4, 5, 6, 9])
def test_on_the_ground_it_gains_on_any_fleeing_ship(movement):
    ships = classic().ships | {"runner": replace(classic().ships["roadster"], movement=movement)}
    state = launched("runner", start=((100, 225), (130, 385)), rules=replace(classic(), ships=ships))
    fly_until(state, "run")
    x, _ = fly_until(state, "climb", opponent="right:1")[-1]
    assert x == state.ships[1].x < 750


def test_it_turns_back_for_an_opponent_that_has_crossed_over():
    state = launched("roadster", start=((400, 385), (420, 385)))
    fly_until(state, "run", opponent="left:1")
    run = fly_until(state, "climb")
    assert run[0] == (394, 55)
    assert run[-1] == (state.ships[1].x, 55)


def test_it_never_hits_its_owner():
    state = launched(start=((200, 225), (200, 385)))
    assert [hit.target for hit in only(Hit, play(state, "idle:120"))] == [1, 1]


def test_a_dropping_torpedo_hits_an_opponent_in_its_way():
    state = launched(start=((200, 385), (210, 150)))
    events = play(state, "idle:60")
    assert len(only(Hit, events)) == 2
    assert {turn.leg for turn in only(TorpedoTurned, events)} == {"drop"}


@pytest.mark.parametrize(("gap", "hits"), [(31, 2), (32, 0), (-31, 2), (-32, 0)])
def test_it_reaches_three_units_past_the_hit_box_which_is_one_more_than_a_shot(gap, hits):
    state = launched(start=((200, 385), (200 + gap, 150)))
    assert len(only(Hit, play(state, "idle:40"))) == hits
    assert all(torpedo.leg == "run" for torpedo in state.projectiles[:1])
