"""Black Fang stands out from the stages as much as the other hulls do, and is still the black one."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.config import stage_names
from game.files.rulesets import load_rules

SHIPS = list(load_rules().ships)
FANG = SHIPS.index("black-fang-v2")
ROWS, COLUMNS = 56, 88
TILT = 13
BLACK = 15
"""A lightness. The stages' skies are about as dark."""


def lightness(picture):
    """CIE L*, from 0 to 100."""
    luminance = (picture / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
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
