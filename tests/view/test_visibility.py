"""What stands out: each stage moves, but far more gently than a shot, and no hull is lost against it."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from panda3d.core import ClockObject, ScissorAttrib

from game.config import load_config, stage_names
from game.files.rulesets import load_rules
from game.view.scene.stage_config import StageConfig

VISIBLE = 5
"""Levels in 255."""
ABOVE_THE_MIST = np.s_[150:]
SHIPS = list(load_rules().ships)
FANG = SHIPS.index("black-fang-v2")
ROWS, COLUMNS = 56, 88
TILT = 13
BLACK = 15
"""A lightness. The stages' skies are about as dark."""


def luma(picture):
    return picture @ (0.2126, 0.7152, 0.0722)


def sharpest_change(first, second):
    """The greatest mean change of luma in any square of 5 units, which is about a shot's core."""
    rows = sliding_window_view(abs(luma(second - first)), 5, 0).mean(-1)
    return sliding_window_view(rows, 5, 1).mean(-1).max()


def empty_stage(studio, quality, stage, steps, reduced=False):
    """The first picture, and one after each of `steps`, in seconds. It is redrawn by strips, as in play."""
    studio.reset(quality, stage)
    scene, pipeline = studio.scene, studio.pipeline
    scene.effects.set_reduced_effects(reduced_flashes=reduced, reduced_shake=False)
    scene.showcase([])
    scene.backdrop.restart(400)
    pictures = []
    for step in (0, *steps):
        scene.draw(1, step)
        # All the strips at once.
        pipeline.backdrop.clear_attrib(ScissorAttrib)
        pictures.append(studio.picture())
    return pictures


def stages_and_a_shot(studio, quality):
    """Each stage at first, one sweep of the strips later, and 1.5 s after that; then two ticks of a shot."""
    studio.reset(quality)
    sweep = studio.pipeline.quality.stage_strips / 60
    stages = {stage: empty_stage(studio, quality, stage, (sweep, 1.5)) for stage in stage_names()}
    studio.begin(start=((100, 225), (700, 100)))
    studio.play(25, "fire:1")
    shot = [studio.picture()[200:250, 180:600] for _ in studio.ticks(2)]
    return stages, shot


@pytest.mark.parametrize("quality", ["low", "high"])
def test_each_stage_moves_but_changes_less_in_a_sweep_than_a_shot_in_a_tick(in_studio, quality, subtests):
    stages, shot = in_studio(stages_and_a_shot, quality)
    for stage, (first, swept, later) in stages.items():
        with subtests.test(stage=stage):
            moved = (abs(later - first).max(axis=2) >= VISIBLE)[ABOVE_THE_MIST].mean()
            assert moved > 0.04
            assert sharpest_change(first, swept) < sharpest_change(*shot) / 3


def whole_and_by_strips(studio, stage):
    by_strips = empty_stage(studio, "low", stage, [3.3])[-1]
    studio.pipeline.repaint_backdrop()
    return by_strips, studio.picture()


@pytest.mark.parametrize("stage", stage_names())
def test_what_the_strips_leave_out_has_not_changed(in_studio, stage):
    assert np.array_equal(*in_studio(whole_and_by_strips, stage))


def change_stage_while_minimised(studio):
    empty_stage(studio, "low", "cinder", [0])
    studio.scene.backdrop.show("glacier")
    ClockObject.get_global_clock().tick()
    studio.scene.draw(1, 0)
    restored = studio.picture()
    studio.pipeline.repaint_backdrop()
    return restored, studio.picture()


def test_a_stage_that_changed_while_no_frame_was_drawn_is_shown_whole(in_studio):
    assert np.array_equal(*in_studio(change_stage_while_minimised))


@pytest.mark.parametrize("stage", ["moonfall", "glacier"])
def test_reduced_flashes_keeps_the_beacons_lit_and_the_stage_moving(in_studio, stage):
    [beacon] = (prop for prop in load_config("stages", dict[str, StageConfig])[stage].props if prop.blink)
    x, y = map(round, beacon.copies[0][:2])
    (lit, dark), (first, later) = (
        in_studio(empty_stage, "low", stage, [0.5 / beacon.blink], reduced) for reduced in (False, True)
    )
    assert lit[y, x, 0] - dark[y, x, 0] > 30
    assert abs(later - first)[y, x].max() < VISIBLE
    assert (abs(later - first).max(axis=2) >= VISIBLE)[ABOVE_THE_MIST].mean() > 0.01


def lightness(picture):
    """CIE L*, from 0 to 100."""
    luminance = luma((np.linspace(0, 1, 256) ** 2.2)[picture])
    return np.where(luminance > 0.00886, 116 * np.cbrt(luminance) - 16, 903.3 * luminance)


def line_up(studio):
    """For each preset and stage, the empty stage and the same with every ship as each player."""
    from game.view.scene.model_instance import ModelInstance, yaw_for

    scene, pictures = studio.scene, {}
    hulls = {(ship, player): ModelInstance(scene.effects, 0) for ship in SHIPS for player in (0, 1)}
    scene.showcase([])
    for quality in ("low", "high"):
        for stage in stage_names():
            studio.reset(quality, stage)
            for (ship, player), hull in hulls.items():
                hull.set_model(scene.models.ship(ship), player)
            scene.draw(1, 0)
            empty = studio.picture()
            for (ship, player), hull in hulls.items():
                at = (*centre(SHIPS.index(ship), player), 0)
                hull.pose(at, yaw_for(1 - 2 * player), 0, 0, TILT)
                hull.light()
            pictures[quality, stage] = empty, studio.picture()
    return pictures


def centre(ship, player):
    return 100 + 150 * ship, 150 + 150 * player


def crops(picture):
    """Indexed by ship, player, row and column."""
    windows = sliding_window_view(picture, (ROWS, COLUMNS))
    x, y = centre(*np.indices((len(SHIPS), 2)))
    return windows[y - ROWS // 2, x - COLUMNS // 2]


def contrasts(pictures, quality, stage):
    """Each hull's mean difference in lightness from the stage, and the share of it that is black.

    The differences are indexed by ship, player, and the height and the x that it is compared at.
    """
    empty, shown = pictures[quality, stage]
    # On high the bloom would count as hull.
    covered = crops(np.not_equal(*pictures["low", stage]).any(axis=2))
    hulls, areas = crops(lightness(shown)), covered.sum((2, 3))
    behind = sliding_window_view(lightness(empty), (ROWS, COLUMNS))[20::40, ::100]
    difference = abs(hulls[:, :, None, None] - behind) * covered[:, :, None, None]
    return difference.sum((4, 5)) / areas[..., None, None], ((hulls < BLACK) & covered).sum((2, 3)) / areas


def test_black_fang_is_as_easy_to_see_as_the_rest(in_studio, subtests):
    pictures = in_studio(line_up)
    for quality, stage in pictures:
        with subtests.test(quality=quality, stage=stage):
            contrast, black = contrasts(pictures, quality, stage)
            assert (contrast[FANG] >= np.delete(contrast, FANG, 0).min(0)).all()
            assert (black[FANG] > 1.5 * np.delete(black, FANG, 0).max(0)).all()
