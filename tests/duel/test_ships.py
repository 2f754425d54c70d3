"""The ships: their numbers, flight, the flip and energy."""

import pytest

from game.duel.events import Flipped
from tests.support.duels import APART, classic, duel, play, ticks_of, tuned

# Name, HP, EP, MOVEMENT, ATTACK, DEFLECTOR.
DESIGN = {
    "spacex-2099": ("SpaceX 2099", 15, 20, 3, 2, 2),
    "tough-thug": ("Tough Thug", 20, 10, 1, 3, 2),
    "black-fang-v2": ("Black Fang v2", 10, 25, 4, 1, 3),
    "roadster": ("Roadster", 15, 15, 5, 2, 2),
    "hellraiser": ("Hellraiser", 20, 20, 2, 5, 1),
}


def test_classic_has_the_five_ships_as_designed():
    ships = classic().ships
    assert {id: (s.name, s.hp, s.ep, s.movement, s.attack, s.deflector) for id, s in ships.items()} == DESIGN


@pytest.mark.parametrize("ship", DESIGN)
def test_a_round_starts_face_to_face_with_everything_full(ship):
    state = duel(ship, ship)
    _, hp, ep, *_ = DESIGN[ship]
    assert [(s.x, s.y, s.facing, s.hp, s.ep) for s in state.ships] == [
        (200, 225, 1, hp, ep),
        (600, 225, -1, hp, ep),
    ]
    assert state.cooldowns == {"triple": 0, "torpedoes": 0, "laser": 0, "fan": 0}


@pytest.mark.parametrize("ship", DESIGN)
def test_a_diagonal_moves_the_full_amount_on_both_axes_with_no_inertia(ship):
    state = duel(ship, ship)
    play(state, "right+up:10 idle:10", "left+down:10")
    far = 10 * DESIGN[ship][3]
    assert [(s.x, s.y) for s in state.ships] == [(200 + far, 225 + far), (600 - far, 225 - far)]


def test_opposite_directions_cancel_on_their_own_axis():
    state = duel()
    play(state, "left+right+up:10", "up+down+left:10")
    assert [(s.x, s.y) for s in state.ships] == [(200, 255), (570, 225)]


@pytest.mark.parametrize("ship", DESIGN)
def test_every_ship_reaches_the_corners_and_stops_there(ship):
    state = duel(ship, ship)
    play(state, "left+down:170", "right+up:170")
    assert [(s.x, s.y) for s in state.ships] == [(50, 80), (750, 385)]


def test_ships_pass_through_each_other_and_both_flip():
    state = duel(start=((390, 225), (400, 225)))
    assert ticks_of(Flipped, state, "right:20") == [4, 4]
    assert [(s.x, s.facing, s.hp) for s in state.ships] == [(450, -1, 15), (400, 1, 15)]


def test_on_equal_x_they_keep_their_facing():
    state = duel(start=((394, 225), (400, 300)))
    assert play(state, "right:2 idle:5 left:1 right:1") == []
    assert [(s.x, s.facing) for s in state.ships] == [(400, 1), (400, -1)]
    assert play(state, "right:1 left:1") == [Flipped(0), Flipped(1)]
    assert [(s.x, s.facing) for s in state.ships] == [(400, -1), (400, 1)]


def test_ships_that_start_on_swapped_sides_face_each_other():
    assert [ship.facing for ship in duel(start=((600, 225), (200, 225))).ships] == [-1, 1]


def energy_after(script):
    state = duel(start=APART)
    play(state, script)
    return state.ships[0].ep


@pytest.mark.parametrize(("ticks", "ep"), [(59, 18), (60, 19), (119, 19), (120, 20), (600, 20)])
def test_a_point_comes_back_each_second_up_to_the_reserve(ticks, ep):
    assert energy_after(f"fire:1 idle:{ticks}") == ep


def test_the_energy_clock_rests_at_full():
    assert energy_after("idle:45 fire:1 idle:59") == 18
    assert energy_after("fire:1 idle:150 fire:1 idle:59") == 18
    assert energy_after("fire:1 idle:150 fire:1 idle:60") == 19


def test_spending_never_resets_the_energy_clock():
    assert energy_after("fire:1 idle:49 fire:1 idle:9") == 16
    assert energy_after("fire:1 idle:49 fire:1 idle:10") == 17


def test_each_ship_has_its_own_energy_clock():
    state = duel(start=APART)
    play(state, "fire:1 idle:60", "idle:30 fire:1")
    assert [ship.ep for ship in state.ships] == [19, 18]
    play(state, "idle:30")
    assert [ship.ep for ship in state.ships] == [19, 19]


def test_a_ruleset_can_start_rounds_on_less_energy():
    state = duel("spacex-2099", "roadster", rules=tuned(energy={"start_percent": 50}))
    assert [ship.ep for ship in state.ships] == [10, 7]
    play(state, "idle:60")
    assert [ship.ep for ship in state.ships] == [11, 8]
