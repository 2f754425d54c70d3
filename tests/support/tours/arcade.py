"""The arcade, as a part of the walk through every screen."""

from game.duel.match import is_decided
from game.files.records import Record
from tests.support.menus import ARCADE, end_match


def fight(player, winner):
    """From the screen before a fight to the one after it, which takes input by then."""
    player.choose(0)
    end_fight(player, winner)


def end_fight(player, winner):
    match = player.screen
    if match.state.setup.boss:
        while match.state.phase == "countdown":
            match.state.wait = min(match.state.wait, 2)
            player.wait()
        match.state.ships[1 - winner].hp = 0
        player.wait(2)
    end_match(player, winner)
    player.until(lambda: player.screen.age > 0.45 and hasattr(player.screen, "rows"))


def knock_out(player):
    """Win the fight that is on the screen, and stop at the winning blow."""
    state = player.screen.state
    while not is_decided(state):
        state.wait, state.ships[1].hp = min(state.wait, 2), 0
        player.wait()


def arcade_fight(player, winner):
    """As `fight`, and the tally is skipped."""
    fight(player, winner)
    if player.screen.is_counting:
        player.choose(0)


def arcade(player):
    player.profile.records.arcade["classic"] = {"spacex-2099": Record(125025, 5, 12)}
    player.choose(ARCADE)
    player.tap("enter")
    yield "difficulty"
    player.tap("enter", "enter")
    yield "arcade-fight"
    end_match(player, winner=1)
    player.until(lambda: player.at == "ScoreTally" and not player.screen.is_counting)
    yield "continue"
    player.choose(0)
    for number in range(5):
        if number == 2:
            player.choose(1)
            player.choose(ARCADE)
            yield "resume"
            player.choose(0)
        yield "ladder" if number == 2 else f"ladder-{number + 1}"
        arcade_fight(player, winner=0)
        if number in (2, 4):
            yield "tally" if number == 2 else "boss-tally"
        player.choose(0)
    yield "ending"
    player.wait(60)
    player.tap("enter")
    yield "records"
