"""What the scene draws, checked on real pixels against what the duel says."""

import numpy as np
import pytest
from panda3d.core import CardMaker, Shader

from game.duel.arena import HEIGHT, SUBUNITS, WIDTH
from game.duel.buttons import IDLE
from game.duel.events import Deflected, Hit, NextRound, RoundOver
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.files.settings import QUALITIES
from game.modes.runner import MatchRunner
from game.modes.sources import script_source
from game.view.exhibit import Exhibit
from tests.support.studio import pixels

RULES = load_rules()
LASERS = ("left:20 special:1", "right:20 special:1")
TORPEDOES = "down:19 idle:2 down:19 special:1"
BRAWL = (
    f"{TORPEDOES} up:30 right:3 up:3 left:3 down:3 special:1 fire:400",
    "fire:40 right:20 special:1 fire:400",
)


def brightness(picture):
    return picture.max(axis=2)


def see_through_hulls(studio, ship):
    """Where a change of backdrop does not show, with one ship facing each way."""
    studio.begin(ships=(ship, ship))
    card = CardMaker("plain backdrop")
    card.set_frame(-WIDTH, WIDTH, -HEIGHT, HEIGHT)
    node = studio.pipeline.backdrop.attach_new_node(card.generate())
    node.set_bin("fixed", 0)
    vertex = (studio.assets.root / "shaders" / "screen.vert").read_text(encoding="utf-8")
    fragment = "#version 150\nuniform float grey; out vec4 colour; void main() { colour = vec4(grey); }"
    node.set_shader(Shader.make(Shader.SL_GLSL, vertex, fragment))
    pictures = []
    for grey in (0.0, 0.5):
        node.set_shader_input("grey", grey)
        studio.pipeline.repaint_backdrop()
        pictures.append(studio.picture())
    node.remove_node()
    return (pictures[0] == pictures[1]).all(axis=2)


@pytest.mark.parametrize("ship", RULES.ships)
def test_a_hull_covers_its_hit_box_in_both_facings(in_studio, ship):
    solid = in_studio(see_through_hulls, ship)
    half_length, half_height = RULES.hull.length // 2, RULES.hull.height // 2
    for x, y in RULES.arena.start:
        assert solid[y - half_height : y + half_height, x - half_length : x + half_length].mean() > 0.95
        columns = np.flatnonzero(solid[y - 40 : y + 40, x - 100 : x + 100].any(axis=0)) - 100
        assert (columns[0], columns[-1] + 1) == pytest.approx((-RULES.hull.nose, RULES.hull.nose), abs=6)


def shot_in_the_beam(studio, quality):
    studio.reset(quality)
    studio.begin(hp=(15, 99))
    studio.play(95, LASERS[0], "idle:84 fire:1")
    (shot,) = studio.state.projectiles
    assert studio.state.ships[0].beam.live
    return studio.picture(), shot.x // SUBUNITS, shot.y // SUBUNITS


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_shot_stands_out_in_the_very_core_of_a_beam(in_studio, quality):
    picture, x, y = in_studio(shot_in_the_beam, quality)
    around = picture[y - 9 : y + 9, x - 6 : x + 20]
    assert picture[y, x + 3].min() > 220
    assert (around[..., 0] - around[..., 2] > 60).sum() > 60


def clash(studio):
    studio.begin(ships=("spacex-2099", "spacex-2099"), hp=(99, 99))
    studio.play(105, *LASERS)
    assert all(ship.beam.live for ship in studio.state.ships)
    return studio.picture()


def test_two_beams_share_the_space_between_their_ships(in_studio):
    picture = in_studio(clash)
    warmth = (picture[..., 0] - picture[..., 2])[120:180]
    assert warmth[:, 220:300].mean() < -60 < 60 < warmth[:, 500:580].mean()


def warm_up(studio):
    studio.begin()
    before = studio.picture()
    shown = []

    def render(progress):
        studio.pipeline.render_hidden(progress)
        shown.append(pixels(studio.base.win))

    studio.scene.warm_up(render)
    return before, np.array(shown), studio.picture()


def test_the_warm_up_shows_only_a_growing_bar_and_leaves_nothing_behind(in_studio):
    before, shown, after = in_studio(warm_up)
    assert not shown[:, :89].any()
    assert not shown[:, 94:].any()
    filled = list((shown[:, 91, :, 0] > 200).sum(axis=1))
    assert (filled[0], filled[-1]) == (0, 160)
    assert filled[:-1] == sorted(set(filled))
    assert (before == after).all()


def brawl(studio):
    """Checksums before and after each tick is drawn, through a knockout and into the next round."""
    studio.begin(hp=(15, 5), seed=2)
    on_shown, before, after, events = studio.scene.on_shown, [], [], []

    def noting(tick):
        before.append((tick.state.checksum(), tick.state.copy()))
        on_shown(tick)

    studio.scene.on_shown = noting
    for happened in studio.ticks(450, *BRAWL):
        after.append((studio.state.checksum(), studio.state.copy()))
        events += happened
    del studio.scene.on_shown
    return before == after, {type(event) for event in events}


def test_drawing_never_changes_the_state(in_studio):
    unchanged, seen = in_studio(brawl)
    assert {Hit, Deflected, RoundOver, NextRound} <= seen
    assert unchanged


def census_after_each_match(studio):
    counts = []
    for stage in ("cinder", "glacier", "cinder"):
        studio.reset(stage=stage)
        studio.scene.showcase([Exhibit("hellraiser", 0, 200, 200, 2), Exhibit("roadster", 1, 600, 200, 2)])
        studio.begin(hp=(15, 5), seed=len(counts))
        studio.play(450, *BRAWL)
        nodes = [root.count_num_descendants() for root in (studio.pipeline.root, studio.pipeline.backdrop)]
        counts.append(
            (*nodes, len(studio.base.task_mgr.getAllTasks()), studio.base.graphics_engine.get_num_windows())
        )
    return counts


def test_matches_leave_no_nodes_tasks_or_buffers_behind(in_studio):
    first, _, third = in_studio(census_after_each_match)
    assert first == third


def play_twice(studio):
    pictures = []
    for _ in range(2):
        studio.begin(hp=(4, 15))
        studio.play(110, *BRAWL)
        pictures.append(studio.picture())
    return pictures


def test_a_fight_looks_the_same_every_time(in_studio):
    first, second = in_studio(play_twice)
    assert (first == second).all()


def between_ticks(studio):
    studio.begin()
    studio.play(10, "fire:1")
    fronts = []
    for alpha in (0, 0.5, 1):
        studio.scene.draw(alpha, 0)
        fronts.append(np.flatnonzero(studio.picture()[225, :500].min(axis=1) > 230)[-1])
    return fronts


def test_a_shot_is_drawn_between_its_last_two_ticks(in_studio):
    assert np.diff(in_studio(between_ticks)) == pytest.approx([RULES.shot.speed / 2] * 2, abs=1)


def fly_frame_by_frame(studio):
    studio.begin(start=((200, 225), (700, 100)))
    noses = []
    for _ in studio.ticks(8, "right:8"):
        hull = brightness(studio.picture())[218:232, 200:400] > 170
        noses.append(np.flatnonzero(hull.any(axis=0))[-1])
    return noses


def test_a_ship_moves_on_every_frame_although_low_redraws_it_on_every_other(in_studio):
    speed = RULES.ships["spacex-2099"].movement
    assert np.diff(in_studio(fly_frame_by_frame)) == pytest.approx([speed] * 7, abs=1)


def knock_out(studio, reduced):
    """The picture before the last blow, on it, in the explosion, and after a seek to the aftermath's end."""
    studio.scene.effects.set_reduced_effects(reduced_flashes=reduced, reduced_shake=reduced)
    studio.begin(hp=(15, 1), seed=1)
    pictures = [studio.picture()]
    for events in studio.ticks(100, "fire:100"):
        if any(isinstance(event, RoundOver) for event in events):
            break
    pictures.append(studio.picture())
    studio.play(24)
    pictures.append(studio.picture())
    studio.play(150)
    studio.scene.on_start(studio.state)
    studio.scene.draw(1, 0)
    return [*pictures, studio.picture()]


def test_a_knockout_explodes_and_a_seek_past_it_finds_the_wreck_down(in_studio):
    calm, _, explosion, later = (brightness(each)[185:265, 560:640] for each in in_studio(knock_out, False))
    assert (explosion > 200).mean() > 0.5 > (calm > 200).mean() > 0.02
    assert later.max() < 150


def test_comfort_options_dim_the_flash_and_hold_the_view_still(in_studio):
    full, reduced = in_studio(knock_out, False), in_studio(knock_out, True)
    assert reduced[1][185:265, 560:640].sum() < 0.95 * full[1][185:265, 560:640].sum()
    ground = np.s_[:40, 20:300]
    assert abs(reduced[2] - reduced[0])[ground].mean() < 0.5 < abs(full[2] - full[0])[ground].mean()


def swap_exhibits(studio):
    left, pictures = Exhibit("hellraiser", 0, 200, 250, 2, turning=False), []
    studio.begin()
    for right in ("roadster", "tough-thug"):
        studio.scene.showcase([left, Exhibit(right, 1, 600, 250, 2)])
        studio.scene.draw(1, 0 if pictures else 1)
        pictures.append(studio.picture())
    studio.scene.showcase([])
    studio.scene.draw(1, 0)
    return [*pictures, studio.picture()]


def test_a_showcase_swaps_only_what_changed_and_can_be_empty(in_studio):
    first, second, empty = in_studio(swap_exhibits)
    assert (first[:, :290] == second[:, :290]).all()
    assert (first[:, 400:] != second[:, 400:]).any(axis=2).sum() > 5000
    assert (brightness(first) > 200).sum() > 2000 > 50 > (brightness(empty) > 200).sum()


def letterbox(studio, quality):
    studio.reset(quality)
    studio.begin()
    studio.picture()
    studio.pipeline.fit(0.25, 0.75, 0.2, 0.7)
    studio.scene.draw(1, 0)
    return studio.picture(), studio.pipeline.shader_errors()


@pytest.mark.parametrize("quality", QUALITIES)
def test_every_preset_draws_the_whole_arena_between_black_bars(in_studio, quality):
    picture, shader_errors = in_studio(letterbox, quality)
    assert shader_errors == []
    lit = brightness(picture) > 0
    assert lit[90:315, 200:600].all()
    assert lit.sum() == 400 * 225
    assert brightness(picture)[198:206, 290:310].mean() > 150


def repaint_by_strips(studio, quality):
    studio.reset(quality)
    studio.begin(start=((60, 225), (200, 225)))
    pictures = [studio.picture()]
    studio.scene.draw(1, 30)
    for _ in range(studio.pipeline.quality.stage_strips):
        studio.picture()
        studio.scene.draw(1, 0)
    pictures.append(studio.picture())
    studio.pipeline.repaint_backdrop()
    return [*pictures, studio.picture()]


@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_strips_add_up_to_the_whole_stage(in_studio, quality):
    old, by_strips, whole = in_studio(repaint_by_strips, quality)
    assert (old != whole)[:150].any(axis=2).mean() > 0.1
    assert (by_strips == whole).all()


def skip_a_frame(studio):
    """As while a window is being mapped: the frame count rises, but nothing is drawn."""
    studio.scene.showcase([])
    studio.scene.backdrop.show("cinder")
    studio.scene.draw(1, 0)
    studio.base.clock.tick()
    studio.scene.draw(1, 0)
    after_the_skip = studio.picture()
    studio.pipeline.repaint_backdrop()
    return after_the_skip, studio.picture()


def test_a_new_stage_is_painted_whole_even_if_its_first_frame_is_skipped(in_studio):
    after_the_skip, whole = in_studio(skip_a_frame)
    assert (after_the_skip == whole).all()


def repaint_as_on_a_gpu(studio):
    studio.pipeline.shortcuts.staggers_redraws = False
    studio.begin(start=((60, 225), (200, 225)))
    studio.picture()
    studio.scene.draw(1, 30)
    at_once = studio.picture()
    studio.pipeline.shortcuts.staggers_redraws = True
    studio.pipeline.repaint_backdrop()
    return at_once, studio.picture()


def test_a_gpu_repaints_the_whole_stage_in_every_frame(in_studio):
    at_once, whole = in_studio(repaint_as_on_a_gpu)
    assert (at_once == whole).all()


def load_gradually(studio):
    studio.scene.showcase([])
    studio.scene.draw(1, 0)
    studio.assets._loaded.clear()
    studio.scene.backdrop.show("glacier", gradually=True)
    waiting, levels = [], []
    for _ in range(18):
        waiting.append(len(studio.scene.backdrop.unloaded))
        studio.scene.draw(1, 0.05)
        levels.append(studio.picture()[:100].mean())
    return waiting, levels, len(studio.assets._loaded)


def test_a_stage_that_is_shown_gradually_loads_a_texture_a_frame_and_then_fades_in(in_studio):
    waiting, levels, loaded = in_studio(load_gradually)
    count = waiting[0]
    assert waiting[: count + 1] == list(range(count, -1, -1))
    assert loaded == count + 2  # The two props.
    assert max(levels[:count]) < 1
    assert levels[count : count + 7] == sorted(levels[count : count + 7])
    assert levels[-1] == pytest.approx(levels[-2], abs=0.5)
    assert levels[-1] > 3 * levels[count]


def undo_a_knockout(studio, mispredict):
    """Player 2 is guessed to fire a fatal shot, but did not. The picture after player 1 has flown on."""
    studio.begin(ships=("hellraiser", "hellraiser"), start=((400, 225), (450, 225)), hp=(1, 20))
    scripts = "idle:8 left:150", "fire:1" if mispredict else ""
    runner = MatchRunner(studio.state, [script_source(parse_script(script)) for script in scripts])
    runner.listeners.append(studio.scene)
    for step in range(1, 159):
        (runner.predict if step <= 8 else runner.advance)()
        if step == 8:
            assert (runner.state.phase == "aftermath") == mispredict
            runner.correct(1, {1: IDLE})
        studio.scene.draw(1, 1 / 60)
    return studio.picture(), runner.state.ships[0].x


def test_a_ship_whose_knockout_is_rolled_back_is_drawn_flying_on(in_studio):
    (undone, x), (straight, _) = in_studio(undo_a_knockout, True), in_studio(undo_a_knockout, False)
    assert x < 300
    hull = np.s_[213:237, x - 28 : x + 28]
    assert brightness(straight)[hull].mean() > 80
    assert abs(undone - straight)[hull].mean() < 12
    assert abs(undone - straight)[185:265, 330:400].mean() < 5
