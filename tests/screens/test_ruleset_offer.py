"""The choice of a ruleset before the first visit to ship select."""

import shutil
from pathlib import Path

from game.files.profile import Profile
from tests.support.player import launched

SMALL = (320, 180)
STOCK = ["Classic", "Tournament", "Overdrive"]


def offered(player):
    """The rulesets on offer, and the one that has the focus."""
    assert player.at == "RulesetOffer"
    return [row.label for row in player.screen.rows()], player.screen.focused_row().label


def test_it_is_made_until_it_is_answered_and_the_answer_is_saved():
    with launched(SMALL, first_time=True) as player:
        player.tap("escape")
        player.choose("Versus")
        assert offered(player) == (STOCK, "Classic")
        player.tap("escape")
        player.choose(("Solo", "Arcade"))
        player.click("OVERDRIVE")
        assert (player.at, player.screen.ruleset) == ("ArcadeSelect", "overdrive")
        saved = Profile().settings
        assert (saved.rulesets_offered, saved.match.rules) == (True, "overdrive")
        player.tap("escape")
        player.choose("Training")
        assert (player.at, player.screen.ruleset) == ("TrainingSelect", "overdrive")


def test_one_press_keeps_the_mod_that_a_player_of_release_1_had_chosen(user_folder):
    shutil.copytree(Path(__file__).parent.parent / "stored" / "1", user_folder)
    (user_folder / "rulesets" / "another.toml").write_text("shot.speed = 9", encoding="utf-8")
    with launched(SMALL, first_time=True) as player:
        player.profile.change(player.profile.settings, "language", "en")
        player.choose("Versus")
        assert offered(player) == ([*STOCK, "Blitz"], "Blitz")
        player.tap("enter")
        assert (player.screen.ruleset, player.screen.sides[0].ship) == ("blitz", "libellula")
