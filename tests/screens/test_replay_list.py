"""What the list of replays shows and offers, and its folder."""

import os
import shutil

import pytest
from msgspec.structs import replace

from game.files import opener
from game.files.replays import library
from game.files.replays.codec import SUFFIX, encode, read_replay, write_replay
from game.files.replays.library import replay_folder
from game.screens.replays import entries
from game.screens.replays.browser import Browser
from tests.support.replays import STORED, sections_of, with_sections

REPLAY = read_replay(STORED / "time-out.navreplay")


def open_list(game):
    game.ui.screens.push(Browser(game.ui, game.profile))
    game.wait()


def prompts(game):
    return [label.text for label in game.screen.layer.labels if label.area.top < 34][1::2]


def mock_opener(monkeypatch, tmp_path, script):
    (path := tmp_path / "opener").write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    monkeypatch.setattr(opener, "OPENER", str(path))


@pytest.mark.parametrize(
    ("mode", "shown"),
    [
        ("arcade", "Arcade · Classic"),
        ("take-over", "Taken over · Classic"),
        ("", "Classic"),
        ("a\x01b\nc\u202e{d}", "a?b c?{d} · Classic"),
    ],
)
def test_each_match_shows_its_mode(game, mode, shown):
    rules = replace(REPLAY.setup.rules, name="Classic")
    library.store("mine", replace(REPLAY, mode=mode, setup=replace(REPLAY.setup, rules=rules)))
    open_list(game)
    assert shown in game.texts() and "mine" not in game.texts()
    assert prompts(game) == ["Watch", "Keep", "Delete", "Back"]


@pytest.mark.parametrize("medal", [0, 2])
def test_a_trial_shows_its_title_its_opponent_and_its_verdict_for_a_score(game, monkeypatch, medal):
    painted = []
    monkeypatch.setattr(entries, "paint_medal", lambda _, medal, *__: painted.append(medal))
    monkeypatch.setattr(entries, "paint_failure", lambda *_: painted.append(0))
    unfinished = read_replay(STORED / "every-combo.navreplay")
    library.store("mine", unfinished)
    open_list(game)
    assert game.sees("0 – 0") and game.sees("unfinished") and game.sees("P2") and not painted
    library.store("mine", replace(unfinished, mode="trial", title="Up\n{and} away", medal=medal))
    open_list(game)
    assert game.sees("Trial · Up {and} away") and game.sees("Opponent") and set(painted) == {medal}
    assert not (game.sees("0 – 0") or game.sees("unfinished") or game.sees("P2"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Giulia's comeback", "Giulia's comeback"),
        ("\x01red\x01a\nb {x} %s 日本🚀", "?red?a b {x} %s 日本🚀"),
        (os.fsdecode(b"citt\xe0"), "citt?"),
    ],
)
def test_a_friends_file_shows_its_name_as_text_and_has_nothing_to_keep(game, name, shown):
    write_replay(replay_folder() / f"{name}{SUFFIX}", REPLAY)
    open_list(game)
    assert shown in game.texts() and "KEPT" not in game.texts()
    assert prompts(game) == ["Watch", "Delete", "Back"]
    game.tap("backspace")
    assert game.at == "Dialog" and f"{shown}{SUFFIX}" in [label.text for label in game.screen.layer.labels]


def test_a_long_name_is_cut_in_its_row_and_whole_below_the_list(game):
    name = "a long name " * 14 + "ends"
    write_replay(replay_folder() / f"{name}{SUFFIX}", REPLAY)
    open_list(game)
    assert [label.text[:11] for label in game.labels() if label.cut] == ["a long name"]
    assert game.sees(f"ends{SUFFIX}")


def test_a_broken_file_can_only_be_explained_or_deleted(game):
    (replay_folder() / f"a folder{SUFFIX}").mkdir(parents=True)
    (replay_folder() / f"cut{SUFFIX}").write_bytes(encode(REPLAY)[:-9])
    open_list(game)
    assert len(game.screen.entries) == 1
    assert prompts(game) == ["What is wrong?", "Delete", "Back"]
    game.tap("tab", "enter")
    assert game.sees("checksum is wrong")
    game.tap("escape", "backspace", "w", "enter")
    assert prompts(game) == ["Open the folder", "Back"]


def test_a_file_with_forged_steps_is_shown_as_broken_once_it_has_been_tried(game):
    header, held, *rest = sections_of(data := encode(REPLAY))
    replay_folder().mkdir(parents=True)
    (replay_folder() / f"forged{SUFFIX}").write_bytes(with_sections(data, [header, held + b"\0", *rest]))
    open_list(game)
    game.tap("enter", "escape")
    assert game.sees("Cannot be played") and "Watch" not in prompts(game)


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_the_folder_is_passed_to_the_opener_as_one_argument(game, monkeypatch, tmp_path, by):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NAVICELLE_HOME", "-a $(b); c")
    mock_opener(monkeypatch, tmp_path, 'printf "%s|" "$@" > asked')
    library.store("mine", REPLAY)
    open_list(game)
    if by == "keys":
        game.tap("w", "enter")
    else:
        game.click("Open the folder")
    game.screen._opener._process.wait()
    game.wait()
    assert (tmp_path / "asked").read_text() == f"{tmp_path}/-a $(b); c/replays|"
    assert not game.sees("could not be opened")


@pytest.mark.parametrize("missing", [False, True])
def test_a_folder_that_does_not_open_is_named(game, monkeypatch, tmp_path, missing):
    mock_opener(monkeypatch, tmp_path, "exit 3")
    if missing:
        (tmp_path / "opener").unlink()
    open_list(game)
    game.tap("enter")
    game.until(lambda: game.sees("The folder could not be opened"))
    assert str(replay_folder()) in "".join(game.ui.notices._lines) and replay_folder().is_dir()
    game.until(lambda: not game.sees("The folder could not be opened"))


def test_a_file_that_is_dropped_into_the_folder_appears(game):
    open_list(game)
    replay_folder().mkdir(parents=True)
    shutil.copy(STORED / "time-out.navreplay", replay_folder())
    game.wait(61)
    assert "time-out" in game.texts()
