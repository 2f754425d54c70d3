"""Listing, keeping, deleting and pruning."""

import os
import time

import pytest
from msgspec.structs import replace

from game.files.replays import library
from game.files.replays.codec import read_replay, write_replay
from game.files.replays.library import delete, list_replays, replay_folder, set_kept
from tests.support.replays import STORED

REPLAY = read_replay(STORED / "ramming-draw.navreplay")


@pytest.fixture(autouse=True)
def small_library(monkeypatch):
    monkeypatch.setattr(library, "MAX_UNKEPT", 3)


def store(*numbers):
    for number in numbers:
        library.store(f"match-{number}", replace(REPLAY, played_at=number))


def listed():
    return [entry.path.stem for entry in list_replays()]


def test_a_missing_folder_is_an_empty_library():
    assert list_replays() == []


def test_only_the_oldest_unkept_are_pruned():
    store(1, 2)
    assert set_kept(list_replays()[1], True).kept
    store(3, 4, 5, 6)
    assert listed() == ["match-6", "match-5", "match-4", "match-1"]
    assert [entry.kept for entry in list_replays()] == [False, False, False, True]
    assert not set_kept(list_replays()[3], False).kept
    store(7)
    assert listed() == ["match-7", "match-6", "match-5"]


def test_a_friends_file_is_never_pruned_even_under_the_name_of_one_of_ours():
    store(1)
    for name in ("match-0", "match-1"):
        write_replay(replay_folder() / f"{name}.navreplay", replace(REPLAY, played_at=0, stage="theirs"))
    for entry in list_replays():
        assert not entry.recorded and set_kept(entry, False).kept
    store(2, 3, 4, 5)
    assert sorted(listed()) == ["match-0", "match-1", "match-3", "match-4", "match-5"]


def test_bad_files_are_listed_with_their_problem(write):
    store(1)
    write(replay_folder() / "cut.NAVREPLAY", b"NAVREP")
    write(replay_folder() / "notes.txt", "")
    (replay_folder() / "folder.navreplay").mkdir()
    found = {entry.path.stem: (entry.replay is None, str(entry.problem)) for entry in list_replays()}
    assert set(found) == {"cut", "match-1"} and found["match-1"] == (False, "None")
    assert found["cut"][0] and "cut short" in found["cut"][1]


def test_the_first_recorded_are_pruned_first_when_the_clock_goes_back(monkeypatch):
    store(1, 2, 3)
    yesterday = time.time_ns() - 24 * 3600 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: yesterday)
    for number in (4, 5):
        store(number)
        os.utime(library.marker_folder() / f"match-{number}.navreplay.unkept", ns=(yesterday, yesterday))
    assert sorted(listed()) == ["match-3", "match-4", "match-5"]


def test_the_first_releases_markers_still_count_and_are_ordered_by_their_dates():
    store(1, 2, 3)
    set_kept(list_replays()[0], True)
    for number, marker in enumerate(sorted(library.marker_folder().iterdir())):
        marker.write_bytes(marker.read_bytes()[:4])
        os.utime(marker, (2**32 - number,) * 2)
    store(4, 5)
    assert {entry.path.stem[-1]: entry.kept for entry in list_replays() if entry.recorded} == {
        "1": False,
        "3": True,
        "4": False,
        "5": False,
    }


def test_the_games_own_names_order_the_list_after_a_copy_has_changed_the_files_dates():
    for day in (1, 3, 2):
        replay = replace(REPLAY, played_at=day * 24 * 3600)
        library.store(library.new_name(replay), replay)
    assert [entry.time // (24 * 3600) for entry in list_replays()] == [3, 2, 1]


def test_keeping_what_another_copy_has_kept_succeeds():
    store(1)
    (mine,), (theirs,) = list_replays(), list_replays()
    assert not mine.kept and set_kept(theirs, True).kept and set_kept(mine, True).kept


def test_deleting_leaves_nothing_behind():
    store(1)
    assert delete(set_kept(list_replays()[0], True))
    assert [path for path in replay_folder().rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("break_disk", ["read-only"], indirect=True)
def test_a_read_only_library_says_that_nothing_changed(break_disk):
    store(1)
    break_disk()
    (entry,) = list_replays()
    assert not set_kept(entry, True).kept and not delete(entry)


def test_a_strangers_ship_id_cannot_steer_the_file_name():
    name = library.new_name(replace(REPLAY, setup=replace(REPLAY.setup, ships=("../../up", "C:\\con"))))
    assert "_up_vs_con_" in name
