import pytest

from game.cli import main
from game.files.replays.library import list_replays
from game.language import LANGUAGES
from tests.support.menus import TRAINING
from tests.support.player import launched


@pytest.fixture
def trainee(player):
    """SpaceX 2099 against a Black Fang dummy."""
    player.choose(TRAINING)
    player.tap("enter", "enter")
    return player


def change(player, row, times=1):
    player.tap("escape")
    if aid := row not in [each.label for each in player.screen.rows()]:
        player.choose("Training aids")
    player.focus(row)
    player.tap(*["d"] * times, *["escape"] * (1 + aid))


def menu(player):
    """The values in the pause menu and on its page of aids. It leaves the game paused."""
    player.tap("escape")
    rows = player.screen.rows()
    player.choose("Training aids")
    rows += player.screen.rows()
    player.tap("escape")
    return {row.label: row.value for row in rows if row.value}


def test_the_pause_menu_has_room_for_its_rows(trainee):
    trainee.tap("escape")
    pause = trainee.screen
    assert pause.area.height / len(pause.rows()) > 0.95 * pause.pitch


def test_presses_rolls_and_damage_are_listed(trainee):
    trainee.play("fire:200 idle:40 up:17 idle:2 down:18")
    texts = trainee.texts()
    assert texts[texts.index("long") :][:6] == ["long", "18", "short", "17", "FIRE", "200"]
    rolls = [text for text in texts if text.startswith("roll")]
    assert len(rolls) == 10
    assert texts.count("deflected") == sum("<" in roll for roll in rolls) > 0
    assert texts[texts.index("Damage dealt") + 1] == str(2 * sum("≥" in roll for roll in rolls))


def test_nothing_runs_out_until_it_is_switched_to(trainee):
    laser = "left:19 special:1 idle:100 "
    trainee.play(laser * 3 + "idle:90")
    state = trainee.screen.state
    assert (state.phase, state.ships[1].hp, state.ships[0].ep, state.time_left) == ("fight", 10, 20, 3600)
    for row in ("Endless HP", "Endless EP", "No cooldowns"):
        change(trainee, row)
    trainee.play(laser * 2)
    assert state.ships[1].hp == 2
    assert state.ships[0].ep < 20
    assert state.cooldowns["laser"] > 0
    trainee.play("fire:200")
    trainee.until(lambda: trainee.screen.state is not state)
    assert trainee.screen.state.ships[1].hp == 10
    trainee.ui.screens.go_home()
    assert list_replays() == []


@pytest.mark.parametrize(
    ("habit", "moves", "fires"), [(0, False, False), (1, True, False), (2, False, True), (13, True, True)]
)
def test_the_dummys_habits(trainee, habit, moves, fires):
    change(trainee, "Dummy", habit)
    places, shots = set(), 0
    for _ in range(300):
        trainee.wait()
        state = trainee.screen.state
        places.add((state.ships[1].x, state.ships[1].y))
        shots += len(state.projectiles)
    assert (len(places) > 1, shots > 0) == (moves, fires)


def test_the_dummy_repeats_a_recording_from_either_side(trainee):
    trainee.tap("escape")
    trainee.choose("Record the dummy")
    trainee.play("idle:119 left:4 idle:4 left:4 special:1 idle:30")
    assert trainee.screen.state.ships[0].x == 200
    for key, start, forward in (("tab", 600, -1), ("backspace", 200, 1)):
        trainee.tap(key)
        trainee.wait(14)
        state = trainee.screen.state
        assert state.ships[1].x == start + 32 * forward
        assert [shot.combo for shot in state.projectiles] == ["triple"] * 3


def test_a_change_of_quality_keeps_the_list_of_hits(trainee):
    trainee.play("left:19 special:1 idle:100")
    trainee.tap("escape")
    trainee.choose("Options")
    trainee.choose("Quality")
    trainee.tap("escape", "escape")
    texts = trainee.texts()
    assert (trainee.profile.quality, texts[texts.index("Damage dealt") + 1]) == ("medium", "8")


def test_reset_is_instant(trainee):
    trainee.play("up+right+fire:20")
    trainee.tap("tab")
    state = trainee.screen.state
    assert (state.ships[0].x, state.ships[0].y, state.projectiles) == (200, 225, [])


def test_slow_motion_and_single_ticks(trainee):
    change(trainee, "Speed", 2)
    state = trainee.screen.state
    before = state.tick
    trainee.wait(40)
    assert state.tick - before == 10
    change(trainee, "Speed")
    before = state.tick
    trainee.ui.inputs.feed_key("w", True)
    trainee.wait(10)
    trainee.tap("backspace", "backspace")
    assert (state.tick - before, state.ships[0].y) == (2, 231)


def test_holding_next_tick_steps_on_while_the_ship_is_flown(trainee):
    change(trainee, "Speed", 3)
    state, hub = trainee.screen.state, trainee.ui.inputs
    hub.feed_key("backspace", True)
    trainee.play("left:130 special:30")
    assert state.ships[0].beam
    hub.feed_key("backspace", False)
    stepped = state.tick
    trainee.wait(60)
    assert state.tick == stepped


def test_holding_swap_sides_swaps_once(trainee):
    change(trainee, "Speed", 3)
    change(trainee, "Speed")
    trainee.ui.inputs.feed_key("backspace", True)
    trainee.wait()
    state = trainee.screen.state
    trainee.wait(60)
    assert (trainee.screen.state is state, state.ships[0].x) == (True, 600)


def test_the_count_in_is_seen_and_heard_at_full_speed_and_can_be_cancelled(trainee, monkeypatch):
    change(trainee, "Speed", 3)
    trainee.tap("escape")
    trainee.focus("Record the dummy")
    sounds = []
    monkeypatch.setattr(trainee.ui.mixer, "play", lambda name, *_, **__: sounds.append(name))
    trainee.tap("enter")
    for number in "321":
        assert trainee.sees(f"RECORDING IN You will fly the dummy. {number}")
        trainee.wait(40)
    assert sounds == ["confirm", "countdown", "countdown", "countdown", "fight"]
    assert trainee.sees("Recording the dummy 0/15 s") and trainee.sees("Next tick")
    trainee.tap("escape", "escape")
    trainee.choose("Record the dummy")
    sounds.clear()
    trainee.tap("escape")
    assert (trainee.at, sounds, trainee.sees("RECORDING")) == ("TrainingScreen", ["back"], False)
    assert trainee.profile.settings.training.dummy == "stand"


def test_the_switches_and_the_recording_are_there_at_the_next_launch(monkeypatch):
    monkeypatch.setattr("game.view.render.pipeline.Pipeline.render_hidden", lambda self, progress: None)

    with launched((320, 180)) as player:
        player.choose(TRAINING)
        player.tap("enter", "enter")
        defaults = menu(player)
        player.choose("Record the dummy")
        player.play("idle:119 left:4 idle:4 left:4 special:1")
        player.tap("tab", "backspace")
        for row in list(defaults)[1:]:
            change(player, row)
        chosen = menu(player)
        assert all(chosen[row] != value for row, value in defaults.items())
    with launched((320, 180)) as player:
        player.choose(TRAINING)
        player.tap("tab", "d", "enter", "d", "enter")  # Other rules and other ships.
        state = player.screen.state
        assert player.sees("· 50%") and state.ships[0].x == 600
        player.until(lambda: state.projectiles, most=40)
        assert [shot.combo for shot in state.projectiles] == ["triple"] * 3
        assert menu(player) == chosen


def test_the_table_has_each_ships_timings_and_the_bar_has_the_last_combos(trainee):
    trainee.play("left:25 special:1 idle:100")
    assert trainee.sees("Laser beam Entry 26 Wind-up 60 Active 30 First hit 60")
    trainee.tap("escape")
    trainee.choose("Move timings")
    assert trainee.sees("Fire 1 – – – 28 20 2 2") and trainee.sees("Laser beam 18 60 30 – 60 720 8 8")
    trainee.click("BLACK FANG V2")
    assert trainee.sees("Laser beam 18 67 30 – 67 720 4 4")  # SpaceX 2099 is the slower target.
    trainee.tap("escape", "escape")
    change(trainee, "Timing bar")
    assert not trainee.sees("Wind-up")


def test_the_timing_bar_fades_over_a_ship(trainee):
    trainee.play("right:4 idle:4 right:4 special:1")
    bar = next(
        layer for layer in trainee.ui.canvas.layers if "Entry 13" in [each.text for each in layer.labels]
    )
    assert bar.node.get_sa() == 1
    trainee.play("up:50")
    assert bar.node.get_sa() < 0.5


def test_the_recording_sign_stays_solid_over_the_dummy(trainee):
    trainee.tap("escape")
    trainee.choose("Record the dummy")
    trainee.play("idle:120 up:45")
    assert trainee.screen.state.ships[1].y == 385 and trainee.screen._note.node.get_sa() == 1


def test_losing_the_focus_ends_a_recording_and_keeps_it(trainee):
    trainee.tap("escape")
    trainee.choose("Record the dummy")
    trainee.play("idle:130 up:10")
    trainee.screen.lose_focus()
    assert (trainee.at, trainee.screen.rows()[1].value) == ("Pause", "Repeats")
    assert "up:10" in trainee.profile.settings_store.path.read_text(encoding="utf-8")


def test_a_dummy_that_has_gone_is_reported_and_the_other_settings_load(user_folder, capsys):
    user_folder.mkdir(exist_ok=True)
    path = user_folder / "settings.toml"
    path.write_text('[training]\ndummy = "legendary"\nhit_boxes = true\n', encoding="utf-8")
    message = "training.dummy: 'legendary' is not a known dummy"
    assert main(["check", str(path)]) == 2 and message in capsys.readouterr().err
    with launched((320, 180)) as player:
        assert message in player.screen.text
        player.tap("enter")
        player.choose(TRAINING)
        player.tap("enter", "enter")
        values = menu(player)
        assert (values["Dummy"], values["Hit boxes"]) == ("Stands", "On")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notes_under_the_timings_have_one_readable_size(trainee, language):
    trainee.tap("escape")
    trainee.focus("Move timings")
    trainee.profile.change(trainee.profile.settings, "language", language)
    trainee.tap("enter")
    sizes = [label.line.size for label in trainee.screen.layer.labels if label.text.endswith(".")]
    assert len(sizes) == 6 and min(sizes) == max(sizes) > 9
