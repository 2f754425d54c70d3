"""Plain fire, the flight of a shot, and the deflector."""

import math
from collections import Counter
from itertools import pairwise

import pytest

from game.duel import dice
from game.duel.arena import SUBUNITS, crosses_box, velocity
from game.duel.events import Deflected, Fired, Hit
from tests.support.duels import APART, classic, combo, duel, only, play, ticks_of, tuned

ATTACK = {"spacex-2099": 2, "tough-thug": 3, "black-fang-v2": 1, "roadster": 2, "hellraiser": 5}
DEFLECTOR = {"spacex-2099": 2, "tough-thug": 2, "black-fang-v2": 3, "roadster": 2, "hellraiser": 1}


def impacts(events):
    return only(Hit | Deflected, events)


@pytest.mark.parametrize(("ship", "attack"), ATTACK.items())
def test_a_shot_costs_attack_and_carries_attack(ship, attack):
    state = duel(ship)
    assert play(state, "fire:1") == [Fired(0)]
    assert state.ships[0].ep == classic().ships[ship].ep - attack
    assert [shot.damage for shot in state.projectiles] == [attack]


@pytest.mark.parametrize(("ep", "events", "left"), [(4, [], 4), (5, [Fired(0)], 0)])
def test_fire_needs_energy_equal_to_attack(ep, events, left):
    state = duel("hellraiser")
    state.ships[0].ep = ep
    assert play(state, "fire:1") == events
    assert state.ships[0].ep == left


@pytest.mark.parametrize("script", ["fire:70", "fire:1 idle:1 " * 35], ids=["held", "tapped"])
def test_fire_repeats_every_twenty_ticks(script):
    assert ticks_of(Fired, duel(start=APART), script) == [1, 21, 41, 61]


def test_held_fire_resumes_as_soon_as_energy_allows():
    assert ticks_of(Fired, duel("hellraiser", start=APART), "fire:400") == [1, 21, 41, 61, 301]


def test_shots_leave_from_the_nose_at_twelve_units_a_tick():
    state = duel()
    play(state, "fire:1", "fire:1")
    assert [(shot.x / SUBUNITS, shot.y / SUBUNITS) for shot in state.projectiles] == [(240, 225), (560, 225)]
    play(state, "idle:5")
    assert [(shot.x / SUBUNITS, shot.y / SUBUNITS) for shot in state.projectiles] == [(300, 225), (500, 225)]


def test_shots_pass_through_each_other():
    events = play(duel(), "fire:1 idle:40", "fire:1")
    assert sorted(event.target for event in impacts(events)) == [0, 1]


def test_a_slow_shot_never_hits_the_owner_that_overtakes_it():
    state = duel("roadster", start=APART, rules=tuned(shot={"speed": 1}))
    assert impacts(play(state, "fire:1 right:40")) == []
    assert state.projectiles[0].x < state.ships[0].x * SUBUNITS


@pytest.mark.parametrize(("height", "count"), [(14, 1), (15, 0), (-14, 1), (-15, 0)])
def test_a_shot_of_radius_two_meets_a_hit_box_24_high(height, count):
    assert len(impacts(play(duel(start=((200, 225), (600, 225 + height))), "fire:1 idle:60"))) == count


@pytest.mark.parametrize("speed", [12, 100])
def test_a_shot_hits_once_from_any_range_and_never_tunnels(speed):
    rules = tuned(shot={"speed": speed}, hull={"length": 2})
    for distance in range(0, 160, 3):
        state = duel(second="roadster", start=((200, 225), (200 + distance, 225)), rules=rules)
        assert len(impacts(play(state, "fire:1 idle:15", "idle:1 left:15"))) == 1, distance
        assert not state.projectiles


def test_a_shot_ends_when_it_leaves_the_screen():
    state = duel(start=((208, 385), (592, 80)))
    play(state, "fire:1 idle:46", "fire:1")
    assert [shot.x / SUBUNITS for shot in state.projectiles] == [800, 0]
    play(state, "idle:1")
    assert not state.projectiles


def test_slanted_shots_end_at_the_top_and_the_bottom():
    state = duel(start=((100, 385), (750, 80)))
    play(state, combo("fan"))
    heights = []
    while state.projectiles:
        heights += [shot.y / SUBUNITS for shot in state.projectiles]
        play(state, "idle:1")
    assert 444 < max(heights) <= 450
    state = duel(start=((100, 80), (750, 385)))
    play(state, combo("fan") + " idle:30")
    assert sorted(shot.vy >= 0 for shot in state.projectiles) == [True] * 3


@pytest.mark.parametrize(("ship", "deflector"), DEFLECTOR.items())
def test_a_roll_below_the_deflector_spends_the_shot_and_any_other_hurts(ship, deflector):
    rolls = set()
    for seed in range(60):
        state = duel("tough-thug", ship, start=((200, 225), (250, 225)), seed=seed)
        (impact,) = impacts(play(state, "fire:1 idle:3"))
        lost = state.ships[1].spec.hp - state.ships[1].hp
        assert (type(impact), lost) == ((Deflected, 0) if impact.roll < deflector else (Hit, 3))
        assert not state.projectiles
        rolls.add(impact.roll)
    assert rolls == {0, 1, 2, 3, 4, 5}


def rolls(seed, player, count):
    die = dice.seeded(seed, player)
    for _ in range(count):
        face, die = dice.roll(die)
        yield face


def chi_squared(outcomes, kinds):
    counts = Counter(outcomes)
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


# A fair die passes these limits 999 times in 1000, with 6 and with 36 outcomes.
FAIR_SINGLES, FAIR_PAIRS = 20.5, 66.6


def test_the_die_is_fair_and_has_no_memory():
    faces = list(rolls(7, 0, 30_000))
    assert chi_squared(faces, 6) < FAIR_SINGLES
    assert chi_squared(pairwise(faces), 36) < FAIR_PAIRS


def test_first_rolls_are_unrelated_between_players_and_between_seeds():
    first, second = ([next(rolls(seed, player, 1)) for seed in range(-2000, 2000)] for player in (0, 1))
    assert chi_squared(zip(first, second, strict=True), 36) < FAIR_PAIRS
    assert chi_squared(pairwise(first), 36) < FAIR_PAIRS


def test_whole_number_velocities_agree_with_trigonometry():
    for degrees in range(-180, 181):
        angle = math.radians(degrees)
        expected = (100 * SUBUNITS * math.cos(angle), 100 * SUBUNITS * math.sin(angle))
        assert velocity(100, degrees) == pytest.approx(expected, abs=0.501)


@pytest.mark.parametrize(
    ("path", "touches"),
    [
        ((-50, 0, 50, 0), True),
        ((0, 0, 0, 0), True),
        ((-50, 5, 50, 5), True),
        ((-50, 6, 50, 6), False),
        ((0, 15, 15, 0), True),
        ((0, 16, 16, 0), False),
        ((11, 0, 50, 0), False),
    ],
)
def test_a_path_touches_a_box_up_to_its_edge_and_corner(path, touches):
    assert crosses_box(*path, 10, 5) == touches
