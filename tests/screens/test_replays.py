import shutil
from pathlib import Path

import pytest

from game.files.replays import library
from game.files.replays.codec import SUFFIX, read_replay
from game.files.replays.library import list_replays, replay_folder
from game.modes.playback import verify
from game.screens.replays.browser import PAGE
from game.screens.replays.viewer import Viewer
from tests.support.menus import REPLAYS, VERSUS

LONGEST = max(
    (Path(__file__).parent.parent / "replays").glob(f"*{SUFFIX}"), key=lambda path: read_replay(path).length
)


@pytest.fixture
def viewer(player):
    player.ui.screens.push(Viewer(player.ui, player.profile, read_replay(LONGEST)))
    return player.screen


def test_a_match_that_is_left_is_recorded_and_can_be_kept_and_deleted(player):
    player.choose(VERSUS)
    player.tap("enter", "enter", "enter")
    player.play("idle:120 up+fire:100")
    player.tap("escape")
    player.choose("Quit to title")
    (entry,) = list_replays()
    assert verify(entry.replay) is None
    assert (entry.replay.pilots, entry.replay.finished, entry.kept) == (("human", "normal"), False, False)
    player.choose(REPLAYS)
    player.tap("tab")
    assert list_replays()[0].kept
    player.tap("backspace", "enter")
    assert len(list_replays()) == 1  # The safe answer has the focus.
    player.tap("backspace", "w", "enter")
    assert list_replays() == []
    assert player.sees("No replays yet")


def test_a_bad_file_is_explained_and_the_good_one_still_plays(player):
    replay_folder().mkdir(parents=True)
    (replay_folder() / f"cut{SUFFIX}").write_bytes(LONGEST.read_bytes()[:-9])
    shutil.copy(LONGEST, replay_folder())
    player.choose(REPLAYS)
    seen = set()
    for _ in range(2):
        player.tap("enter")
        seen.add((player.at, player.sees("THIS REPLAY CANNOT BE PLAYED")))
        player.tap("escape", "s")
    assert seen == {("Dialog", True), ("Viewer", False)}


def test_the_viewer_runs_at_each_speed_and_steps_both_ways(player, viewer):
    player.tap("s", "s", "s")
    for speed in (0.25, 0.5, 1, 2, 4):
        before = viewer.mode.runner.step
        player.wait(40)
        assert viewer.mode.runner.step - before == 40 * speed
        player.tap("w")
    player.tap("enter")
    position, checksum = viewer.mode.runner.step, viewer.state.checksum()
    player.tap("d", "d")
    assert viewer.mode.runner.step == position + 2
    player.tap("a", "a")
    assert (viewer.mode.runner.step, viewer.state.checksum()) == (position, checksum)


def test_seeking_shows_the_same_inputs_as_playing_there(player, viewer):
    player.wait(230)
    player.tap("enter")
    position, played = (
        viewer.mode.runner.step,
        [[label.text for label in column.layer.labels] for column in viewer._columns],
    )
    viewer.mode.seek(viewer.mode.replay.length)
    viewer.mode.seek(position)
    player.wait()
    assert all(played)
    assert [[label.text for label in column.layer.labels] for column in viewer._columns] == played


@pytest.mark.parametrize("side", [0, 1])
def test_taking_over_flies_that_ship_and_makes_a_replay_that_verifies(player, viewer, side):
    player.tap("enter")
    viewer.mode.seek(300)
    original, checksum = viewer.mode.replay, viewer.state.checksum()
    player.tap("tab", "s", *["d"] * side, "w", "enter")
    match = player.screen
    assert match.state.checksum() == checksum
    player.until(lambda: match.state.checksum() != checksum)
    player.play("up:40")
    player.tap("escape")
    player.choose("Back to the replay")
    assert (player.screen, viewer.state.checksum()) == (viewer, checksum)
    (entry,) = list_replays()
    assert verify(entry.replay) is None
    mine, theirs = entry.replay.buttons[side], entry.replay.buttons[1 - side]
    assert mine[:341] == original.buttons[side][:300] + b"\0" + b"\1" * 40
    assert theirs == original.buttons[1 - side][: len(theirs)]


def test_leaving_a_take_over_unplayed_stores_nothing_and_blames_no_disk(player, viewer):
    viewer.mode.seek(300)
    player.tap("tab", "enter", "escape")
    player.choose("Back to the replay")
    assert list_replays() == []
    assert not player.sees("Nothing can be saved")


def test_a_long_list_opens_only_the_files_on_its_page(player, monkeypatch):
    replay_folder().mkdir(parents=True)
    for number in range(1100):
        shutil.copy(LONGEST, replay_folder() / f"{number}{SUFFIX}")
    opened, read_outline = [], library.read_outline
    monkeypatch.setattr(library, "read_outline", lambda path: opened.append(path) or read_outline(path))
    monkeypatch.setattr(library, "read_replay", lambda _: pytest.fail("a whole replay was read"))
    player.choose(REPLAYS)
    assert len(opened) == PAGE
    player.tap("w", "w", "backspace", "w", "enter")
    assert len(list_replays()) == 1099 and len(set(opened)) <= 2 * PAGE
    assert not player.sees("Cannot be played")
