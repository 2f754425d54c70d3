import pytest

from game.cpu.levels import LEVELS
from game.duel.match import new_match, step
from game.duel.rules import Setup
from game.files.records import Record, Records
from game.files.rulesets import load_rules
from game.screens import pilots
from game.screens.arcade.ladder import Ladder
from tests.support.player import launched
from tests.support.tour import ARCADE, end_match

SHIPS = ["spacex-2099", "tough-thug", "black-fang-v2", "roadster", "hellraiser"]


def ladder_for(ship, ruleset="classic"):
    return Ladder(ruleset, load_rules(ruleset), ship)


@pytest.mark.parametrize("ship", SHIPS)
def test_the_ladder_goes_through_the_roster_and_only_gets_harder(ship):
    ladder = ladder_for(ship)
    assert sorted(ladder.opponents) == sorted(SHIPS)
    levels = [LEVELS.index(ladder.level(fight)) for fight in range(5)]
    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (0, len(LEVELS) - 1)


def test_a_continue_halves_the_score_and_eases_only_that_fight():
    ladder = ladder_for("roadster")
    for _ in range(3):
        ladder.win()
    assert (ladder.score, ladder.level(3)) == (2000 * (1 + 2 + 2), "hard")
    ladder.use_continue()
    assert (ladder.score, ladder.level(3), ladder.level(4)) == (5000, "normal", "expert")
    ladder.win()
    assert ladder.level(4) == "expert"


def test_a_worse_run_leaves_the_record_alone():
    records, ladder = Records({"classic": {"roadster": Record(9000, 4, 1)}}), ladder_for("roadster")
    ladder.win()
    ladder.note_in(records)
    assert (records.arcade["classic"]["roadster"], ladder.new_record) == (Record(9000, 4, 1), False)


@pytest.mark.parametrize("ruleset", ["classic", "tournament"])
@pytest.mark.parametrize("ship", SHIPS)
def test_every_ship_can_finish_it(ship, ruleset):
    """The top CPU level stands in for a good player."""
    ladder = ladder_for(ship, ruleset)
    for seed in range(25):
        state = new_match(Setup(ladder.rules, (ship, ladder.opponents[ladder.fights_won]), seed))
        sides = pilots.cpu("expert", 0, seed), pilots.cpu(ladder.level(ladder.fights_won), 1, seed)
        while state.phase != "over":
            step(state, *(side(state, 0) for side in sides))
        (ladder.win if state.leader == 0 else ladder.use_continue)()
        if ladder.cleared:
            break
    assert ladder.cleared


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
        score = player.game.stored_records.value.arcade["classic"]["spacex-2099"].score
        assert player.sees(str(score))
    with launched() as player:
        assert player.game.stored_records.value.arcade == {"classic": {"spacex-2099": Record(score, 5, 1)}}
        player.choose(ARCADE)
        assert player.sees(f"SpaceX 2099 {score} 5 1")
