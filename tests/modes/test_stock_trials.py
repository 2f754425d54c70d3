"""The game's own trials: each can be won by its solution, and by neither luck nor idleness."""

import random
from itertools import groupby

import pytest
from msgspec.structs import replace

from game.config import data_folder
from game.duel.rules import SIGNATURES, signature_of
from game.files.trial_library import stock_trials
from game.files.trial_records import GOLD
from game.files.trials import PLAIN_FIRE, STOCK
from game.modes.playback import verify
from game.modes.sources import cpu_source
from game.modes.trials.attempt import Attempt, demonstration
from tests.support.trials import played

TRIALS = {trial.id.removeprefix(STOCK): trial for group in stock_trials().values() for trial in group}
SIGNATURE = "left:6 idle:6 left:6 special:6"

every_trial = pytest.mark.parametrize("trial", TRIALS.values(), ids=TRIALS)


def medal(trial, script):
    return played(trial, script).judge.verdict.medal


def runs(script):
    return [(buttons, len(list(run))) for buttons, run in groupby(script)]


def jittered(script, dice, most):
    """Each change of buttons comes up to `most` ticks early or late."""
    ticks, due = bytearray(), 0
    for buttons, length in runs(script):
        due += length
        ticks += bytes([buttons]) * max(1, due + dice.randint(-most, most) - len(ticks))
    return bytes(ticks)


def test_every_file_is_listed_and_none_uses_the_cpu():
    assert {path.stem for path in (data_folder() / "config" / "trials").iterdir()} == set(TRIALS)
    assert len(TRIALS) >= 20
    assert all(trial.task and trial.tip and not trial.cpu for trial in TRIALS.values())


def test_each_signature_has_a_trial():
    trials = [trial for trial in TRIALS.values() if trial.weapons == ("signature",)]
    ships = [trial.setup.rules.ships[trial.setup.ships[0]] for trial in trials]
    assert {signature_of(ship) for ship in ships} == set(SIGNATURES)


@every_trial
def test_the_solution_earns_gold_untouched_and_its_replay_verifies(trial):
    attempt = demonstration(trial)
    attempt.run()
    replay = attempt.recorder.replay()
    assert attempt.judge.verdict.medal == GOLD and not attempt.judge.counts["hits_taken"]
    assert replay.mode == "trial" and verify(replay) is None


@every_trial
def test_the_solution_earns_gold_with_other_dice(trial):
    seeds = [replace(trial, setup=replace(trial.setup, seed=seed)) for seed in (1, 2)]
    assert [medal(each, trial.solution) for each in seeds] == [GOLD] * 2


@every_trial
def test_a_person_could_play_the_solution(trial):
    """No entry is shorter than a quick tap, and a few ticks' error is forgiven."""
    assert min(length for _, length in runs(trial.solution)) >= 4
    assert medal(trial, bytes(3) + trial.solution) == GOLD
    dice = random.Random(0)
    medals = [medal(trial, jittered(trial.solution, dice, 2)) for _ in range(8)]
    assert sum(map(bool, medals)) >= 6, medals


@every_trial
def test_holding_or_waving_earns_nothing(trial):
    """With fire held too, where it is allowed."""
    fire = "+fire" if trial.weapons is None or PLAIN_FIRE in trial.weapons else ""
    held = [f"{way}{fire}:1800" for way in ("idle", "up", "down", "up+right", "down+left")]
    waved = [f"{one}{fire}:45 {other}{fire}:45 " * 20 for one, other in (("up", "down"), ("left", "right"))]
    assert [script[:30] for script in ("idle:1", *held, *waved) if medal(trial, script)] == []


@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("point-blank", "up:43 " + "right:6 idle:6 right:6 special:6 idle:220 " * 3),
        ("satellite", f"{SIGNATURE} idle:280 " * 4),
        ("shell", f"{SIGNATURE} idle:280 " * 5),
        ("guard", f"idle:120 {SIGNATURE} idle:306 {SIGNATURE}"),
    ],
    ids=lambda value: value.partition(":")[0],
)
def test_using_the_weapon_without_the_tip_misses_gold(name, script):
    attempt = played(TRIALS[name], script)
    assert attempt.judge.counts["combos"] >= 2 and attempt.judge.verdict.medal < GOLD


def test_a_cpu_below_expert_can_win_with_one_hp():
    trial = TRIALS["one-hp"]
    assert any(Attempt(trial, cpu_source("hard", 0, seed), None).play_out().medal for seed in range(20))
