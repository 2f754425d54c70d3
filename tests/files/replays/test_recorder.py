"""Recording, taking over, and what a crash leaves."""

import subprocess
import sys
import time

import pytest
from msgspec.structs import replace

from game.duel.buttons import ALL
from game.duel.listener import Tick
from game.duel.match import new_match, step
from game.files.replays.codec import read_replay
from game.files.replays.journal import recover
from game.files.replays.library import list_replays, replay_folder
from game.files.replays.recorder import Recorder
from game.files.rulesets import load_rules
from game.modes.playback import Playback, verify
from tests.support.replays import STORED, play, recording


def journals():
    return list(replay_folder().glob("*.journal"))


def abandon(steps):
    """The path of a journal that nobody holds, and the replay that it should give."""
    recorder, _ = recording(steps, journal=True)
    (path,) = journals()
    data = path.read_bytes()
    assert recorder.save()
    if recorder.path:
        recorder.path.unlink()
    path.write_bytes(data)
    return path, recorder.replay()


def test_a_saved_match_is_in_the_library_with_only_its_two_ships():
    recorder, _ = recording(500, journal=True)
    assert recorder.save()
    replay = read_replay(path := recorder.path)
    assert replay == recorder.replay() and verify(replay) is None
    assert list(replay.setup.rules.ships) == ["roadster", "hellraiser"]
    assert (replay.stage, replay.pilots, replay.length) == ("cinder", ("human", "hard"), 500)
    assert (replay.wins, replay.winner, replay.finished) == ((0, 0), None, False)
    assert abs(replay.played_at - time.time()) < 3600
    assert recorder.save() and recorder.path == path
    assert [entry.path for entry in list_replays()] == [path] and not journals()


def test_a_finished_match_has_its_result_and_stops_growing():
    rules = load_rules()
    rules = replace(rules, match=replace(rules.match, round_seconds=2, rounds_to_win=1, max_rounds=1))
    recorder, state = recording(600, rules=rules)
    replay = recorder.replay()
    assert (replay.length, replay.finished, replay.winner) == (120 + 120 + 180, True, state.leader)
    assert verify(replay) is None


def test_a_match_left_in_the_countdown_is_not_kept():
    assert recording(120, journal=True)[0].save()
    assert not list(replay_folder().iterdir())


def test_without_a_journal_nothing_is_written(user_folder):
    recording(200)
    assert not user_folder.exists()


@pytest.mark.parametrize("position", [0, 60, 301, 700])
def test_taking_over_gives_one_replay_from_the_start(position):
    original = read_replay(STORED / "modded.navreplay")
    viewer = Playback(original)
    viewer.seek(position)
    recorder = Recorder(viewer.state, "glacier", ("human", "hard"), journal=True, prefix=(original, position))
    assert verify(recorder.replay()) is None
    play(recorder, viewer.state, 200)
    recorder.flush()
    (journal,) = journals()
    data = journal.read_bytes()
    assert recorder.save()
    replay = read_replay(saved := recorder.path)
    assert replay.length == position + 200 and verify(replay) is None
    assert replay.buttons[0][:position] == original.buttons[0][:position]
    saved.unlink()
    journal.write_bytes(data)
    assert recover() == 1 and read_replay(saved) == replay


def test_a_prefix_must_be_of_the_same_match():
    replay = recording(10)[0].replay()
    with pytest.raises(ValueError, match="prefix"):
        Recorder(
            new_match(replace(replay.setup, seed=8)), "", replay.pilots, journal=False, prefix=(replay, 5)
        )


def test_a_running_game_keeps_its_journal_and_a_killed_one_has_it_recovered():
    script = "from tests.support.replays import *; held = recording(415, journal=True); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-uc", script], cwd=STORED.parent.parent, **pipes) as game:
        try:
            assert game.stdout.readline()
            assert recover() == 0 and len(journals()) == 1
        finally:
            game.kill()
    assert recover() == 1 and not journals()
    (entry,) = list_replays()
    assert entry.replay.length == 390 and verify(entry.replay) is None and not entry.kept


@pytest.mark.parametrize("tail", [b"", bytes(300), b"\xff" * 20])
def test_a_journal_torn_anywhere_gives_the_whole_pages_before_the_tear(tail):
    path, whole = abandon(240)
    data, lengths = path.read_bytes(), set()
    for cut in [*range(1, len(data), 53), len(data)]:
        path.write_bytes(data[:cut] + tail)
        if recover():
            (entry,) = list_replays()
            assert verify(entry.replay) is None and whole.buttons[0].startswith(entry.replay.buttons[0])
            lengths.add(entry.replay.length)
        assert not journals()
    assert lengths == {150, 180, 210, 240}


def test_a_journal_from_a_newer_game_is_set_aside(monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr("game.files.replays.codec.VERSION", 2)
        path, _ = abandon(200)
    data = path.read_bytes()
    assert recover() == 0
    assert [aside.read_bytes() for aside in replay_folder().glob("*.damaged-1")] == [data]


def test_a_journal_that_was_only_just_made_is_left_alone(write):
    path = write(replay_folder() / ".new.journal", b"")
    assert recover() == 0 and path.exists()


def test_a_refusing_disk_never_stops_a_match(break_disk):
    break_disk()
    recorder, _ = recording(300, journal=True)
    assert not recorder.save() and recover() == 0 and list_replays() == []
    assert verify(recorder.replay()) is None


def test_a_match_that_the_disk_refused_to_save_is_recovered_later(break_disk):
    recorder, _ = recording(250, journal=True)
    mend = break_disk()
    assert not recorder.save() and recover() == 0
    mend()
    assert recover() == 1
    assert list_replays()[0].replay == recorder.replay()


def test_recording_stops_before_presses_that_the_reader_would_refuse():
    rules = load_rules()
    rules = replace(rules, motions=replace(rules.motions, gap_ticks=120))
    recorder, state = recording(0, journal=True, rules=rules)
    for number in range(1, 241):
        held = (0, ALL if number % 2 and number > 120 else 0)
        recorder.on_confirmed(Tick(number, held, state, step(state, *held)))
    (journal,) = journals()
    data = journal.read_bytes()
    assert recorder.save()
    replay = read_replay(recorder.path)
    assert replay.length == recorder.stopped_at == 164 and verify(replay) is None
    recorder.path.unlink()
    journal.write_bytes(data)
    assert recover() == 1 and read_replay(recorder.path) == replay
    viewer = Playback(replay)
    viewer.seek(164)
    taken_over = Recorder(viewer.state, "", replay.pilots, journal=False, prefix=(replay, 164))
    taken_over.on_confirmed(Tick(165, (0, ALL), viewer.state, step(viewer.state, 0, ALL)))
    assert taken_over.stopped_at == 164
