"""A whole drawn match that is rolled back at random, against the same match played straight."""

import functools
import io
from collections import Counter

import pytest
from msgspec.structs import replace

from game.duel.buttons import FIRE, IDLE
from game.duel.events import NextRound, RoundOver
from game.duel.match import new_match
from game.duel.motions import MotionReader
from game.duel.rules import Setup
from game.duel.state import Ship
from game.duel.weapons.beam import BeamFired
from game.files.replays.recorder import Recorder
from game.files.trace import Trace
from game.modes.mode import Mode
from game.modes.round_end_delay import RoundEndDelay
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source, script_source
from game.modes.tally import Tallies
from game.screens.fight.fight_screen import FightScreen
from game.view.scene.round import RoundView
from game.view.sound.fight_sound import FightSound
from tests.support.duels import TickLog, duel, only, tuned
from tests.support.player import launched
from tests.support.rollback import PILOTS, LaggingMatch, straight_match

RULES = tuned(match={"countdown_ticks": 30, "aftermath_ticks": 90})
FIRST_SEED = 86
"""Its match is short and has all the cases. The search goes on from it if the rules or the CPU change."""


@functools.cache
def hard_match():
    """The first CPU match with a beam whose rollbacks undo a KO, reveal one, and cross a round's start."""
    for seed in range(FIRST_SEED, FIRST_SEED + 100):
        setup, log = Setup(RULES, ("spacex-2099", "black-fang-v2"), seed), TickLog()
        Mode(MatchRunner(new_match(setup), [cpu_source("expert", n, seed) for n in (0, 1)]), PILOTS).run(log)
        buttons = [bytes(tick.buttons[player] for tick in log.confirmed) for player in (0, 1)]
        LaggingMatch(setup, buttons, seed).run(log := TickLog())
        if (
            only(BeamFired, log.events)
            and any(only(RoundOver, each.withdrawn) for each in log.rollbacks)
            and any(only(RoundOver, each.added) for each in log.rollbacks)
            and any(only(NextRound, tick.events) for each in log.rollbacks for tick in each.ticks)
        ):
            assert {len(each.ticks) for each in log.rollbacks} == set(range(1, 9))
            return setup, buttons, seed
    raise AssertionError("no match has all the cases")


def watch(match, *, render=False):
    """Show a match in the game, a tick to a frame. Returns all that must not depend on rollbacks."""
    started, audible, misplaced, trace = Counter(), set(), 0, io.StringIO()
    with launched((320, 180), trace=Trace(trace)) as player:
        mixer, scene = player.ui.mixer, player.app.controller.scene
        play, cancel = mixer.play, mixer.cancel

        def noting_play(*cue, skip=0, tag=None):
            started[tag] += not skip
            audible.add(tag)
            play(*cue, skip=skip, tag=tag)

        def noting_cancel(name, tag):
            audible.discard(tag)
            cancel(name, tag)

        mixer.play, mixer.cancel = noting_play, noting_cancel
        player.ui.screens.push(FightScreen(player.ui, player.profile, match))
        while not match.finished and match.runner.step < 2 * len(hard_match()[1][0]):
            player.wait()
            if render:
                player.app.window.render()
            drawn = [ship.at for ship in scene._round._ships]
            misplaced += drawn != [pytest.approx((ship.x, ship.y), abs=0.01) for ship in match.state.ships]
        player.app.check_shaders()
    return {
        "state": (match.state, match.state.digest()),
        "replay": replace(match.recorder.replay(), played_at=0),
        "tally": match.tallies.players,
        "trace": trace.getvalue(),
        "sounds": audible,
        "most starts of one sound": max(started.values()),
        "frames with a ship misplaced": misplaced,
    }


@functools.cache
def straight():
    return watch(straight_match(*hard_match()[:2]))


def differences(**options):
    expected, found = straight(), watch(LaggingMatch(*hard_match()), **options)
    return {name for name in expected if found[name] != expected[name]}


def test_rollbacks_change_nothing_that_lasts():
    expected = straight()
    assert expected["replay"].finished and len(expected["sounds"]) > 100
    assert (expected["most starts of one sound"], expected["frames with a ship misplaced"]) == (1, 0)
    assert differences(render=True) == set()


def test_holding_back_predicted_round_ends_loses_and_repeats_nothing(monkeypatch):
    straight()
    monkeypatch.setattr(FightScreen, "shown_match", lambda screen: RoundEndDelay(screen.mode.runner))
    assert differences() == set()


def follow_shown_ticks(listener, patch):
    patch.setattr(listener, "on_shown", listener.on_confirmed)
    patch.setattr(listener, "on_confirmed", lambda self, tick: None)


def copy_without_the_presses(patch):
    copy = Ship.copy
    patch.setattr(Ship, "copy", lambda ship: replace(copy(ship), reader=MotionReader()))


def play_corrected_ticks_afresh(patch):
    def on_rollback(self, rollback):
        self._recent.clear()
        for tick in rollback.ticks:
            self.on_shown(tick)

    patch.setattr(FightSound, "on_rollback", on_rollback)


def stay_knocked_out(patch):
    update = RoundView.update
    patch.setattr(RoundView, "update", lambda view, *tick: view._end or update(view, *tick))


@pytest.mark.parametrize(
    ("plant", "symptom"),
    [
        (copy_without_the_presses, "state"),
        (functools.partial(follow_shown_ticks, Recorder), "replay"),
        (functools.partial(follow_shown_ticks, Tallies), "tally"),
        (play_corrected_ticks_afresh, "most starts of one sound"),
        (stay_knocked_out, "frames with a ship misplaced"),
    ],
    ids=["state", "replay", "tally", "sound", "scene"],
)
def test_a_planted_fault_is_caught(plant, symptom, monkeypatch):
    straight()
    plant(monkeypatch)
    assert symptom in differences()


def test_a_mispredicted_hit_is_taken_off_the_damage_number():
    state = duel(
        "hellraiser", "hellraiser", start=((400, 225), (450, 225)), rules=tuned(shot={"interval_ticks": 2})
    )
    runner = MatchRunner(state, [script_source(b""), script_source(bytes([FIRE] * 3))])
    with launched((480, 270)) as player:
        player.ui.screens.push(screen := FightScreen(player.ui, player.profile, Mode(runner, PILOTS)))
        screen.speed, numbers = 0, []
        for _ in range(3):
            runner.predict()
        for correction in ({}, {3: IDLE}, {1: IDLE, 2: IDLE}, {1: FIRE}):
            runner.correct(1, correction)
            player.wait()
            numbers.append({text for text in player.texts() if text.startswith("-")})
    assert numbers == [{"-10"}, {"-5"}, set(), {"-5"}]
