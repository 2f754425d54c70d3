"""A match on a simulated line: prediction, stalls, keeping in step, and every way in which it ends."""

import json
import zipfile
import zlib

import pytest
from msgspec.structs import replace

from game.duel.buttons import FIRE, IDLE, UP
from game.duel.events import RoundOver
from game.duel.listener import MAX_ROLLBACK
from game.files.replays import codec, recorder
from game.files.replays.codec import read_replay
from game.modes.playback import Playback, verify
from game.modes.runner import MatchRunner
from game.modes.sources import script_source
from game.net import greetings
from game.net.time_sync import TimeSync, automatic_delay
from tests.support.duels import TickLog, only
from tests.support.online import SHIPS, cut, in_lobby, in_match, matches, reasons, short_rules
from tests.support.replays import STORED
from tools.net import matches as seeded
from tools.net.line import Conditions


@pytest.mark.parametrize("first", [0, 10, 20])
def test_both_sides_and_an_offline_run_give_one_replay(first):
    totals = [seeded.check(seed) for seed in range(first, first + 10)]
    assert all(
        sum(each[key] for each in totals) for key in ("knock_outs", "rolled_back_ticks", "stalled_ticks")
    )


def test_that_check_fails_without_rollback(monkeypatch):
    monkeypatch.setattr(MatchRunner, "correct", lambda *_: 0)
    with pytest.raises(AssertionError, match="disagree"):
        seeded.check(0)


@pytest.mark.parametrize("delay", [0, 3, 8])
def test_buttons_act_after_the_players_own_delay(delay):
    pair = in_lobby()
    pair.sessions[0].source = script_source(bytes(40) + bytes([UP, FIRE, UP]))
    pair.sessions[0].input_delay, pair.sessions[1].input_delay = delay, 8 - delay
    pair.start(SHIPS)
    pair.finish()
    assert matches(pair)[1].recorder.replay().buttons[0].rstrip(b"\0") == bytes(
        [IDLE] * (40 + delay) + [UP, FIRE, UP]
    )


def test_the_automatic_delay_follows_the_ping_but_not_during_a_round():
    assert [automatic_delay(ping) for ping in (0, 80, 150, 250, 2000)] == [1, 1, 2, 4, 6]
    pair = in_match(Conditions(20), short_rules(4))
    pair.line.conditions = Conditions(250)
    pair.wait(2)
    host = pair.sessions[0]
    assert host.match.delay == 1 and 250 <= host.ping_ms <= 285
    pair.finish()
    assert host.delay == 4


def test_a_long_frame_does_not_raise_either_sides_ping():
    pair, pings = in_match(Conditions(100), short_rules(4)), []
    pair.wait(0.5)
    pair.sides[0].next_frame += 1.5
    pair.until(lambda: pings.extend(session.ping_ms for session in pair.sessions) or pair.line.now > 4)
    assert 100 <= min(pings) <= max(pings) < 150


def test_an_outage_stalls_after_eight_ticks_warns_and_is_survived():
    pair = in_match()
    pair.wait(0.5)
    cut(pair, 4.5)
    pair.wait(0.7)
    assert [(len(each.runner.unconfirmed), each.stalled, each.interrupted) for each in matches(pair)] == [
        (MAX_ROLLBACK, True, False)
    ] * 2
    pair.wait(0.2)
    assert all(match.interrupted for match in matches(pair))
    pair.finish()
    assert reasons(matches(pair)) == [None, None]
    assert not any(match.interrupted for match in matches(pair))
    assert max(match.longest_rollback for match in matches(pair)) <= MAX_ROLLBACK


@pytest.mark.parametrize("sides", [(0,), (1,), (0, 1)])
def test_five_seconds_of_silence_end_the_match_and_keep_the_confirmed_replay(sides):
    pair = in_match()
    pair.wait(1)
    cut(pair, 60, sides)
    pair.wait(4.9)
    assert reasons(pair.sessions) == [None, None]
    pair.wait(0.7)
    assert "lost" in reasons(matches(pair)) and all(reasons(matches(pair)))
    for match in matches(pair):
        match.recorder.save()
        replay = read_replay(match.recorder.path)
        assert replay.length == match.runner.step - len(match.runner.unconfirmed) > 50
        assert not replay.finished and verify(replay) is None
    assert all(end.closed for end in pair.line.ends)


def test_a_peer_that_sends_packets_but_no_inputs_counts_as_silent():
    pair = in_match()
    matches(pair)[1].advance = lambda: None
    pair.wait(5.7)
    assert reasons(pair.sessions)[0] in ("lost", "left") and "lost" in reasons(pair.sessions)


def test_a_side_that_loads_for_long_is_waited_for():
    pair = in_lobby()
    for session, ship in zip(pair.sessions, SHIPS, strict=True):
        session.lobby.pick(ship, ready=True)
    pair.until(lambda: matches(pair)[0])
    pair.sides[0].next_frame += 12
    pair.finish()
    assert reasons(matches(pair)) == [None, None]


@pytest.mark.parametrize("synced", [True, False])
def test_a_fast_clock_does_not_put_the_rollbacks_on_one_side(synced, monkeypatch):
    if not synced:
        monkeypatch.setattr(TimeSync, "speed", lambda *_, **__: 1)
    pair, speeds = in_match(rules=short_rules(25, countdown_ticks=120)), set()
    pair.sides[1].clock_rate, pair.sides[1]._clock = 1.005, pair.sides[1]._clock * 1.005
    host, guest = matches(pair)
    pair.until(lambda: host.state.phase == "fight")
    pair.until(lambda: speeds.add(host.speed) or host.state.phase != "fight")
    replayed = host.rolled_back_ticks, guest.rolled_back_ticks
    assert (max(replayed) / min(replayed) <= 1.5) == synced
    assert (max(host.stalled_ticks, guest.stalled_ticks) < 15) or not synced
    assert 0.99 <= min(speeds) <= max(speeds) <= 1.01


def test_a_predicted_knock_out_ends_nothing():
    rules = short_rules(3, aftermath_ticks=1)
    rules = replace(
        rules,
        ships={ship: replace(spec, hp=1, deflector=0, movement=20) for ship, spec in rules.ships.items()},
    )
    phantoms = 0
    for dodge in range(14, 38, 3):
        pair = in_lobby(Conditions(220), rules)
        for session, script in zip(
            pair.sessions, (bytes([FIRE]), bytes(dodge) + bytes([UP]) * 40), strict=True
        ):
            session.source, session.input_delay = script_source(script), 0
        pair.start(SHIPS)
        matches(pair)[0].runner.attach(log := TickLog())
        pair.finish()
        (ending,) = only(RoundOver, log.events)
        shown = only(RoundOver, [event for tick in log.shown for event in tick.events])
        phantoms += ending.reason == "time" and shown[0].reason == "ko"
        assert [match.state.results for match in matches(pair)] == [(ending,)] * 2
        assert reasons(matches(pair)) == [None, None]
    assert phantoms


@pytest.mark.parametrize("step", [30, 129])
def test_a_difference_that_no_replay_check_covers_stops_both_sides_with_reports(step, user_folder):
    pair = in_match()
    host = matches(pair)[0]
    host_step = host.runner._play

    def play(number, buttons):
        host.runner.state.next_id += 1000 * (number == step)
        return host_step(number, buttons)

    host.runner._play = play
    pair.finish()
    pair.wait(0.5)
    assert reasons(matches(pair)) == ["desync"] * 2 and reasons(pair.sessions) == [None, None]
    states = []
    for match in matches(pair):
        with zipfile.ZipFile(match.report) as report:
            facts = json.loads(report.read("report.json"))
            assert codec.decode(match.report, report.read("match.navreplay")).length >= step
        assert match.report.parent == user_folder / "desyncs" and facts["agreed_step"] < step
        states.append(dict(zip(facts["fields"], facts["states"][str(step)], strict=True)))
    assert {key for key in states[0] if states[0][key] != states[1][key]} == {"next_id"}


def test_a_match_past_a_replays_limit_stops(monkeypatch):
    monkeypatch.setattr(recorder, "step_limit", lambda rules: 50)
    pair = in_match()
    pair.finish()
    assert reasons(matches(pair)) == ["limit"] * 2


def test_a_forfeit_and_a_finished_match_both_lead_to_another_with_other_ships():
    pair = in_match()
    pair.wait(0.5)
    matches(pair)[1].forfeit()
    pair.finish()
    assert reasons(matches(pair)) == ["forfeit", None]
    for ships in (SHIPS, ("tough-thug", "tough-thug")):
        pair.start(ships)
        pair.finish()
        host, guest = (match.recorder.replay() for match in matches(pair))
        assert host == guest and host.finished and host.setup.ships == ships


@pytest.mark.parametrize("how", ["forfeit", "leave", "silence"])
def test_going_after_the_deciding_round_does_not_take_the_result_away(how):
    pair = in_match(rules=short_rules(1, aftermath_ticks=200))
    host, guest = matches(pair)
    pair.until(lambda: host.decided and (guest.decided or how != "forfeit"))
    {"forfeit": guest.forfeit, "leave": pair.sessions[1].close, "silence": lambda: cut(pair, 60)}[how]()
    pair.finish()
    replay = host.recorder.replay()
    assert (host.failure, host.state.phase, replay.length, verify(replay)) == (None, "over", 260, None)
    if how == "forfeit":
        pair.start(SHIPS)
        assert reasons(pair.sessions) == [None, None]


@pytest.mark.parametrize("seed", range(8))
def test_leaving_once_settled_never_takes_the_result_from_the_other_side(seed):
    pair = in_match(Conditions(150, 10, 0.3), short_rules(1), seed)
    pair.until(lambda: any(session.settled for session in pair.sessions))
    cut(pair, 60)
    assert all(match.finished and not match.failure for match in matches(pair))


def test_leaving_is_told_at_once_and_a_silent_lobby_ends():
    pair = in_match()
    pair.sessions[1].close()
    pair.wait(0.2)
    assert reasons(matches(pair))[0] == "left"
    pair = in_lobby()
    pair.wait(15)
    assert reasons(pair.sessions) == [None, None]
    cut(pair, 60)
    pair.wait(10.3)
    assert reasons(pair.sessions) == ["lost", "lost"]


def test_the_protocol_number_is_raised_whenever_the_digests_change():
    """If this fails, games from before and after the change would stop each other's matches."""
    playback, crc = Playback(read_replay(STORED / "overdrive-satellite-guard.navreplay")), 0
    while not playback.finished:
        playback.advance()
        crc = zlib.crc32(playback.state.snapshot(), crc)
    assert (greetings.PROTOCOL, crc) == (2, 8881739)
