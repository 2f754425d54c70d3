"""An online match and what follows it, against a session with no engine."""

import pytest

from game.duel.buttons import FIRE, IDLE, UP
from game.files.replays.library import list_replays
from game.files.settings import Choices
from game.screens.common.dialog import Dialog
from game.screens.online.flags import Flags
from game.screens.online.joining import Joining
from tests.support import remote
from tests.support.duels import tuned
from tests.support.menus import answer
from tests.support.pads import VirtualPad

LONG_RULES = tuned(remote.short_rules(), match={"round_seconds": 60})


@pytest.fixture
def friend(game):
    game.profile.settings.match = Choices()
    with remote.friend_of(game) as friend:
        yield friend


def start(game, friend, rules=None, flags=None):
    """Join as player 2, and wait for the countdown's end."""
    address = friend.host(rules or remote.short_rules())
    game.ui.screens.push(Joining(game.ui, game.profile, flags or Flags(), address))
    game.until(lambda: game.at == "OnlineLobby")
    friend.pick("hellraiser")
    game.tap("enter")
    game.until(lambda: game.at == "OnlineFight" and game.screen.state.tick)
    return game.screen


def reach_results(game):
    game.until(lambda: game.at == "OnlineResults" and game.screen.age > 0.45)


def test_any_device_flies_only_this_ship_and_only_its_hits_rumble(game, friend):
    with VirtualPad() as pad:
        fight = start(game, friend, LONG_RULES)
        assert game.sees("YOU") and game.sees("P1 · Grace") and fight.facings() == (-1,)
        game.play("up:10")
        game.tap("arrow_left")
        answer(game, pad, "dpup")
        game.wait(10)
        first, second = fight.mode.recorder.replay().buttons
        assert not any(first) and (second.count(UP), len(set(second))) == (12, 3)
        assert fight.devices(0) == [] and set(game.ui.inputs.pads) <= set(fight.devices(1))


def test_nothing_on_this_side_stops_the_match(game, friend, monkeypatch):
    def ticks_in_20_frames():
        before = fight.state.tick
        game.wait(20)
        return pytest.approx(fight.state.tick - before, abs=1)

    with VirtualPad() as pad:
        fight = start(game, friend, LONG_RULES)
        answer(game, pad, "dpup")
    assert (ticks_in_20_frames(), game.at) == (20, "OnlineFight")
    game.app.window.on_focus(False)
    with monkeypatch.context() as patch:
        patch.setattr(game.app.window, "minimised", True)
        assert (ticks_in_20_frames(), game.at) == (20, "OnlineFight")
    game.app.window.on_focus(True)
    flown = fight.mode.runner.step
    game.tap("escape")
    game.choose("Input delay")
    assert game.sees("P1 · Grace") and fight.session.delay == 0
    for row in ("Options", "Leave match"):
        game.choose(row)
        assert ticks_in_20_frames() == 20
        game.tap("escape")
    assert set(fight.mode.recorder.replay().buttons[1][flown:]) == {IDLE}
    game.choose("Leave match")
    game.choose("Leave match")
    game.wait(10)
    assert (game.at, friend.session.match.failure.reason, friend.session.failure) == (
        "OnlineLobby",
        "forfeit",
        None,
    )


def test_results_and_rematches_take_over_from_any_screen(game, friend):
    fight = start(game, friend)
    friend.buttons = FIRE
    game.tap("escape")
    game.choose("Options")
    assert game.sees("Rumble") and not game.sees("Quality")
    game.profile.settings.controls.long_press_ticks = 30
    reach_results(game)
    assert fight.mode.recorder.replay() == friend.session.match.recorder.replay()
    assert game.sees("P1 · Grace HELLRAISER WINS") and game.sees("ENDLESS 1 0")
    assert not game.sees("Grace is choosing a ship") and not friend.session.lobby.picks[1].choosing
    friend.session.lobby.pick(fight.state.setup.ships[0], ready=False, choosing=True)
    game.wait(10)
    assert game.sees("Grace is choosing a ship")
    game.choose("Rematch")
    assert game.sees("Waiting…")
    game.choose("Watch the replay")
    game.wait(700)  # Longer than a session may be silent.
    friend.pick("hellraiser")
    assert [type(screen).__name__ for screen in game.ui.screens.open] == [
        "Title",
        "OnlineLobby",
        "OnlineFight",
    ]
    assert friend.session.match.state.setup.long_ticks == (18, 30)
    reach_results(game)
    friend.pick("hellraiser")
    assert game.sees("Grace wants a rematch")
    friend.session.lobby.set_rules(LONG_RULES, "random")
    friend.pick("hellraiser")
    assert game.sees("Grace has changed the rules")
    game.choose("Rematch")
    game.wait(10)
    assert game.at == "OnlineLobby" and game.sees("60 s") and friend.session.lobby.picks[1].choosing


def test_the_results_can_still_be_read_once_the_other_player_has_left(game, friend):
    start(game, friend)
    reach_results(game)
    friend.leave()
    game.wait(5)
    assert game.at == "OnlineResults" and game.sees("The other player left")
    assert [row.label for row in game.screen.rows()] == ["Watch the replay", "Leave"]
    game.choose("Watch the replay")
    game.wait(5)
    game.tap("tab")
    assert game.at == "Viewer" and not game.sees("Take over")
    game.screen.leave()
    reach_results(game)
    game.choose("Leave")
    assert game.at == "Title"


def test_a_dialog_from_the_launch_is_read_before_anything_connects(game, friend):
    joining = Joining(game.ui, game.profile, Flags(), friend.host(remote.short_rules()))
    game.ui.screens.push(joining, Dialog(game.ui, "Heading", "Text"))
    game.wait(60)
    assert (game.at, friend.session) == ("Dialog", None)
    game.tap("enter")
    game.until(lambda: game.at == "OnlineLobby")


def test_a_knockout_that_is_only_predicted_is_not_shown(game, friend, monkeypatch):
    played = []
    monkeypatch.setattr(game.ui.mixer, "play", lambda name, *_, **__: played.append(name))
    fight = start(game, friend, tuned(LONG_RULES, arena={"start": ((400, 225), (450, 225))}))
    for state in (fight.mode.runner._confirmed_state, fight.mode.state):
        state.ships[0].hp = 1
    friend.silent = True
    game.play("fire:20")
    assert fight.mode.state.results and not fight.state.results
    assert not game.sees("K.O.") and "knockout" not in played and not game.app.controller.scene._round._end


def test_silence_warns_and_then_ends_the_match_behind_a_dialog_that_fire_does_not_close(game, friend):
    flags = Flags()
    fight = start(game, friend, LONG_RULES, flags)
    game.wait(10)
    friend.silent = True
    game.wait(60)
    assert game.sees("Connection interrupted")
    while game.at != "Failure":
        game.tap("f")
    game.tap(*"fg" * 30)
    assert game.sees("CONNECTION LOST") and game.sees("The replay so far is kept.")
    assert fight.mode.recorder.path in [entry.path for entry in list_replays()]
    game.tap("enter")
    assert (game.at, flags.failure.reason) == ("Title", "lost")


def test_a_desync_names_its_report_even_if_the_other_player_then_leaves(game, friend):
    fight = start(game, friend, LONG_RULES)
    friend.session.match.state.ships[0].hp -= 1
    game.until(lambda: game.at == "Failure")
    friend.leave()
    game.wait(10)
    assert game.sees("THE TWO GAMES DISAGREE") and fight.mode.report.name in "".join(game.texts())
    game.tap("enter")
    assert game.sees("THE OTHER PLAYER LEFT")


def test_the_flags_choose_the_ship_and_a_cpu_flies_every_match(game, friend):
    start(game, friend, flags=Flags("black fang V2", "expert"))
    for _ in range(2):
        reach_results(game)
        replay = friend.session.match.recorder.replay()
        assert (replay.setup.ships[1], replay.pilots[1]) == ("black-fang-v2", "expert") and any(
            replay.buttons[1]
        )
        friend.pick("hellraiser")
        game.choose("Rematch")
        game.until(lambda: game.at == "OnlineFight")


def test_a_set_ends_with_its_final_blow_and_its_winner_while_the_session_goes_on(game, friend):
    fight = start(game, friend, tuned(LONG_RULES, arena={"start": ((350, 225), (450, 225))}))
    friend.session.lobby.set_rules(fight.state.rules, "random", 2)
    game.tap("escape")
    game.choose(("Leave match", "Leave match"))
    game.wait(10)
    assert game.sees("Set 1–0") and game.sees("Set: first to 2")
    friend.pick("hellraiser")
    game.tap("enter")
    game.until(lambda: game.at == "OnlineFight")
    assert game.sees("FIRST TO 2 1 MATCH POINT 0")
    friend.buttons, seen = FIRE, []
    for _ in range(200):
        if game.at == "OnlineResults" and game.screen.age > 2:
            break
        game.tap("f", "g")
        seen += [game.at] if game.at not in seen else []
        if game.at == "SetWon":
            assert game.sees("P1 · GRACE WINS THE SET")
        game.tap(*["w", "s"] * (game.at != "OnlineFight"))
    assert seen == ["OnlineFight", "FinalBlow", "SetWon", "OnlineResults"]
    assert (game.screen.focus, friend.session.lobby.picks[1].ready, friend.session.failure) == (
        0,
        False,
        None,
    )
    assert friend.session.score == fight.session.score and friend.session.score.sets == (1, 0)
    game.wait(50)
    for key, agreed in (("f", True), ("g", False)):
        game.tap(key)
        game.wait(10)
        assert friend.session.lobby.picks[1].ready == game.sees("P2 READY") == agreed


def test_both_handicaps_are_seen_before_a_match_with_a_random_ship(game, friend):
    start(game, friend)
    reach_results(game)
    game.choose("Rematch")
    friend.session.lobby.set_handicap(50)
    friend.pick("hellraiser")
    assert game.at == "OnlineResults" and game.sees("Grace has changed the rules")
    game.choose("Rematch")
    assert game.at == "OnlineLobby" and game.sees("Handicap: 50% HP")
    game.tap("a", "backspace", "d", "d", "escape")
    game.wait(10)
    lobby = friend.session.lobby
    assert (lobby.hp_percents, lobby.picks[1].ship, lobby.picks[0].ready) == ([50, 80], None, False)
    friend.pick("hellraiser")
    game.tap("enter")
    game.until(lambda: game.at == "OnlineFight")
    game.wait(10)
    first, second = game.screen.state.ships
    assert (first.hp, second.hp) == (10, second.spec.hp * 0.8)
    assert game.screen.state.setup == friend.session.match.state.setup


def test_leaving_a_match_that_is_decided_goes_on_to_its_results(game, friend):
    fight = start(game, friend, tuned(remote.short_rules(), match={"aftermath_ticks": 90}))
    game.until(lambda: fight.mode.decided)
    game.tap("escape")
    game.choose(("Leave match", "Leave match"))
    reach_results(game)
    assert fight.score.winners == friend.session.score.winners == (None,)


def test_a_set_that_is_won_by_a_forfeit_says_so(game, friend):
    start(game, friend, LONG_RULES)
    friend.session.lobby.set_rules(LONG_RULES, "random", 2)
    for note in ("The match counts as your win.", "The match counts as your win, and the set is yours."):
        game.until(lambda: game.at == "OnlineFight" and game.screen.mode.started)
        friend.session.match.forfeit()
        game.until(lambda: game.at == "Failure")
        assert game.sees(note)
        game.tap("enter")
        friend.pick("hellraiser")
        game.tap("enter")
