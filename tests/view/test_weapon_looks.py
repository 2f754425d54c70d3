"""Each ship has its own shot and beam, each player its own shapes, and all are drawn where they hurt."""

import functools
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from game.duel.arena import SUBUNITS, WIDTH
from game.duel.rules import LOOKS
from game.files.rulesets import load_rules
from tests.support.duels import duel, mirror, tuned

HEIGHT = 200
FAR = slice(WIDTH - 250, WIDTH)
BEAMS = [
    *((look, 0, "classic", "low") for look in LOOKS),
    *((look, 1, "overdrive", "low") for look in LOOKS),
    (LOOKS[0], 1, "classic", "high"),
]


def begin(studio, look, player, rules):
    """Start with `player` facing a ship that is out of reach. Returns a function that takes a picture.

    Its pictures are the brightness gained since the start, mirrored so that the ship faces right.
    """
    places = [(100, HEIGHT), (750, 385)]
    start = tuple((WIDTH - x, y) for x, y in reversed(places)) if player else tuple(places)
    studio.scene.effects.set_reduced_effects(reduced_flashes=False, reduced_shake=True)
    studio.state = duel(look, look, start=start, rules=rules)
    studio.state.ships[player].ep = 99
    studio.scene.on_start(studio.state)
    studio.scene.draw(1, 0)
    calm = studio.picture().max(axis=2)
    return lambda: (studio.picture().max(axis=2) - calm)[:, :: -1 if player else 1]


def shot(studio, look, player):
    """A picture of a shot, with the centre of its hit box at [20, 100]."""
    picture = begin(studio, look, player, load_rules())
    studio.play(25, *(("", "fire:1") if player else ("fire:1", "")))
    x = studio.state.projectiles[0].x // SUBUNITS
    heart = studio.picture()[HEIGHT - 1 : HEIGHT + 1, x - 1 : x + 1].min()
    x = WIDTH - x if player else x
    return picture()[HEIGHT - 20 : HEIGHT + 20, x - 100 : x + 20], heart


def beam(studio, look, player, ruleset, quality):
    """Pictures of a beam before, while and after it is live, the x of its nose, and its height."""
    studio.reset(quality)
    rules = tuned(
        load_rules(ruleset), beam={"min_wind_up_ticks": 12, "escape_distance": 1, "reaction_ticks": 0}
    )
    picture = begin(studio, look, player, rules)
    ship, script = studio.state.ships[player], f"left:{rules.motions.long_ticks} special:1"
    moments, pictures = {8: "warning", 12: "first", 11 + rules.beam.live_ticks: "last"}, {}
    for _ in studio.ticks(
        rules.motions.long_ticks + max(moments) + 1, *(("", mirror(script)) if player else (script, ""))
    ):
        if ship.beam and ship.beam.age in moments:
            pictures[moments[ship.beam.age]] = picture()
    studio.play(1)
    assert not ship.beam
    pictures["after"] = picture()
    return pictures, (WIDTH - ship.x if player else ship.x) + rules.hull.nose, rules.beam.height


@pytest.fixture(scope="module")
def drawn(in_studio):
    return functools.cache(in_studio)


def likeness(first, second):
    """1 for pictures that differ only in their overall brightness, and 0 for unrelated ones."""
    return np.corrcoef(first.ravel(), second.ravel())[0, 1]


@pytest.mark.parametrize("player", [0, 1])
def test_each_ship_has_its_own_shot(drawn, player):
    for pair in combinations(LOOKS, 2):
        assert likeness(*(drawn(shot, look, player)[0] for look in pair)) < 0.85, pair


@pytest.mark.parametrize("look", LOOKS)
def test_the_players_shots_differ_in_shape_and_are_white_on_their_hit_boxes(drawn, look):
    (pointed, first_heart), (rounded, second_heart) = (drawn(shot, look, player) for player in (0, 1))
    assert min(first_heart, second_heart) > 220
    heads = [picture[:, 92:] > 150 for picture in (pointed, rounded)]
    assert (heads[0] ^ heads[1]).sum() > 0.2 * (heads[0] | heads[1]).sum()


def muzzle_flash(studio, weapon):
    """The lit pixels at the nose, when a ship whose signature is shots uses a combo with this weapon."""
    rules = load_rules("overdrive")
    rules = replace(
        rules,
        ships=rules.ships | {"roadster": replace(rules.ships["roadster"], signature="shots")},
        combos=rules.combos | {"signature": replace(rules.combos["signature"], weapon=weapon)},
    )
    picture = begin(studio, "roadster", 0, rules)
    studio.play(12, "left:3 idle:3 left:3 special:1")
    assert len(studio.state.projectiles) == 1
    nose = studio.state.ships[0].x + rules.hull.nose
    return (picture()[HEIGHT - 30 : HEIGHT + 30, nose : nose + 60] > 100).sum()


def test_shots_have_their_muzzle_flash_as_a_signature_too(in_studio):
    assert in_studio(muzzle_flash, "signature") == pytest.approx(in_studio(muzzle_flash, "shots"), rel=0.2)


def tail_before_and_after_a_seek(studio):
    picture = begin(studio, LOOKS[0], 0, load_rules())
    studio.play(25, "fire:1")
    x, lit = studio.state.projectiles[0].x // SUBUNITS, []
    for _ in range(2):
        lit.append((picture()[HEIGHT - 20 : HEIGHT + 20, x - 60 : x - 20] > 60).sum())
        studio.scene.on_start(studio.state)
        studio.scene.draw(1, 0)
    return lit


def test_a_shot_keeps_its_tail_after_a_seek(in_studio):
    before, after = in_studio(tail_before_and_after_a_seek)
    assert after > 0.7 * before > 0


@pytest.mark.parametrize("moment", ["warning", "last"])
def test_each_ship_has_its_own_wind_up_and_beam(drawn, moment):
    def pattern(look):
        """The band, less what all its columns have in common."""
        pictures, _, height = drawn(beam, look, 0, "classic", "low")
        band = pictures[moment][HEIGHT - height // 2 : HEIGHT + height // 2, FAR]
        return band - band.mean(axis=1, keepdims=True)

    for pair in combinations(LOOKS, 2):
        assert likeness(*map(pattern, pair)) < 0.6, pair


@pytest.mark.parametrize("case", BEAMS, ids=str)
def test_a_beam_and_its_warning_end_at_the_edges_of_the_band(drawn, case):
    pictures, nose, height = drawn(beam, *case)
    bottom, top = HEIGHT - height // 2, HEIGHT + height // 2
    for moment in ("warning", "first", "last"):
        picture = pictures[moment]
        unbroken = np.flatnonzero(np.percentile(picture[: top + 25, FAR], 20, axis=1) > 130)
        assert (unbroken[0], unbroken[-1] + 1) == pytest.approx(
            (HEIGHT - height / 2, HEIGHT + height / 2), abs=0.5
        ), moment
        corner = np.flatnonzero(np.median(picture[bottom : bottom + 25], axis=0) > 50)
        assert corner[0] == pytest.approx(nose, abs=1), moment

    for moment in ("first", "last"):
        rows = pictures[moment][:, FAR].mean(axis=1)
        outside = np.r_[rows[bottom - 15 : bottom - 1], rows[top + 1 : top + 15]]
        assert rows[bottom:top].min() > 30, moment
        assert outside.mean() < 0.45 * rows[bottom:top].mean(), moment
    assert np.median(pictures["warning"][bottom:top, FAR]) < 50
    assert np.median(pictures["after"][bottom : bottom + 20, FAR]) < 35
