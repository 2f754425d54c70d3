"""How a hull moves and stays readable: entrances, victories, hits, freezes, passing and smoke."""

import numpy as np
import pytest
from msgspec.structs import replace
from panda3d.core import LPoint3f

from game.config import load_config
from game.duel.arena import WIDTH
from game.duel.events import Hit
from game.duel.listener import Tick
from game.duel.match import new_match
from game.duel.rules import LOOKS, Setup
from game.files.rulesets import load_rules
from game.view.scene.tuning import ShipTuning

RULES = load_rules()
MARKS = LPoint3f(0, 0, 0), LPoint3f(40, 0, 0)


def drawn_at(studio, player):
    """Where a hull's centre and nose are drawn."""
    return np.array([studio.scene._hulls[player].locate(mark) for mark in MARKS])


def hit(studio, target, damage, at):
    event = Hit(target, "shots", damage, None, None, *at)
    studio.scene.on_shown(Tick(1, (0, 0), studio.state, (event,)))


def count_down(studio, look, ticks):
    """Both hulls on each tick of the countdown, and after a seek to its first quarter."""
    rules = replace(RULES, match=replace(RULES.match, countdown_ticks=ticks))
    studio.state = new_match(Setup(rules, (look, look), 0))
    studio.scene.on_start(studio.state)
    path = [([drawn_at(studio, n) for n in (0, 1)], studio.state.copy()) for _ in studio.ticks(ticks)]
    studio.scene.on_start(path[ticks // 4][1])
    studio.scene.draw(1, 0)
    return np.array([hulls for hulls, _ in path]), np.array([drawn_at(studio, n) for n in (0, 1)])


@pytest.mark.parametrize("ticks", [RULES.match.countdown_ticks, 40])
def test_each_entrance_is_its_own_follows_the_countdown_and_ends_at_the_start(in_studio, ticks):
    (x, y), (other_x, other_y) = RULES.arena.start
    rest = np.array([[(x, y), (x + 40, y)], [(other_x, other_y), (other_x - 40, other_y)]])
    moments = set()
    for look in LOOKS:
        path, sought = in_studio(count_down, look, ticks)
        assert abs(path - rest).max() > 50, look
        assert abs(path[-2:] - rest).max() < 3, look
        assert sought == pytest.approx(path[ticks // 4], abs=2), look
        moments.add(tuple(path[ticks // 4, 0, 0].round(-1)))
    assert len(moments) == len(LOOKS)


def enter_on_high(studio):
    """Hellraiser starts wholly clipped, which must not clip the frame."""
    studio.reset("high")
    studio.begin()
    before = studio.picture()
    studio.scene.on_start(new_match(Setup(RULES, ("hellraiser", "hellraiser"), 0)))
    studio.scene.draw(1, 0)
    return before, studio.picture()


def test_a_cloaked_hull_is_unseen(in_studio):
    before, cloaked = (picture[60:260, 160:240].max(axis=2) for picture in in_studio(enter_on_high))
    assert (before > 170).sum() > 300 > 20 > (cloaked > 170).sum()


def win_in_a_corner(studio, look):
    arena = RULES.arena
    studio.begin(ships=(look, look), start=((arena.left, arena.top), (600, 225)), hp=(99, 1))
    studio.state.time_left = 1
    return np.array([drawn_at(studio, 0) for _ in studio.ticks(RULES.match.aftermath_ticks)])


def test_each_victory_is_its_own_and_leaves_the_corner(in_studio):
    paths = [in_studio(win_in_a_corner, look) for look in LOOKS]
    assert len({tuple(path[120].round(-1).flat) for path in paths}) == len(LOOKS)
    for path in paths:
        assert path[110:, :, 0].min() > 10
        assert path[110:, :, 1].max() < RULES.arena.top


def rock(studio, damage, reduced):
    """How far player 2's hull is drawn to the right of its place, on each frame after a hit on its nose."""
    studio.scene.effects.set_reduced_effects(reduced_flashes=False, reduced_shake=reduced)
    studio.begin()
    hit(studio, 1, damage, (572, 225))
    return np.array([drawn_at(studio, 1)[0, 0] - 600 for _ in studio.ticks(60)])


def test_a_hit_pushes_the_hull_away_and_it_swings_back_to_rest(in_studio):
    heavy, light, reduced = (in_studio(rock, *case) for case in ((6, False), (1, False), (6, True)))
    assert heavy[0] > 6
    assert heavy.min() < -1
    assert abs(heavy[-10:]).max() < 0.3
    assert 0 < light.max() < heavy.max() / 2
    assert 0 < reduced.max() < heavy.max() / 2


def strays(studio):
    """How far a hull is drawn from its place when it is at the edge, under the other ship, and hit."""
    place = (RULES.arena.right, 225)
    studio.begin(start=((place[0] - 30, 226), place))
    studio.play(10)
    hit(studio, 1, 6, (place[0] + 20, 237))
    return max(np.linalg.norm(drawn_at(studio, 1)[0] - place) for _ in studio.ticks(10))


def test_a_hull_stays_near_its_hit_box_whatever_moves_it(in_studio):
    assert in_studio(strays) == pytest.approx(load_config("effects/ships", ShipTuning).max_offset, abs=0.01)


def freeze(studio, reduced):
    """Within each held tick, the beam's warning and both hulls at two values of alpha."""
    studio.scene.effects.set_reduced_effects(reduced_flashes=False, reduced_shake=reduced)
    studio.begin()
    studio.play(40, "left:20 special:1", "up:40")
    assert studio.state.ships[0].beam
    studio.state.freeze = 4
    hit(studio, 1, 1, (572, 300))
    places, same = [], []
    for _ in studio.ticks(4, "", "up:4"):
        places.append([drawn_at(studio, n)[0, 0] for n in (0, 1)])
        pictures = []
        for alpha in (0.1, 0.9):
            studio.scene.draw(alpha, 0)
            pictures.append(studio.picture()[:260])
        same.append(abs(pictures[0] - pictures[1])[:, 300:].max() == 0)
    return np.ptp(places, axis=0), same


def test_a_freeze_holds_the_picture_and_only_its_victim_shudders(in_studio):
    (attacker, victim), same = in_studio(freeze, False)
    assert same == [True] * 4
    assert attacker < 0.01
    assert victim > 3 > 1 > in_studio(freeze, True)[0][1]


def stand_in_fire(studio, quality):
    studio.reset(quality)
    studio.begin(ships=("tough-thug", "tough-thug"))
    calm = studio.picture()
    for _ in range(3):
        for burst in ("hit_fire", "heavy_hit"):
            studio.scene.effects.burst(burst, (200, 225), scale=1.6)
        studio.play(1)
    studio.pipeline.shortcuts.staggers_redraws, staggers = False, studio.pipeline.shortcuts.staggers_redraws
    studio.play(1)
    studio.pipeline.shortcuts.staggers_redraws = staggers
    return studio.picture() - calm


@pytest.mark.parametrize("quality", ["low", "high"])
def test_fire_is_drawn_behind_a_hull(in_studio, quality):
    gain = in_studio(stand_in_fire, quality)[..., 0]
    assert np.median(gain[247:255, 190:220]) > 120
    assert np.median(gain[215:235, 180:220]) < 45


def overlap(studio, quality, lower):
    studio.reset(quality)
    start = [(400, 247), (400, 247)]
    start[lower] = (400, 225)
    studio.begin(ships=("tough-thug", "tough-thug"), start=tuple(start))
    return studio.picture()[226:242, 380:420].mean(axis=(0, 1))


@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_lower_ship_passes_in_front(in_studio, quality):
    first, second = (in_studio(overlap, quality, lower) for lower in (0, 1))
    assert first[2] > first[0]
    assert second[0] > second[2]


def smoke(studio, hp):
    studio.begin(ships=("roadster", "roadster"), start=((100, 330), (750, 80)), hp=(hp, 15))
    studio.play(50, "right:50")
    return studio.picture()[330:390, 150:280].max(axis=2)


def test_the_smoke_of_the_fastest_ship_has_no_gaps(in_studio):
    assert abs(in_studio(smoke, 7) - in_studio(smoke, 15)).max(axis=0).min() > 10


def back_against_the_edge(studio):
    studio.begin(start=((200, 330), (RULES.arena.right, 330)))
    studio.play(20, "", "right+up:10")
    return studio.picture()[330:400].max(axis=2)


def test_the_edge_of_the_screen_crops_neither_a_tail_nor_its_flames(in_studio):
    picture = in_studio(back_against_the_edge)
    assert picture[:, WIDTH - 18].max() > 220
    assert picture[:, WIDTH - 1].max() < 130
