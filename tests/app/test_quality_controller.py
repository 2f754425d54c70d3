"""Auto and the render scale in the running game, with frame times that the tests make up."""

import pytest

from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.screens.fight.seats import Seat
from game.screens.versus.match import Versus
from game.screens.versus.select import VersusSelect
from tests.support.player import launched
from tests.support.studio import pixels

SIZE = 1920, 1080


def start_match(player):
    setup, seats = Setup(load_rules(), ("roadster", "hellraiser"), 1), (Seat(None), Seat(None))
    select = VersusSelect(player.ui, player.profile)
    select.adopt(setup, seats)
    player.ui.screens.push(select, Versus(player.ui, player.profile, setup, "moonfall", seats, select.set))
    player.wait()
    return player.screen


def play(player, frames, ms):
    """The scene's sizes, each with the phase in which it was first drawn."""
    sizes = {}
    for _ in range(frames):
        player.wait()
        player.app.count_frame(ms / 1000)
        sizes.setdefault(player.app.pipeline.size, player.screen.state.phase)
    return sizes


def test_auto_steps_down_between_rounds_and_remembers_until_it_is_chosen_again():
    with launched(SIZE, None, adaptive=True) as player:
        fight = start_match(player)
        assert list(play(player, 500, 30)) == [SIZE]
        fight.state.ships[1].hp = 0
        assert play(player, 250, 30) == {SIZE: "aftermath", (960, 540): "countdown"}
    with launched(SIZE, None, adaptive=True) as player:
        assert player.app.pipeline.size == (960, 540)
        player.choose("Options")
        assert player.sees("Quality Auto (Low) Render scale 50%")
        player.focus("Quality")
        player.tap("d", "a")
        assert player.app.pipeline.size == SIZE


@pytest.mark.parametrize(("quality", "online"), [("low", False), (None, True)], ids=["chosen", "online"])
def test_a_chosen_preset_or_an_online_match_keeps_its_picture(quality, online):
    with launched(SIZE, quality, adaptive=True) as player:
        fight = start_match(player)
        fight.real_time = online
        play(player, 500, 30)
        fight.state.ships[1].hp = 0
        assert list(play(player, 250, 30)) == [SIZE]
        assert fight.state.round == 2


def test_screenshots_and_videos_keep_their_full_resolution():
    with launched((320, 180), adaptive=True) as player:
        player.choose("Options")
        player.focus("Render scale")
        player.tap("a", "a")
        assert player.app.pipeline.size == (288, 162)
    with launched((320, 180)) as player:
        assert (player.profile.settings.display.render_scale, player.app.pipeline.size) == (90, (320, 180))


@pytest.mark.parametrize("size", [(800, 450), (800, 600)], ids=["filled", "letterboxed"])
@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_a_lower_scale_shows_the_same_scene_under_the_same_sharp_hud(quality, size):
    with launched(size, quality, adaptive=True) as player:
        fight, pictures = start_match(player), []
        player.until(lambda: fight.state.tick > 40)
        fight.speed = 0
        for scale in (75, 50, 100):  # Each change starts the stage's motion again.
            player.profile.change(player.profile.settings.display, "render_scale", scale)
            for _ in range(2):
                player.wait()
                player.app.window.render()
            margin = (size[1] - 450) // 2
            pictures.append(pixels(player.app.window.output)[margin : margin + 450])
    del pictures[0]
    difference = abs(pictures[0] - pictures[1])
    hp_bar, ship = (slice(424, 432), slice(62, 200)), (slice(195, 255), slice(150, 250))
    opaque = pictures[1][hp_bar][..., 2] > 250
    assert opaque.mean() > 0.5
    assert difference[hp_bar][opaque].max() <= 2
    assert difference[ship].max() > 30
    half, full = (picture.reshape(45, 10, 80, 10, 3).mean(axis=(1, 3)) for picture in pictures)
    assert abs(full - half).max() < 50  # A missing ship would make it about 200.
    assert abs(full - half).mean() < 1
