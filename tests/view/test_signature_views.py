"""Each signature weapon is drawn where it will hurt, from the state alone, and not after the round."""

import math

import pytest
from msgspec.structs import replace

from game.duel.arena import SUBUNITS
from game.duel.events import Hit
from game.duel.weapons.dash import is_burning
from game.duel.weapons.shell import fragment_velocities
from game.files.rulesets import load_rules
from game.view.scene.weapons import view_class
from tests.support.duels import duel, only, play, tuned

SIGNATURE = "right:3 idle:2 right:3 special:1"
LOW, HIGH = 130, 300


def state_when(ship, ready, opponent_at=(150, LOW)):
    """Player 2, who is orange, has used the signature, and the fight has gone on until `ready(state)`."""
    rules = tuned(load_rules("overdrive"), match={"ramming": False})
    state = duel("spacex-2099", ship, start=(opponent_at, (600, HIGH)), rules=rules)
    play(state, "", SIGNATURE)
    for _ in range(300):
        if ready(state):
            return state
        play(state, "idle:1")
    raise AssertionError("it never got there")


def wound_up(state):
    return state.ships[1].manoeuvre.left == 1


def guarding(state):
    return state.ships[1].manoeuvre.stage == "active"


def burning(state):
    return state.ships[1].trail and is_burning(state.rules, state.ships[1].trail)


def aimed(state):
    return state.ships[1].satellite.aim


def about_to_burst(state):
    return state.projectiles[0].fuse == 2


def orange(picture):
    return picture[..., 0] - picture[..., 2] > 25


def after_a_seek(studio, state):
    """Which pixels are orange when the scene jumps to `state`, with no event and no time."""
    studio.scene.on_start(state)
    studio.scene.draw(1, 0)
    return orange(studio.picture())


def along(mask, start, direction, distances):
    length = math.hypot(*direction)
    x, y = (
        [round(at + part / length * each) for each in distances]
        for at, part in zip(start, direction, strict=True)
    )
    return mask[y, x]


@pytest.mark.parametrize("ship", ["tough-thug", "roadster"])
def test_a_lane_is_as_high_as_the_hull_that_will_sweep_it(in_studio, ship):
    state = state_when(ship, wound_up)
    x, half = state.ships[1].x, state.rules.hull.height // 2
    (rows,) = in_studio(after_a_seek, state)[:, x - 170 : x - 110].any(axis=1).nonzero()
    assert (rows.min(), rows.max() + 1) == (HIGH - half, HIGH + half)


def test_the_trail_burns_along_its_hit_box_and_hits_what_touches_that(in_studio):
    state = state_when("roadster", burning)
    (box,) = view_class("dash").hit_boxes(state)
    mask = in_studio(after_a_seek, state)[round(box.bottom) : round(box.top)].any(axis=0)
    assert mask[round(box.left) + 60 : round(box.right) - 4].all()
    assert not mask[round(box.right) + 2 :].any()
    assert not in_studio(after_a_seek, state)[round(box.top) + 6 :, round(box.left) + 60 :].any()
    for gap, hits in ((1, 0), (0, 1)):
        state.ships[0].x = round(box.x)
        state.ships[0].y = math.ceil(box.bottom - state.rules.hull.height / 2) - gap
        assert len(only(Hit, play(state, "idle:1"))) == hits


def test_the_guards_ring_has_the_radius_that_catches_shots(in_studio):
    state = state_when("black-fang-v2", guarding)
    ship, radius, mask = state.ships[1], state.rules.guard.radius, in_studio(after_a_seek, state)
    directions = [(math.cos(turn / 8), math.sin(turn / 8)) for turn in range(50)]
    on, outside = sum(along(mask, (ship.x, ship.y), each, (radius, radius * 1.3)) * 1 for each in directions)
    assert on > 30 and outside == 0


def test_a_locked_sight_stays_on_the_shots_path_when_the_target_leaves(in_studio):
    state = state_when("spacex-2099", aimed)
    satellite = state.ships[1].satellite
    state.ships[0].y = HIGH
    mask, start = in_studio(after_a_seek, state), (satellite.x, satellite.y)
    assert along(mask, start, satellite.aim, range(90, 400, 5)).mean() > 0.8
    assert not along(mask, start, (-1, 0), range(90, 400, 5)).any()


def test_a_satellite_shows_over_the_other_hull(in_studio):
    state = state_when("spacex-2099", aimed)
    satellite, (blue, owner) = state.ships[1].satellite, state.ships
    blue.x, blue.y, owner.y = satellite.x, satellite.y, LOW
    body = in_studio(after_a_seek, state)[blue.y - 8 : blue.y + 8, blue.x - 8 : blue.x + 8]
    assert body.mean() > 0.25


def test_a_lit_shell_shows_each_fragments_path_and_nothing_between(in_studio):
    state = state_when("hellraiser", about_to_burst, opponent_at=(250, 200))
    shell, rules = state.projectiles[0], state.rules.shell
    state.ships[0].x = 50
    mask, start = in_studio(after_a_seek, state), (shell.x / SUBUNITS, shell.y / SUBUNITS)
    lit = [
        along(mask, start, each, [90])[0]
        for each in fragment_velocities(replace(rules, fragments=2 * rules.fragments))
    ]
    assert lit == [True, False] * rules.fragments


def before_and_after_time_runs_out(studio, state):
    """How many pixels are orange, away from player 2's ship."""
    before = after_a_seek(studio, state)
    studio.state, state.time_left = state, 1
    state.ships[1].hp = state.ships[1].spec.hp * 2 // 3  # The loser stays where it is.
    studio.play(1)
    for _ in range(8):
        studio.scene.draw(1, 0.2)
    after, ship = orange(studio.picture()), state.ships[1]
    for mask in (before, after):
        mask[ship.y - 35 : ship.y + 35, max(ship.x - 95, 0) : ship.x + 95] = False
    return before.sum(), after.sum()


@pytest.mark.parametrize(
    ("ship", "ready"),
    [
        ("tough-thug", wound_up),
        ("black-fang-v2", guarding),
        ("roadster", burning),
        ("spacex-2099", aimed),
        ("hellraiser", about_to_burst),
    ],
)
def test_nothing_is_left_after_the_round(in_studio, ship, ready):
    before, after = in_studio(before_and_after_time_runs_out, state_when(ship, ready))
    assert before > 500 and after == 0


def pixels_changed(studio, state):
    """How many pixels of the lane's markings change colour in three ticks."""
    studio.state = state
    studio.scene.on_start(state)
    masks = []
    for ticks in (1, 3):
        studio.play(ticks)
        masks.append(studio.picture()[HIGH - 10 : HIGH + 10, 250:500, 0] > 150)
    return (masks[0] != masks[1]).sum()


def test_a_warning_holds_still_in_a_hit_freeze(in_studio):
    state = state_when("roadster", lambda state: state.ships[1].manoeuvre.left == 6)
    moving = in_studio(pixels_changed, state)
    state.freeze = 10
    assert in_studio(pixels_changed, state) < moving / 5
