"""Every screen's text, in both languages and at every shape of window."""

import functools
import itertools
import re

import pytest

from game.screens.common.screen import Screen
from game.view.palette import INK
from game.view.render.pipeline import Pipeline
from game.view.ui.brush import Rect
from game.view.ui.layer_cache import LayerCache
from game.view.ui.typesetter import Typesetter
from game.view.window import letterbox
from tests.support.player import launched
from tests.support.tour import tour

BUFFER = (2560, 1080)
WINDOWS = {"4:3": (1024, 768), "16:9": (960, 540), "21:9": (2560, 1080)}
# Names, loanwords and abbreviations that Italian shares with English.
SAME_IN_ITALIAN = """
arcade backspace black combo controller cpu damaged ep esc fang friend from hellraiser hp navicelle navreplay
ok replay replays roadster round spacex special stick tab thug tick tough tutorial virtual vs wireless in no
joystick laser menu ms overdrive record slot fragile satellite online ping auto relay server
password stun turn udp vpn pad start ada grace errno connect call failed
file handicap match point slalom max ammiraglia boss oh solo
"""


def faults(labels):
    """What is wrong with one layer's text. Dark copies under a text are its outline or shadow."""
    screen = Rect(0, 0, 800, 450)
    found = [f"cut short: {label.text}" for label in labels if label.cut]
    for label in labels:
        if not (screen.contains(*label.area[:2]) and screen.contains(label.area.right, label.area.top)):
            found.append(f"off the screen: {label.text}")
    for first, second in itertools.combinations(labels, 2):
        a, b = first.area, second.area
        shadow = first.text == second.text and first.colour[:3] == INK[:3]
        if (
            min(a.right, b.right) > max(a.left, b.left)
            and min(a.top, b.top) > max(a.bottom, b.bottom)
            and not shadow
        ):
            found.append(f"overlap: {first.text} / {second.text}")
    return found


def placed(layer):
    """A layer's labels, where they stand on the screen."""
    x, _, y = layer.node.get_pos()
    return [
        each._replace(area=each.area._replace(left=each.area.left + x, bottom=each.area.bottom + y))
        for each in layer.labels
        if each.text
    ]


def lay_out_without_drawing(patch):
    """The checks read labels and no pixel. Each size keeps its fonts, as the same three keep coming back."""
    patch.setattr(Pipeline, "render_hidden", lambda self, progress: None)
    patch.setattr(LayerCache, "update", lambda self, scale: None)
    patch.setattr(Typesetter, "free_glyphs", lambda self: True)
    patch.setattr("game.view.ui.canvas.Typesetter", functools.cache(Typesetter))


@pytest.fixture(scope="module")
def walks(tmp_path_factory):
    """For each language: the faults found, the words seen and the kinds of screen visited."""
    walks = {}
    for language in ("en", "it"):
        found, words, visited = set(), set(), set()
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("NAVICELLE_HOME", str(tmp_path_factory.mktemp("home")))
            patch.setenv("LANGUAGE", language)
            lay_out_without_drawing(patch)
            with launched(BUFFER, first_time=True) as player:
                canvas = player.ui.canvas
                for name in tour(player):
                    player.wait()
                    visited.add(type(player.screen))
                    for shape, (width, height) in WINDOWS.items():
                        left, right, bottom, top = letterbox(width, height)
                        canvas.fit(
                            0, (right - left) * width / BUFFER[0], 0, (top - bottom) * height / BUFFER[1]
                        )
                        for layer in canvas.layers:
                            found |= {
                                f"{name} at {shape}: {fault}"
                                for fault in faults(placed(layer))
                                if layer.visible
                            }
                    text = re.sub(r"\S*[/_]\S*|\S+'", "", " ".join(player.texts()))  # Paths, and elisions.
                    words |= set(re.findall(r"[^\W\d]{2,}", text.lower()))
        walks[language] = found, words, visited
    return walks


@pytest.mark.xdist_group("tour")
@pytest.mark.parametrize("language", ["en", "it"])
def test_no_text_is_cut_overlaps_or_leaves_the_screen(walks, language):
    assert sorted(walks[language][0]) == []


@pytest.mark.xdist_group("tour")
def test_no_english_word_shows_in_italian(walks):
    assert len(walks["it"][1]) > 300
    assert walks["en"][1] & walks["it"][1] <= set(SAME_IN_ITALIAN.split())


@pytest.mark.xdist_group("tour")
def test_the_tour_misses_no_screen(walks):
    def leaves(kind):
        return {leaf for each in kind.__subclasses__() for leaf in leaves(each)} or {kind}

    missed = {kind.__name__ for kind in leaves(Screen) - walks["en"][2]}
    assert missed <= {"ScenarioScreen"}  # It adds no text of its own.


def test_the_check_sees_cut_overlapping_and_stray_text(player):
    def paint(brush):
        brush.text("far too long for its room", 10, 100, 12, room=40)
        brush.text("one", 10, 200, 12)
        brush.text("two", 20, 202, 12)
        brush.text("stray", 790, 300, 12)

    player.screen.layer.show(paint)
    assert [fault.split(":")[0] for fault in faults(player.screen.layer.labels)] == [
        "cut short",
        "off the screen",
        "overlap",
    ]
