from game.files.profile import Profile
from game.files.replays.codec import read_replay
from tests.support.menus import SURVIVAL, end_match
from tests.support.tours.arcade import fight, knock_out


def start_run(player):
    player.choose(SURVIVAL)
    player.tap("enter")


def test_a_run_carries_its_hp_and_ends_with_its_record(player, user_folder):
    start_run(player)
    player.choose("Fight!")
    player.screen.state.ships[0].hp = 4
    end_match(player, 0)
    assert player.sees("HP 9 / 15 +5 repaired")
    assert Profile().records.best_survival("classic", "spacex-2099") == 1
    player.wait(30)
    fight(player, 1)
    assert player.sees("Stopped by Black Fang v2 (CPU Easy).") and player.sees("1 NEW RECORD")
    player.choose("Try again")
    assert player.sees("HP 15 / 15") and player.sees("Record: 1")
    player.tap("escape")
    assert player.sees("SpaceX 2099 1 Tough Thug –")
    player.tap("escape")
    assert player.sees("1 Most fights won")
    replays = [read_replay(path) for path in (user_folder / "replays").glob("*.navreplay")]
    assert {(each.mode, each.setup.start_hp[0]) for each in replays} == {("survival", 15), ("survival", 9)}


def test_a_win_is_in_the_records_from_the_winning_blow(player):
    start_run(player)
    player.choose("Fight!")
    knock_out(player)
    assert (player.at, Profile().records.best_survival("classic", "spacex-2099")) == ("SurvivalFight", 1)


def test_mashed_buttons_neither_start_the_next_fight_nor_end_the_run(player):
    start_run(player)
    player.choose("Fight!")
    player.tap("f")
    end_match(player, 0)
    for _ in range(20):
        player.tap("f", "g", "s")
    assert (player.at, player.screen.focus) == ("NextOpponent", 0)
    player.wait(60)
    player.choose(("Give up", "Give up"))
    assert player.sees("Withdrew in one piece")
    player.choose("Records")
    assert player.at == "SurvivalSelect"
