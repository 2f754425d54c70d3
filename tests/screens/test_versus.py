import pytest

from game.duel.rules import Setup
from game.files.profile import Profile
from game.files.rulesets import load_rules
from game.files.settings import Choices
from game.modes.setup import with_options
from game.screens.fight.seats import Seat
from game.screens.versus.match import Versus
from tests.support.duels import tuned
from tests.support.menus import ARCADE, VERSUS, end_match
from tests.support.pads import PLAYSTATION, VirtualPad
from tests.support.player import RIGHT_KEYS, launched


def fight(player):
    player.until(lambda: player.screen.state.phase == "fight")
    return player.screen.state


def test_four_presses_lead_from_the_title_to_a_fight_with_the_cpu(player):
    player.tap(*["enter"] * 4)
    state = fight(player)
    assert player.screen.mode.pilots == ("human", "normal")
    player.play("up:10")
    player.play("up:10", RIGHT_KEYS)
    assert state.ships[0].y == 225 + 60  # Alone, either half of the keyboard flies.


def test_the_confirm_that_starts_or_resumes_a_fight_does_not_shoot(player):
    player.tap(*["enter"] * 4)
    state = fight(player)
    player.tap("escape")
    player.play("fire:10")
    assert (player.at, state.ships[0].ep) == ("Versus", 20)


def test_ship_select_shows_the_stats_and_what_each_combo_costs_and_deals(player):
    player.choose(VERSUS)
    player.tap("d")
    assert player.sees("HP 20 EP 10 MOVEMENT 1 ATTACK 3 DEFLECTOR 2")
    assert player.sees("Triple shot 9 3×3 Torpedoes 6 2×6 Laser beam 12 never Fan 6 5×3")


def test_either_side_can_be_the_cpu(player):
    player.choose(VERSUS)
    player.tap("s", "enter", "w", "w", "enter", "enter")
    assert player.screen.mode.pilots == ("rival", "normal++")


def test_choices_reach_the_match_and_are_remembered():
    with launched() as player:
        player.choose(VERSUS)
        player.tap("tab", "a", "a", "enter", "d", "enter")
        player.choose("Stage")
        for row in ("Rounds to win", "Round time", "Ramming"):
            player.focus(row)
            player.tap("a", *["a"] * (row != "Ramming"))
        player.choose("Fight!")
        setup, stage = player.screen.state.setup, player.screen.stage
        match = setup.rules.match
        assert (setup.rules.name, setup.ships, stage) == (
            "Tournament",
            ("hellraiser", "roadster"),
            "moonfall",
        )
        assert (match.rounds_to_win, match.max_rounds, match.round_seconds, match.ramming) == (3, 7, 90, True)
    with launched() as player:
        player.tap(*["enter"] * 4)
        again = player.screen.state.setup
        assert (again.rules, again.ships, player.screen.stage) == (setup.rules, setup.ships, stage)


def test_a_pad_joins_against_the_keyboard_and_the_prompts_follow_it(player):
    with VirtualPad(model=PLAYSTATION) as pad:
        player.choose(VERSUS)
        pad.tap("a")
        player.wait()
        assert player.sees("P2 · ")
        assert player.sees("Cross Ready")
        player.tap("f")
        for _ in range(2):
            pad.tap("a")
            player.wait()
        state = fight(player)
        pad.axis("lefty", -1)
        player.play("down:9")
        assert (state.ships[0].y, state.ships[1].y) == (225 - 27, 225 + 40)


@pytest.mark.parametrize("rumble", [True, False])
def test_the_pad_of_the_ship_that_is_hit_rumbles(player, rumble):
    player.profile.settings.controls.rumble = rumble
    with VirtualPad() as pad:
        player.choose(VERSUS)
        pad.tap("a")
        pad.tap("a")
        player.tap("f", "f")
        fight(player)
        player.play("left:19 special:1 idle:70")
        assert pad.rumbles == [1] * rumble


def test_a_pad_that_is_gone_for_good_can_be_replaced_from_the_pause(player):
    with VirtualPad() as pad:
        player.choose(VERSUS)
        pad.tap("a")
        pad.tap("a")
        player.tap("f", "f")
        state = fight(player)
    player.wait()
    assert player.sees("The pad is unplugged")
    player.wait(30)
    player.tap("k")
    player.play("up:5", RIGHT_KEYS)
    assert state.ships[1].y == 245


def test_losing_the_focus_pauses_and_lets_go_of_the_keys(player):
    player.tap(*["enter"] * 4)
    state = fight(player)
    player.hold("up")
    player.app.window.on_focus(False)
    player.app.window.on_focus(True)
    tick, height = state.tick, state.ships[0].y
    player.wait(30)
    assert (player.at, state.tick) == ("Pause", tick)
    player.tap("escape")
    assert (state.tick, state.ships[0].y) == (tick + 2, height)


def test_results_ignore_a_stray_fire_and_then_rematch_in_one_press(player):
    player.tap(*["enter"] * 4)
    first = player.screen
    end_match(player, winner=0)
    player.tap("f")
    assert player.sees("SPACEX 2099 WINS")
    player.wait(30)
    player.tap("f")
    assert (player.at, player.screen.state.wins) == ("Versus", (0, 0))
    assert player.screen.state.setup.seed != first.state.setup.seed


def test_the_mouse_alone_starts_a_match(player):
    for text in ("Versus", "ROADSTER", "Ready", "Ready", "Fight!"):
        player.click(text)
    assert player.screen.state.setup.ships == ("roadster", "black-fang-v2")


def test_an_idle_title_shows_a_cpu_fight_until_a_key_is_pressed(player):
    player.until(lambda: player.at == "Attract", most=21 * 60)
    player.until(lambda: player.screen.state.projectiles, most=600)
    player.tap("enter")
    assert player.at == "Title"
    player.app.frame(21)
    assert player.at == "Attract"
    player.screen.lose_focus()
    assert player.at == "Title"


def test_30_60_and_144_frames_a_second_give_the_same_match(player):
    rules = with_options(load_rules("tournament"), Choices(rounds_to_win=2, round_seconds=5))
    rules = tuned(rules, match={"countdown_ticks": 30, "aftermath_ticks": 60})
    setup = Setup(rules, ("hellraiser", "roadster"), 5)
    matches = []
    for rate in (30, 60, 144):
        match = Versus(player.ui, player.profile, setup, "moonfall", (Seat("hard"), Seat("easy")))
        player.ui.screens.push(match)
        frames = 0
        while player.screen is match:
            player.app.frame(1 / rate)
            frames += 1
        replay = match.mode.recorder.replay()
        assert frames / rate == pytest.approx(replay.length / 60, abs=0.05)
        matches.append((replay.buttons, replay.checksums, match.state.checksum()))
        player.ui.screens.go_home()
    assert len(matches[0][1]) > 10
    assert matches[0] == matches[1] == matches[2]


def add_ruleset(user_folder, text):
    (user_folder / "rulesets").mkdir(parents=True)
    (user_folder / "rulesets" / "mine.toml").write_text(text, encoding="utf-8")


def test_each_match_option_can_be_given_back_to_the_ruleset(user_folder):
    add_ruleset(user_folder, "[match]\nround_seconds = 25\nrounds_to_win = 4\nramming = true")
    stored = "[match]\nrules = 'mine'\nround_seconds = 120\nrounds_to_win = 5\nramming = true"
    (user_folder / "settings.toml").write_text(stored, encoding="utf-8")
    with launched() as player:
        player.tap(*["enter"] * 3)
        player.focus("Round time")
        assert player.sees("replaces the ruleset's (25 s)")
        for row in ("Round time", "Rounds to win", "Ramming"):
            player.choose(row)
        assert {"As ruleset (4)", "As ruleset (25 s)", "As ruleset (On)"} <= set(player.texts())
        player.choose("Fight!")
        assert player.screen.state.rules.match == load_rules("mine").match
    assert Profile().settings.match == Choices(rules="mine")


def test_a_second_ship_of_another_ruleset_is_not_reported_as_missing(user_folder):
    add_ruleset(
        user_folder, "[ships.wasp]\nname = 'Wasp'\nhp = 9\nep = 9\nmovement = 3\nattack = 1\ndeflector = 1"
    )
    stored = "[match]\nrules = 'mine'\nships = ['roadster', 'wasp']"
    (user_folder / "settings.toml").write_text(stored, encoding="utf-8")
    with launched() as player:
        player.choose(ARCADE)
        player.tap("tab", "enter")
    with launched() as player:
        assert player.at == "Title"
        assert player.profile.settings.match == Choices(ships=("roadster", "wasp"))
