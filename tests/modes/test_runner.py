"""The match runner: its count of steps, and what its listeners hear when it goes backwards."""

import ast
from pathlib import Path

import pytest

import game
from game.duel.buttons import FIRE, IDLE, RIGHT, UP
from game.duel.events import Countdown, Fired, Hit
from game.duel.listener import MAX_ROLLBACK
from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.scripts import parse_script
from game.modes.runner import MatchRunner
from game.modes.sources import script_source
from tests.support.duels import TickLog, classic, duel, only, play


def running(state, first="", second=""):
    runner = MatchRunner(state, [script_source(parse_script(script)) for script in (first, second)])
    runner.listeners.append(log := TickLog())
    return runner, log


def predicting(steps, state=None, first="", second=""):
    runner, log = running(state or duel(), first, second)
    for _ in range(steps):
        runner.predict()
    return runner, log


def test_steps_count_the_countdown_and_ticks_do_not():
    runner, log = running(new_match(Setup(classic(), ("roadster", "roadster"))))
    for _ in range(125):
        runner.advance()
    assert (runner.step, runner.state.tick) == (125, 5)
    assert [tick.step for tick in log.shown] == [tick.step for tick in log.confirmed] == list(range(1, 126))
    assert [tick.step for tick in log.shown if only(Countdown, tick.events)] == [1, 40, 80, 120]


def test_a_predicted_tick_is_shown_at_once_and_confirmed_later_with_its_own_state():
    runner, log = predicting(5, first="right:5")
    assert (len(log.shown), log.confirmed) == (5, [])
    runner.confirm(3)
    assert [(tick.step, tick.state.ships[0].x) for tick in log.confirmed] == [(1, 203), (2, 206), (3, 209)]


def test_a_right_guess_plays_nothing_again():
    runner, log = predicting(4, second="up:4")
    assert (runner.correct(1, {1: UP, 2: UP}), log.rollbacks) == (0, [])


@pytest.mark.parametrize("player", [0, 1])
def test_a_wrong_guess_is_played_again_from_that_step(player):
    runner, log = predicting(6)
    runner.confirm(1)
    assert runner.correct(player, {2: IDLE, 3: RIGHT | FIRE, 4: RIGHT}) == 4
    scripts = ["idle:6", "idle:6"]
    scripts[player] = "idle:2 right+fire:1 right:1"
    play(straight := duel(), *scripts)
    assert runner.state == straight
    (rollback,) = log.rollbacks
    assert [tick.step for tick in rollback.ticks] == [3, 4, 5, 6]
    assert (rollback.added, rollback.withdrawn, len(log.shown)) == ([Fired(player)], [], 6)


def test_an_event_that_is_withdrawn_and_comes_back_is_not_added_again():
    runner, log = predicting(3, second="fire:1")
    runner.correct(1, {1: IDLE})
    runner.correct(1, {1: FIRE})
    assert [(each.added, each.withdrawn) for each in log.rollbacks] == [([], [Fired(1)]), ([], [])]
    assert [each.restored for each in log.rollbacks] == [[], [Fired(1)]]


def test_a_hit_that_only_moves_is_the_same_hit():
    runner, log = predicting(
        2, duel("hellraiser", "hellraiser", start=((400, 225), (450, 225))), "", "fire:1"
    )
    runner.correct(1, {1: FIRE | UP})
    (before,), (after,) = only(Hit, log.shown[0].events), only(Hit, log.rollbacks[0].ticks[0].events)
    assert before.y != after.y
    assert (log.rollbacks[0].added, log.rollbacks[0].withdrawn) == ([], [])


def test_it_refuses_to_run_too_far_ahead_or_to_change_a_confirmed_step():
    runner, _ = predicting(MAX_ROLLBACK)
    with pytest.raises(ValueError, match="8 ticks are unconfirmed"):
        runner.predict()
    runner.confirm(2)
    for step in (2, 9):
        with pytest.raises(ValueError, match=f"step {step} is confirmed, or has not been played"):
            runner.correct(1, {step: FIRE})


def test_only_the_runner_steps_the_duel():
    def steps(node):
        if isinstance(node, ast.ImportFrom):
            return node.module == "game.duel.match" and "step" in [alias.name for alias in node.names]
        return isinstance(node, ast.Attribute) and ast.unparse(node).endswith("match.step")

    sources = Path(game.__file__).parent.rglob("*.py")
    found = [path.name for path in sources if any(map(steps, ast.walk(ast.parse(path.read_bytes()))))]
    assert found == ["runner.py"]
