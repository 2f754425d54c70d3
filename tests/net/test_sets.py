"""Sets online: the length, the handicaps, random ships, and one score on both sides."""

import json

import pytest
from msgspec import UNSET

from game.config import BOSS_PILOT
from game.files.replays import codec, recorder
from game.modes.boss import boss_setup
from game.net import messages
from game.net.errors import NetError
from game.net.messages import HostRules, Introduction, Pick, Stop
from tests.support.online import SHIPS, in_lobby, in_match, matches, reasons, short_rules
from tools.net.line import Conditions
from tools.net.pair import played_offline, seeded_secrets

RULES = short_rules(1)


def agreed_score(pair):
    pair.wait(0.8)
    (score,) = {session.score for session in pair.sessions}
    return score


def test_a_set_with_a_handicap_and_random_ships_is_the_same_on_both_sides():
    with seeded_secrets(1):
        pair = in_lobby(rules=RULES)
        host, guest = (session.lobby for session in pair.sessions)
        host.set_rules(RULES, "random", 2)
        host.set_handicap(50)
        host.pick(None, ready=False)
        pair.wait(1)
        assert (guest.first_to, guest.hp_percents) == (2, [50, 100])
        scores, ships = [], set()
        for _ in range(3):
            pair.start((None, None))
            pair.finish()
            first, second = (match.recorder.replay() for match in matches(pair))
            assert codec.encode(first) == codec.encode(second) == codec.encode(played_offline(first))
            assert (first.mode, first.setup.start_hp) == ("online", (50, 99))
            scores.append(agreed_score(pair))
            ships.add(first.setup.ships)
    assert [(score.wins, score.winner) for score in scores] == [((0, 1), None), ((0, 2), 1), ((0, 1), None)]
    assert (scores[-1].streaks, scores[-1].sets, len(ships)) == ((0, 3), (0, 1), 3)


@pytest.mark.parametrize("player", [0, 1])
def test_no_match_starts_with_a_handicap_that_the_other_player_was_not_ready_for(player):
    for frames in range(0, 24, 4):
        pair = in_lobby(Conditions(100), RULES)
        own, other = pair.sessions[player].lobby, pair.sessions[1 - player].lobby
        other.pick("roadster", ready=True)
        for _ in range(frames):
            pair.frame()
        own.set_handicap(30)
        own.pick("roadster", ready=True)
        pair.wait(0.6)
        assert matches(pair) == [None, None] and other.hp_percents[player] == 30
    pair.start(SHIPS)
    assert [match.state.ships[player].hp for match in matches(pair)] == [30, 30]


@pytest.mark.parametrize("leavers", [[0], [1], [0, 1]])
def test_a_forfeit_at_any_moment_gives_both_sides_one_score(leavers):
    """The host is ahead on HP, and the moments run past the end of the round."""
    outcomes = set()
    for step in (30, *range(58, 74, 2)):
        pair = in_lobby(rules=RULES, seed=step)
        pair.sessions[1].lobby.set_handicap(20)
        pair.sessions[1].lobby.pick(None, ready=False)
        pair.wait(0.5)
        pair.start(SHIPS)
        pair.until(lambda pair=pair, step=step: matches(pair)[leavers[0]].runner.step >= min(step, 70))
        for player in leavers:
            matches(pair)[player].forfeit()
        pair.finish()
        outcomes.add(winners := agreed_score(pair).winners)
        for match in matches(pair):
            assert match.stopped or winners == (match.state.leader,)  # It goes on to its results.
    assert outcomes >= {(1 - leavers[0],) if len(leavers) == 1 else (), (0,)}


@pytest.mark.parametrize(("leader", "reason"), [(0, "forfeit"), (1, None)])
def test_a_forfeit_that_crosses_the_deciding_tick_leaves_only_results_that_the_score_has(leader, reason):
    pair = in_lobby(Conditions(100), RULES)
    pair.sessions[0].input_delay, pair.sessions[1].input_delay = 8, 0  # So the guest confirms first.
    pair.sessions[1 - leader].lobby.set_handicap(20)
    pair.sessions[1 - leader].lobby.pick(None, ready=False)
    pair.wait(0.5)
    pair.start(SHIPS)
    host, guest = matches(pair)
    pair.until(lambda: guest.decided)
    host.forfeit()
    pair.finish()
    assert (host.stopped, guest.state.leader, reasons([guest])) == (True, leader, [reason])
    assert agreed_score(pair).winners == (1,)


@pytest.mark.parametrize(("limit", "scored"), [(30, False), (66, True)])
def test_a_replays_limit_stops_only_a_match_that_is_not_decided(monkeypatch, limit, scored):
    monkeypatch.setattr(recorder, "step_limit", lambda rules: limit)
    pair = in_match(rules=RULES)
    pair.finish()
    assert len(agreed_score(pair).winners) == scored
    assert reasons(matches(pair)) == [None if scored else "limit"] * 2


def test_a_late_stop_does_not_take_a_verified_result_back():
    pair = in_match(rules=RULES)
    pair.finish()
    score = agreed_score(pair)
    pair.sessions[1]._channel.outbox.add(Stop(1, "desync"))
    assert len(score.winners) == 1 and agreed_score(pair) == score


@pytest.mark.parametrize(
    "message",
    [
        *(Pick(1, "roadster", None, None, hp_percent=percent) for percent in (0, 9, 101, 50.5, "50")),
        *(HostRules(2, RULES, "", first_to=wins) for wins in (-1, 10, None)),
    ],
)
def test_a_length_or_a_handicap_past_its_limits_is_refused(message):
    with pytest.raises(NetError, match="Expected"):
        messages.decode(messages.encode(message))


@pytest.mark.parametrize("key", ["boss", "start_hp"])
def test_a_hosts_rules_cannot_carry_a_part_of_a_set_up(key):
    message = json.loads(messages.encode(HostRules(2, RULES, "")))
    assert messages.decode(json.dumps(message).encode()).rules == RULES
    message[2][key] = [1, 1]
    with pytest.raises(NetError, match=key):
        messages.decode(json.dumps(message).encode())


def test_the_bosss_ship_and_pilot_make_an_ordinary_match():
    setup = boss_setup(RULES, "roadster", "easy", 0)
    pair = in_lobby(rules=setup.rules)
    pair.sessions[1]._channel.outbox.add(Introduction("", BOSS_PILOT))
    pair.start(setup.ships)
    host = matches(pair)[0]
    assert (host.state.setup.boss, host.state.setup.start_hp, host.pilots) == (UNSET, UNSET, ("human",) * 2)
    assert reasons(pair.sessions) == [None, None]
