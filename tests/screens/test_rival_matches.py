"""Rival in Versus."""

from game.files.profile import Profile
from game.files.rival import RivalRecord
from tests.support.menus import VERSUS, end_match


def choose_rival(player):
    player.choose(VERSUS)
    player.tap("enter", "enter")
    player.focus("CPU level")
    while not player.sees("Rival"):
        player.tap("a")


def test_it_remembers_two_lost_rounds_and_says_where_it_stands(player):
    choose_rival(player)
    assert player.sees("Gets stronger when you win a round")
    player.choose("Fight!")
    end_match(player, 0)
    assert Profile().records.rival == RivalRecord(10.56, 2, 2)  # 5 + 3 + 0.4 * (1 + 6 * 0.9)
    player.until(lambda: player.sees("Now about as strong as Hard+++."), 1000)
