"""How the boss is drawn, checked against what the duel does."""

import math

import numpy as np
import pytest

from game.config import load_config
from game.duel.arena import GROUND, HEIGHT, SUBUNITS, WIDTH
from game.duel.boss.events import VolleyAnnounced
from game.duel.buttons import IDLE
from game.duel.match import new_match, step
from game.duel.rules import BOSS
from game.files.settings import QUALITIES
from game.modes.boss import BossConfig, boss_setup
from game.view.scene.boss.telegraphs import lanes, safe_lane
from tests.support.boss import boss_fight, stock, until
from tests.support.duels import play

PATTERNS = load_config("boss", BossConfig).patterns
WALL_LANE = 120


def distance_outside(lane, x, y):
    """How far a point is from the lane's edge, or less than 0 inside it."""
    dx, dy = x - lane.x, y - lane.y
    along = dx * math.cos(lane.angle) + dy * math.sin(lane.angle)
    aside = abs(dy * math.cos(lane.angle) - dx * math.sin(lane.angle))
    return max(aside - lane.half_width, -along - 0.01, along - lane.length - 0.01)


@pytest.mark.parametrize("at", [(170, 232), (400, 370), (745, 90)])
@pytest.mark.parametrize("name", [name for name, each in PATTERNS.items() if each.kind != "beam"])
def test_every_shot_and_torpedo_flies_along_a_lane_that_was_shown_before_it(name, at):
    state, shown, checked = boss_fight(only=name, at=at), set(), 0
    until(VolleyAnnounced, state)
    wall = PATTERNS[name].kind == "wall"
    for _ in range(220):
        shown.update(lanes(state, state.boss, WIDTH if wall else WALL_LANE))
        step(state, IDLE, IDLE)
        for each in state.projectiles[::3]:
            x, y = each.x / SUBUNITS, each.y / SUBUNITS
            if 0 < x < WIDTH and GROUND + 10 < y < HEIGHT:  # A torpedo runs below the fighter's floor.
                assert any(distance_outside(lane, x, y) <= 0 for lane in shown)
                checked += 1
    assert checked > 10


@pytest.mark.parametrize("name", ["wall", "slalom", "torpedoes"])
@pytest.mark.parametrize("seed", range(4))
def test_nothing_crosses_the_lane_that_is_marked_as_safe(name, seed):
    state = boss_fight(only=name, seed=seed, at=(100 + 90 * seed, 90 + 95 * seed))
    until(VolleyAnnounced, state)
    safe = safe_lane(state, state.boss, WALL_LANE)
    dangers = list(lanes(state, state.boss, WALL_LANE))
    assert len(dangers) > 2
    assert all(distance_outside(safe, lane.x, lane.y) > 0 for lane in dangers)


def test_the_safe_lane_stays_on_a_walls_gap_until_that_wall_has_passed():
    state = boss_fight("tough-thug", only="slalom", at=(60, 232))
    until(VolleyAnnounced, state)
    first = state.boss.gap
    state.ships[0].x, state.ships[0].y = first
    until(VolleyAnnounced, state)
    assert safe_lane(state, state.boss, WALL_LANE).y == first[1]
    play(state, f"idle:{state.boss.wait}")
    assert safe_lane(state, state.boss, WALL_LANE).y == state.boss.gap[1] != first[1]


def seek(studio, state):
    """Start the scene at `state`, as a replay's seek does, and draw it."""
    studio.state = state
    studio.scene.on_start(state)
    studio.scene.draw(1, 0)
    return studio.picture()


def warning(studio, quality, name):
    """What a warning adds to the picture, three quarters through, and the state."""
    studio.reset(quality)
    state = boss_fight(only=name)
    until(VolleyAnnounced, state)
    while state.boss.age < state.boss.length * 0.75:
        step(state, IDLE, IDLE)
    resting = state.copy()
    resting.boss.begin("rest", 10)
    return seek(studio, state) - seek(studio, resting), state


@pytest.mark.parametrize("quality", QUALITIES)
def test_after_a_seek_a_fan_shows_an_orange_line_for_each_shot_and_none_in_its_gap(in_studio, quality):
    added, state = in_studio(warning, quality, "fan")
    warmth = added[..., 0] - added[..., 2]
    for shot in state.boss.shots:
        speed = math.hypot(shot.vx, shot.vy)
        assert warmth[int(shot.y + 180 * shot.vy / speed), int(shot.x + 180 * shot.vx / speed)] > 60
    x, y = state.boss.gap
    assert np.abs(added[y - 12 : y + 12, x - 28 : x + 28]).max() < 8


def test_a_walls_gap_is_green(in_studio):
    added, state = in_studio(warning, "low", "wall")
    x, y = state.boss.shots[0].x, state.boss.gap[1]
    red, green, _ = added[y - 25 : y + 25, x - 220 : x - 130].mean(axis=(0, 1))
    assert green > 15 and green > red + 10


def hull(studio, quality, stage):
    """Where the boss changes the stage's picture, in its fight stage `stage`."""
    studio.reset(quality)
    state = boss_fight(only="")
    state.boss.begin(stage, 100)
    state.boss.age = 50
    shown = seek(studio, state)
    state.ships[BOSS].y = 2 * HEIGHT
    return np.abs(shown - seek(studio, state)).max(axis=2) > 6


@pytest.mark.parametrize("stage", ["rest", "stagger"])
def test_the_hull_fills_its_hit_box_and_its_impostor_crops_nothing(in_studio, stage):
    state = boss_fight()
    ship, box = state.ships[BOSS], state.hull(BOSS)
    area = np.s_[ship.y - 90 : ship.y + 90, ship.x - 140 : ship.x + 105]
    low, medium = (in_studio(hull, quality, stage)[area] for quality in ("low", "medium"))
    assert (low & medium).sum() / (low | medium).sum() > 0.93
    for axis in (0, 1):
        ends = [np.flatnonzero(each.any(axis=axis))[[0, -1]] for each in (low, medium)]
        assert np.abs(ends[0] - ends[1]).max() <= 2
    assert low[90 - box.height // 2 : 90 + box.height // 2, 140 - box.length // 2 :].mean() > 0.75


def by_phase(studio):
    return [seek(studio, boss_fight(only="", phase=phase)) for phase in range(3)]


def test_each_phase_shows_more_damage(in_studio):
    first, *later = (each[170:300, 480:720] for each in in_studio(by_phase))
    second, third = ((np.abs(each - first).max(axis=2) > 40).sum() for each in later)
    assert 500 < second < third / 1.6


def sinking(studio, ticks, played):
    """The picture `ticks` after the boss's knock-out, reached by a seek or else `played`."""
    state = boss_fight(only="", phase=2)
    seek(studio, state)
    state.ships[BOSS].hp = 0
    if played:
        studio.play(ticks)
        return studio.picture()
    for _ in range(ticks):
        step(state, IDLE, IDLE)
    return seek(studio, state)


def test_a_seek_into_the_destruction_finds_the_wreck_where_it_falls(in_studio):
    whole = in_studio(sinking, 1, False)
    sought, played = (in_studio(sinking, 380, each) for each in (False, True))
    changed = np.abs(sought - whole).max(axis=2) > 20
    assert changed[205:260, 500:700].mean() > 0.6, "the hull has gone"
    for x in (500, 700):  # A half on each side, clear of the fires between them.
        half = np.s_[70:100, x - 25 : x + 25]
        assert changed[half].mean() > 0.5
        assert np.median(np.abs(sought - played)[half]) < 4


def entrance(studio):
    state = new_match(boss_setup(stock("classic"), "roadster", "normal", 0))
    pictures = []
    for wait in (state.wait, 5):
        state.wait = wait
        pictures.append(seek(studio, state))
    state.phase = "fight"
    return [each[150:330, 470:] for each in (*pictures, seek(studio, state))]


def test_the_boss_starts_off_the_screen_and_is_in_its_place_before_the_fight(in_studio):
    start, end, fighting = in_studio(entrance)
    assert start.max() < 170 < fighting.max()
    assert np.abs(end - fighting).max() < 8


def warm_up(studio):
    before = seek(studio, boss_fight(only=""))
    studio.scene.warm_up(studio.pipeline.render_hidden)
    window = studio.base.win.get_gsg().get_prepared_objects()
    shaders = (studio.assets.root / "shaders").glob("*boss*.frag")
    compiled = {path.stem: studio.assets.shader("sprite", path.stem).is_prepared(window) for path in shaders}
    return compiled, (before == studio.picture()).all()


def test_the_warm_up_compiles_the_bosss_shaders_and_leaves_nothing_behind(in_studio):
    compiled, unchanged = in_studio(warm_up)
    assert len(compiled) == 7 and all(compiled.values())
    assert unchanged


def break_up(studio, reduced):
    """The break's mean brightness, and whether the screen shook."""
    studio.scene.effects.set_reduced_effects(reduced_flashes=reduced, reduced_shake=reduced)
    before = sinking(studio, 178, False)
    studio.play(8)
    after, cliff = studio.picture(), np.s_[5:40, 5:60]
    return after.mean() - before.mean(), bool(np.abs(after - before)[cliff].max() > 6)


def test_reduced_effects_dim_the_break_and_keep_the_screen_still(in_studio):
    (full, shaken), (dimmed, still_shaken) = (in_studio(break_up, each) for each in (False, True))
    assert dimmed < full * 0.65
    assert shaken and not still_shaken
