import errno

import pytest

from game.app.messages import launch_messages
from game.files import stores
from game.files.crashes import log_crash
from tests.support.menus import OPTIONS, VERSUS
from tests.support.pads import VirtualJoystick, VirtualPad
from tests.support.player import LEFT_KEYS, launched


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_options_take_effect_at_once_and_come_back_next_time():
    with launched() as player:
        player.choose(OPTIONS)
        for row in (
            "Music",
            "Rumble",
            "Quality",
            "Vsync",
            "Frame counter",
            "Reduced flashes",
            "Reduced shake",
            "Language",
        ):
            player.choose(row)
        player.wait(40)
        assert player.sees("OPZIONI")
        assert player.sees("60 fps")
        settings, quality = player.profile.settings, player.app.pipeline.quality
        assert (settings.sound.music, settings.display.quality, settings.display.vsync) == (
            80,
            "medium",
            False,
        )
    with launched(quality=None) as player:
        assert (player.profile.settings, player.app.pipeline.quality) == (settings, quality)
        assert player.sees("Un giocatore")


@pytest.mark.parametrize("keep", [True, False])
def test_fullscreen_reverts_unless_it_is_confirmed(player, keep):
    asked = []
    player.profile.try_fullscreen = asked.append
    player.choose(OPTIONS)
    player.choose("Display")
    if keep:
        player.choose("Keep it")
    player.wait(10 * 60 + 5)
    assert (player.at, asked[-1], player.profile.settings.display.fullscreen) == ("Options", keep, keep)


def test_a_rebound_key_flies_next_time_and_defaults_can_be_restored():
    with launched() as player:
        player.choose(OPTIONS)
        player.choose("Controls")
        player.choose("Up")
        player.tap("tab")
        assert player.sees("Tab is kept for the menus")
        player.tap("enter", "l")
        assert player.sees("in use for Special (Keyboard, right)")
    with launched() as player:
        player.tap(*["enter"] * 4)
        player.play("idle:120 up:10", LEFT_KEYS | {"up": "l"})
        assert player.screen.state.ships[0].y == 255
        player.tap("escape")
        player.choose("Options")
        player.choose("Controls")
        player.choose("Restore defaults")
        assert [half.bindings["up"] + half.bindings["special"] for half in player.ui.inputs.keyboards] == [
            "wg",
            "arrow_upl",
        ]


def test_a_pad_with_fire_moved_away_still_works_the_menus(player):
    with VirtualPad() as pad:
        player.wait()
        for button in ["dpup", "dpup", "a", "dpdown", "a", *["dpdown"] * 5, "a", "x", "b", "b"]:
            pad.tap(button)
            player.wait()
        assert (player.ui.inputs.pads[0].bindings["fire"], player.at) == ("x", "Title")


def test_the_long_press_threshold_reaches_the_test_the_match_and_its_replay(player):
    player.choose(OPTIONS)
    player.choose("Input test")
    player.focus("Length in ticks")
    player.tap(*"aaaaaa")
    player.choose("Start the test")
    for ticks, word in ((11, "SHORT"), (12, "LONG")):
        player.play(f"up:{ticks}")
        assert word in player.texts()
    player.tap(*["escape"] * 3)
    player.choose(VERSUS)
    player.tap(*["enter"] * 3)
    player.play("idle:120 left:12 special:1")
    assert player.screen.state.ships[0].beam
    assert player.screen.mode.recorder.replay().setup.rules.motions.long_ticks == 12


def test_an_unknown_joystick_is_set_up_once_with_nothing_but_itself():
    with launched() as player, VirtualJoystick() as stick:
        player.wait(2)
        for control in ("up", "down", "left", "right", 3, 4, 9):
            assert player.at == "JoystickSetup"
            stick.press(control)
            player.wait(2)
            stick.release(control)
            player.wait(2)
        assert player.at == "Title"
    with launched() as player, VirtualJoystick() as stick:
        player.wait(2)
        stick.tap(3)
        player.wait()
        assert player.at == "VersusSelect"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[sound]\nmusik = 3", "Did you mean 'music'?"),
        ('[controls.bindings.keys1]\nup = "spcae"', "Did you mean 'space'?"),
        ('[controls]\njoysticks = ["?"]', "controls.joysticks[0]"),
    ],
)
def test_damaged_settings_are_set_aside_and_the_player_is_told(user_folder, text, named):
    write(user_folder / "settings.toml", text)
    with launched() as player:
        assert player.sees("THE SETTINGS COULD NOT BE READ")
        assert player.sees(named)
        player.tap(*["enter"] * 5)
        assert player.at == "Versus"
    assert (user_folder / "settings.toml.damaged-1").read_text(encoding="utf-8") == text


def test_a_remembered_ship_that_has_gone_is_named_and_other_settings_stay(user_folder):
    write(user_folder / "settings.toml", '[sound]\nmusic = 10\n[match]\nships = ["roadstar", "roadster"]')
    with launched() as player:
        assert player.sees("Did you mean 'roadster'?")
        assert player.profile.settings.sound.music == 10


def test_a_match_from_the_command_line_gets_a_notice_about_other_mods_and_no_dialog(player, user_folder):
    write(user_folder / "ships" / "dud.toml", "hp = 0")
    assert launch_messages(player.ui, player.profile, in_match=True) == []
    player.wait()
    assert player.sees("A mod has a problem")


def test_a_players_ship_is_flyable_and_a_broken_one_is_reported(user_folder):
    write(
        user_folder / "ships" / "wasp.toml",
        'name = "Wasp"\nhp = 9\nep = 9\nmovement = 7\nattack = 1\ndeflector = 0\nmodel = "wasp"',
    )
    write(user_folder / "models" / "wasp.glb", "not a model")
    write(user_folder / "ships" / "dud.toml", "hp = 0")
    with launched() as player:
        assert player.sees("A FILE HAS A PROBLEM")
        player.tap("enter", "enter", "a", "a")
        assert player.sees("wasp.glb cannot be loaded")
        player.tap(*["enter"] * 3)
        player.play("idle:120 up:10")
        assert player.screen.state.ships[0].y == 295


def test_a_full_disk_is_mentioned_and_play_goes_on(player, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(stores, "write_atomically", refuse)
    player.tap("enter", "d", "enter", "enter", "enter")
    assert player.at == "Versus"
    assert player.sees("Nothing can be saved")


def test_a_crash_is_pointed_out_at_the_next_launch_only():
    log_crash(RuntimeError("boom"))
    with launched() as player:
        assert player.sees("THE GAME CRASHED")
        assert "crash.log" in "".join(player.texts())
    with launched() as player:
        assert player.at == "Title"
