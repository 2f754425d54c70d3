from game.files.records import Record, Records
from game.files.rulesets import load_rules
from game.modes.arcade import Ladder
from game.screens.arcade.ending import Ending
from tests.support.menus import ARCADE, end_match
from tests.support.player import launched


def test_a_run_with_a_continue_reaches_the_ending_and_its_record_is_saved():
    with launched() as player:
        player.choose(ARCADE)
        player.tap("enter")
        for winner in (0, 1, 0, 0, 0, 0):
            player.tap("enter")
            end_match(player, winner)
            player.choose("Continue" if winner else "Onward")
        assert player.sees("CHAMPION")
        assert player.sees("NEW RECORD")
        assert player.sees("Continues used: 1")
        score = player.profile.records.arcade["classic"]["spacex-2099"].score
        assert player.sees(str(score))
    with launched() as player:
        assert player.profile.records.arcade == {"classic": {"spacex-2099": Record(score, 5, 1)}}
        player.choose(ARCADE)
        assert player.sees(f"SpaceX 2099 {score} 5 1")


def test_the_ending_shows_a_record_that_was_set_before_a_continue(game):
    ladder = Ladder("classic", load_rules(), "roadster", Records(), score=9000)
    ladder.update_record()
    ladder.use_continue()
    ladder.update_record()
    game.ui.screens.push(Ending(game.ui, ladder))
    game.wait()
    assert game.sees(f"{ladder.score} Record: 9000")
