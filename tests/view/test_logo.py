"""The logo, and the polygons that it is made of."""

import pytest

from game.view.ui.polygons import grown, trapezoids
from tests.support.player import launched
from tests.support.studio import pixels

NOTCHED = [(0, 0), (10, 0), (10, 10), (5, 4), (0, 10)]


def test_strips_fill_a_concave_polygon_and_leave_its_notch():
    strips = list(trapezoids(NOTCHED, cuts=[-3, 7]))
    assert sum((b[0] - a[0] + d[0] - c[0]) / 2 * (c[1] - a[1]) for a, b, c, d in strips) == pytest.approx(70)
    assert {corner[1] for strip in strips for corner in strip} == {0, 4, 7, 10}


def test_growing_moves_every_side_by_the_distance():
    square = [(0, 0), (4, 0), (4, 4), (0, 4)]
    assert grown(square, 1) == [pytest.approx(corner) for corner in [(-1, -1), (5, -1), (5, 5), (-1, 5)]]


def test_the_title_shows_the_logo_again_after_another_screen():
    with launched((320, 180)) as player:

        def orange_pixels():
            player.wait(12)
            player.app.window.render()
            emblem = pixels(player.app.window.output)[122:160, 60:94]
            return (emblem[..., 0] - emblem[..., 2] > 120).sum()

        first = orange_pixels()
        player.choose("Options")
        assert orange_pixels() == 0
        player.tap("escape")
        assert orange_pixels() == first > 200
