"""Judging an attempt, and what is kept of it."""

from pathlib import Path

import pytest

from game.duel.buttons import DOWN, LEFT, RIGHT, UP
from game.files.records import Records
from game.files.replays import library
from game.files.stores import Store
from game.files.trial_library import medal_total, stock_trials, trials_config
from game.files.trial_records import BRONZE, GOLD, SILVER, TrialRecord
from game.modes.playback import verify
from game.modes.sources import script_source
from game.modes.trials.attempt import Attempt, demonstration
from game.modes.trials.progress import add_result, best_result, keep_replay, save_as_best, save_solution
from game.modes.trials.texts import why_it_failed
from tests.support.trials import MEDALS, ONE_HIT, ROUND, played, trial_of

LASER = "left:20 special:2"


@pytest.mark.parametrize(
    ("keys", "script", "counts"),
    [
        ("", "fire:21", {"shots": 2, "hits": 2, "energy": 4, "combos": 0, "back_hits": 0}),
        ("", LASER, {"combos": 1, "energy": 8, "hits": 1, "damage": 8, "shots": 0}),
        ("start_hp = [15, 8]\n", LASER, {"knockouts": 1}),
        ("", "up:10 up+right:10", {"distance": 120}),
        ("opponent = 'fire:1 idle:500'\n", "", {"hits_taken": 1, "hits": 0, "shots": 0}),
        ("opponent = 'back:40 special:2'\n", f"idle:5 {LASER}", {"denials": 1, "opponent_combos": 0}),
        ("opponent = 'back:20 special:2 idle:500'\n", "left:40", {"denials": 0, "opponent_combos": 1}),
        ("opponent = 'idle:50 back:20 special:2 idle:500'\n", "right:105 fire:1", {"back_hits": 1}),
        ("rings = [[300, 225], [200, 225]]\n", "right:20", {"rings": 1}),
        ("rings = [[300, 225], [200, 225]]\n", "right:20 left:14", {"rings": 2}),
        ("rings = [[300, 256]]\n", "right:40", {"rings": 0}),
    ],
)
def test_what_is_counted(tmp_path, keys, script, counts):
    judge = played(trial_of(tmp_path, keys + ROUND + MEDALS), script).judge
    assert {count: judge.counts[count] for count in counts} == counts


def test_a_deflected_shot_is_a_hit_without_damage(tmp_path):
    text = "ships = ['roadster', 'black-fang-v2']\nseconds = 3\n" + MEDALS
    counts = [played(trial_of(tmp_path, f"seed = {n}\n{text}"), "fire:1").judge.counts for n in range(8)]
    assert {(each["hits"], each["damage"]) for each in counts} == {(1, 0), (1, 2)}


@pytest.mark.parametrize(
    ("text", "script", "reason"),
    [
        (ONE_HIT, "", "The time ran out."),
        (f"weapons = ['laser']\n{ONE_HIT}", "fire:1", "Plain fire: not allowed in this trial."),
        (f"weapons = ['fire']\n{ONE_HIT}", LASER, "Laser beam: not allowed in this trial."),
        (f"{ONE_HIT}[limits]\nshots = 1", "fire:21", "Shots fired: the limit is 1."),
        (f"opponent = 'back:20 special:2'\n{ONE_HIT}", "", "You were knocked out."),
        (f"{ONE_HIT}bronze = 2.5", "idle:140 fire:1", "Time: 2.82 s. Bronze needs 2.50 s or less."),
        (f"start_hp = [1, 1]\n{ROUND}[goal]\nhits = 2\n{MEDALS}", LASER, "The opponent was knocked out"),
    ],
    ids=lambda value: value[:20],
)
def test_why_an_attempt_fails(tmp_path, text, script, reason):
    attempt = played(trial_of(tmp_path, text), script)
    assert not attempt.judge.verdict.medal
    assert why_it_failed(attempt.trial, attempt.judge.verdict).startswith(reason)


@pytest.mark.parametrize(
    ("wait", "medal"), [(31, GOLD), (32, SILVER), (91, SILVER), (92, BRONZE), (151, BRONZE)]
)
def test_a_threshold_itself_earns_its_medal_and_so_does_the_last_tick(tmp_path, wait, medal):
    verdict = played(trial_of(tmp_path, ONE_HIT), f"idle:{wait} fire:1").judge.verdict
    assert (verdict.value, verdict.medal) == (wait + 29, medal)


def test_with_no_goal_the_round_is_scored_at_its_end(tmp_path):
    trial = trial_of(tmp_path, f"{ROUND}[medals]\nmeasure = 'hits'\ngold = 3\nsilver = 2\nbronze = 1")
    attempts = [played(trial, script) for script in ("", "fire:1", "fire:21", "fire:61")]
    assert [each.judge.verdict.medal for each in attempts] == [0, BRONZE, SILVER, GOLD]
    assert {each.state.tick for each in attempts} == {180}


def test_the_opponent_s_script_repeats_and_follows_the_player(tmp_path):
    trial = trial_of(tmp_path, f"opponent = 'forward:1 back+follow:1'\n{ROUND}{MEDALS}")
    buttons = played(trial, "up:10 right:100 down:20").recorder.replay().buttons[1]
    assert list(buttons[:4]) == [LEFT, RIGHT | UP] * 2
    assert list(buttons[100:102]) == [RIGHT, LEFT]  # The player is behind it, and level.
    assert list(buttons[120:122]) == [RIGHT, LEFT | DOWN]


def test_the_cpu_can_be_the_opponent(tmp_path):
    replay = played(trial_of(tmp_path, f"cpu = 3\n{ROUND}{MEDALS}"), "").recorder.replay()
    assert replay.pilots == ("human", "hard") and any(replay.buttons[1]) and verify(replay) is None


def test_the_player_s_threshold_is_not_the_opponent_s(tmp_path):
    trial = trial_of(tmp_path, f"opponent = 'down:20 idle:2 down:20 special:2'\n{ROUND}{MEDALS}")
    counts = played(trial, LASER, long_ticks=30).judge.counts
    assert (counts["combos"], counts["opponent_combos"]) == (0, 1)


def test_the_ships_wait_before_the_first_tick_and_after_the_verdict(tmp_path):
    attempt, advances = Attempt(trial_of(tmp_path, ONE_HIT), script_source(b"\x10"), None), 0
    while not attempt.finished:
        attempt.advance()
        advances += 1
    assert attempt.runner.step == 29
    assert advances == trials_config().ready_ticks + 29 + trials_config().verdict_ticks


def test_only_a_better_result_is_recorded_and_an_edit_starts_afresh(tmp_path):
    trial, records = trial_of(tmp_path, ONE_HIT), Records()
    scripts = "", "idle:50 fire:1", "idle:60 fire:1", "idle:50 fire:1", "idle:40 fire:1"
    added = [add_result(records, trial, played(trial, script).judge.verdict) for script in scripts]
    assert added == [False, True, False, False, True]
    reworded = trial_of(tmp_path, f"tip = 'Fire.'\n{ONE_HIT}[solution]\nscript = 'fire:1'", "MINE")
    assert (best_result(records, reworded).medal, best_result(records, reworded).best) == (SILVER, 69)
    edited = trial_of(tmp_path, ONE_HIT.replace("hits = 1", "hits = 2"))
    assert best_result(records, edited) is None
    assert add_result(records, edited, played(edited, "idle:100 fire:21").judge.verdict)
    assert best_result(records, edited).medal == BRONZE


@pytest.mark.parametrize(("more_is_better", "best"), [(False, 5), (True, 9)])
def test_two_copies_of_the_game_keep_the_better_record(more_is_better, best):
    copies = Store("records.toml", Records), Store("records.toml", Records)
    for copy, value in zip(copies, (best, 7), strict=True):
        copy.value.trials["stock/slalom"] = TrialRecord(SILVER, value, more_is_better)
        assert copy.save()
    assert Store("records.toml", Records).value.trials["stock/slalom"].best == best


def test_the_total_counts_only_the_game_s_own_trials():
    records = {
        "stock/slalom": TrialRecord(GOLD),
        "stock/dash": TrialRecord(BRONZE),
        "dash": TrialRecord(GOLD),
    }
    assert medal_total(records) == (4, 3 * sum(map(len, stock_trials().values())))


def test_a_trial_has_one_best_replay_besides_those_that_are_kept(tmp_path):
    trial, other = trial_of(tmp_path, ONE_HIT, "один"), trial_of(tmp_path, ONE_HIT, "два")
    assert save_as_best(played(other, "idle:4 fire:1")) and keep_replay(played(trial, "idle:3 fire:1"))
    assert save_as_best(played(trial, "idle:2 fire:1")) and save_as_best(played(trial, "idle:1 fire:1"))
    replays = [entry.replay for entry in library.list_replays()]
    assert sorted(replay.length - 29 for replay in replays) == [1, 3, 4]
    assert all(replay.mode == "trial" and verify(replay) is None for replay in replays)
    assert {(replay.title, replay.medal) for replay in replays} == {("один", GOLD), ("два", GOLD)}


@pytest.mark.parametrize("long_ticks", [None, 10])
def test_a_saved_solution_plays_as_the_attempt_did(user_folder, long_ticks):
    text = f"weapons = ['laser']\n{ONE_HIT}"
    attempt = played(trial_of(user_folder / "trials", text), f"left:{long_ticks or 18} special:2", long_ticks)
    solved = trial_of(user_folder / "trials", text + save_solution(attempt).read_text())
    assert demonstration(solved).play_out() == attempt.judge.verdict
    assert attempt.judge.verdict.medal == SILVER


def test_a_stored_record_still_belongs_to_its_trial(user_folder):
    stored = Path(__file__).parent.parent / "stored" / "2" / "trials" / "hit-and-run.toml"
    trial = trial_of(user_folder / "trials", stored.read_text(encoding="utf-8"), "hit-and-run")
    (user_folder / "records.toml").write_text(
        "[trials.hit-and-run]\nmedal = 2\nbest = 95\nchecksum = 3676402585\n"
    )
    assert best_result(Store("records.toml", Records).value, trial).best == 95
