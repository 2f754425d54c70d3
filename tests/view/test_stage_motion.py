"""Each stage moves where a player can see it, and far more gently than a shot."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from panda3d.core import ClockObject, ScissorAttrib

from game.config import load_config, stage_names
from game.view.scene.stage_config import StageConfig

VISIBLE = 5
"""Levels in 255."""
ABOVE_THE_MIST = np.s_[150:]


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
