"""Listing, keeping, deleting and pruning."""

import os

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
    assert set(found) == {"cut", "folder", "match-1"} and found["match-1"] == (False, "None")
    assert found["cut"][0] and "cut short" in found["cut"][1] and "not a file" in found["folder"][1]


@pytest.mark.parametrize(("limit", "value"), [("MAX_OPENED", 2), ("MAX_OPENED_STEPS", REPLAY.length + 1)])
def test_a_listing_opens_only_so_much(monkeypatch, limit, value):
    store(1, 2, 3)
    os.utime(replay_folder() / "match-1.navreplay", (0, 0))
    monkeypatch.setattr(library, limit, value)
    assert ["Move or delete some" in str(entry.problem) for entry in list_replays()] == [False, False, True]


def test_deleting_leaves_nothing_behind():
    store(1)
    assert delete(set_kept(list_replays()[0], True))
    assert [path for path in replay_folder().rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("break_disk", ["read-only"], indirect=True)
def test_a_read_only_library_says_that_nothing_changed(break_disk):
    store(1)
    break_disk()
    (entry,) = list_replays()
    assert set_kept(entry, True) == entry and not delete(entry)


def test_a_strangers_ship_id_cannot_steer_the_file_name():
    name = library.new_name(replace(REPLAY, setup=replace(REPLAY.setup, ships=("../../up", "C:\\con"))))
    assert "_up_vs_con_" in name
