"""A layer is kept as a picture, which must never be stale, tinted or left behind."""

import pytest
from panda3d.core import GeomCacheManager

from game.app.application import App, Launch
from game.view.ui.brush import Rect
from game.view.ui.canvas import NOTICE, Layer
from tests.support.display import require_screen
from tests.support.player import launched
from tools.benchmarks.soak import Soak


def paint(brush, width, colour):
    brush.box(Rect(10, 10, width, 400), colour)


def test_a_layer_follows_its_paint_its_place_and_its_opacity():
    with launched((800, 450)) as player:
        Layer(player.ui.canvas, NOTICE).show(paint, 780, (0, 0, 0, 1))
        layer = Layer(player.ui.canvas, NOTICE + 1)

        def seen(*columns):
            player.wait()
            picture = player.picture()
            return [pytest.approx(tuple(picture.get_xel(x, 200)), abs=0.01) for x in columns]

        layer.show(paint, 100, (1, 0.5, 0, 1))
        for _ in range(2):
            assert seen(109, 110) == [(1, 0.5, 0), (0, 0, 0)]
        layer.show(paint, 600, (0.2, 0.6, 1, 1))
        assert seen(50, 609, 610) == [(0.2, 0.6, 1), (0.2, 0.6, 1), (0, 0, 0)]
        layer.show(paint, 50, (1, 1, 1, 0.8))
        layer.node.set_x(100)
        layer.node.set_alpha_scale(0.5)
        assert seen(109, 110, 160) == [(0, 0, 0), (0.4, 0.4, 0.4), (0, 0, 0)]
        layer.clear()
        assert seen(110) == [(0, 0, 0)]


def test_matches_leave_no_nodes_layers_buffers_tasks_or_screens_behind():
    require_screen()
    with App(Launch((320, 180), "low", offscreen=True)) as app:
        soak = Soak(app, drawn_every=60)
        soak.play(1)
        early, meshes = soak.census(), GeomCacheManager.get_global_ptr()
        cached = meshes.get_total_size()
        soak.play(2)
        assert (soak.matches, soak.census()) == (3, early)
        assert meshes.get_total_size() <= cached


def test_resizing_leaves_no_glyph_textures_behind():
    with launched((320, 180)) as player:
        window, counts = player.app.window, []
        player.ui.notices.say("A notice is wrapped, which holds glyphs in another way.")
        for _ in range(3):
            for share in (0.7, 0.8, 0.9, 1):
                window.on_resize((0, share, 0, share))
                for _ in range(3):
                    player.wait()
                    window.base.task_mgr.step()
            counts.append(window.output.get_gsg().get_prepared_objects().get_num_prepared_textures())
    assert counts[2] < counts[0] + 4  # A leak would add at least one for each of the eight resizes.


def test_a_closed_screen_holds_no_text_while_it_waits_for_the_garbage_collector():
    with launched((320, 180)) as player:
        player.choose("Options")
        closed = player.screen
        assert closed.layer.labels
        player.tap("escape")
        assert (player.at, closed.layer.labels) == ("Title", [])
