"""Which hit is a match's final blow, and that it plays again as it was."""

import pytest

from game.duel.events import Hit
from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.scripts import parse_script
from game.modes.final_blow import KEY_FRAME_STEPS, BlowFinder, BlowPlayback
from game.modes.match import RecordedMatch
from game.modes.runner import MatchRunner
from game.modes.sets import SETS
from game.modes.sources import cpu_source, script_source
from tests.support.duels import tuned
from tests.support.remote import short_rules

CONFIG = SETS.final_blow


def played(setup, sources):
    match = RecordedMatch(MatchRunner(new_match(setup), sources), ("script",) * 2, "moonfall", journal=False)
    finder = BlowFinder(0, match.state)
    match.run(finder)
    return match, finder.final_blow(match.state)


def scripted(first, second, start_hp=(15, 15), **match):
    rules = tuned(short_rules(), match={"round_seconds": 5, "aftermath_ticks": 100} | match)
    sources = [script_source(parse_script(f"idle:20 {script}")) for script in (first, second)]
    return played(Setup(rules, ("roadster",) * 2, start_hp=start_hp), sources)


def watched(match, blow):
    """Each step's speed, and the targets of the blow. Every state must be the recorded one."""
    replay = match.recorder.replay()
    playback, speeds, targets = BlowPlayback(blow, replay), {}, []
    playback.on_shown = lambda tick: targets.extend(
        event.target for event in tick.events if isinstance(event, Hit) and tick.step == blow.step
    )
    while not playback.finished:
        speeds[playback.runner.step + 1] = playback.speed
        playback.advance()
        assert replay.agrees(playback.runner.step, playback.state)
    return speeds, targets


@pytest.mark.parametrize("seed", range(3))
def test_the_knock_out_of_the_deciding_round_plays_again_slowed_and_leaves_the_match_alone(seed):
    setup = Setup(tuned(), ("hellraiser", "roadster"), seed)
    match, blow = played(setup, [cpu_source("hard", player, seed) for player in (0, 1)])
    replay, tallies = match.recorder.replay(), repr(match.tallies.players)
    speeds, targets = watched(match, blow)
    assert blow.knocks_out and 1 - match.state.leader in targets
    assert blow.step == replay.length - setup.rules.match.aftermath_ticks
    assert (blow.start.state.round, blow.start.state.phase) == (match.state.round, "fight")
    assert blow.step - blow.start.step <= CONFIG.lead_ticks + KEY_FRAME_STEPS
    assert (speeds[min(speeds)], speeds[blow.step], speeds[blow.step + 1]) == (1, CONFIG.slow_speed, 1)
    assert (match.recorder.replay(), repr(match.tallies.players)) == (replay, tallies)


def test_a_round_that_ends_on_time_shows_its_winners_last_hit():
    match, blow = scripted("fire:1 idle:59 fire:1", "idle:150 fire:1")
    speeds, targets = watched(match, blow)
    assert (match.state.results[-1].reason, match.state.leader, blow.knocks_out) == ("time", 0, False)
    assert targets == [1] and max(speeds) == blow.step + CONFIG.hit_ticks
    assert blow.step - blow.start.step >= min(CONFIG.lead_ticks, blow.step - 20)


def test_a_double_knock_out_shows_both_hits():
    match, blow = scripted("fire:1", "fire:1", start_hp=(1, 1))
    assert match.state.leader is None and sorted(watched(match, blow)[1]) == [0, 1]


def test_a_last_round_with_no_hit_has_no_blow_even_if_an_earlier_round_had_one():
    match, blow = scripted("fire:1", "", start_hp=(15, 9), rounds_to_win=2, max_rounds=3)
    assert match.tallies.players[0].damage and (match.state.wins, blow) == ((2, 0), None)
