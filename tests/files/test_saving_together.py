"""No save erases what another copy of the game, or the player's editor, has written."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from game.app.stored_controls import check_controls
from game.files import storage
from game.files.profile import Profile
from game.files.records import Record
from game.files.replays.library import marker_folder, replay_folder

ROOT = Path(__file__).parents[2]
PAD = "0" * 32 + "-1"


def checked_profile():
    profile = Profile()
    check = partial(check_controls, profile.settings_store.path)
    profile.settings_store.require(lambda settings: check(settings.controls))
    return profile


def python(script):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-uc", script], cwd=ROOT, **pipes)


def test_each_copy_saves_only_the_settings_that_it_changed(write, user_folder):
    write(user_folder / "settings.toml", "match.ramming = true\ncontrols.joysticks = ['old', 'older']")
    first, second = Profile(), Profile()
    first.settings.sound.music, first.settings.match.ramming, first.settings.language = 10, None, "en"
    first.settings.display.window_size, first.settings.controls.joysticks = (800, 450), ["old", "first"]
    second.settings.sound.effects, second.settings.language = 20, "it"
    second.settings.display.window_size = 900, 450
    second.settings.controls.joysticks.append("second")
    first.save()
    second.save()
    first.change(first.settings.display, "vsync", False)
    both = Profile().settings
    assert (both.sound.music, both.sound.effects, both.match.ramming) == (10, 20, None)
    assert (both.language, both.display.window_size, both.display.vsync) == ("it", (900, 450), False)
    assert both.controls.joysticks == ["old", "first", "second"]


def test_an_edit_during_play_outlasts_every_later_save(write, user_folder):
    profile = Profile()
    write(user_folder / "settings.toml", "[Sound]\nMusic = 5")
    for volume in (90, 80):
        profile.change(profile.settings.sound, "effects", volume)
    assert (Profile().settings.sound.music, Profile().settings.sound.effects) == (5, 80)


@pytest.mark.parametrize("edit", ["[sound]\nmusic = 900", "[controls.bindings.keys1]\nfire = 'spaec'"])
def test_an_edit_with_a_mistake_is_set_aside_and_reported_once(write, user_folder, edit):
    profile, reported = checked_profile(), []
    profile.on_backup = reported.append
    profile.change(profile.settings, "language", "it")
    write(user_folder / "settings.toml", edit)
    for volume in (90, 80):
        profile.change(profile.settings.sound, "effects", volume)
    assert [backup.read_text(encoding="utf-8") for backup in reported] == [edit]
    assert checked_profile().settings == profile.settings


@pytest.mark.parametrize(("key", "kept"), [("x", {"keys1": {"fire": "z"}}), ("z", {})])
def test_bindings_merge_by_action_and_never_give_one_key_to_two(write, user_folder, key, kept):
    write(user_folder / "settings.toml", "[controls.bindings.keys1]\nup = 'i'")
    first, second = checked_profile(), checked_profile()
    first.change(first.settings.controls, "bindings", {"keys1": {"up": "i", "fire": "z"}, PAD: {"fire": "x"}})
    second.change(second.settings.controls, "bindings", {"keys2": {"fire": key}})
    assert checked_profile().settings.controls.bindings == kept | {PAD: {"fire": "x"}, "keys2": {"fire": key}}


def test_records_keep_the_best_of_both_copies_and_add_up_the_clears(write, user_folder):
    write(user_folder / "records.toml", "[arcade.classic.roadster]\nscore = 50\nclears = 2")
    first, second = Profile(), Profile()
    first.records.add("classic", "roadster", "easy", Record(900, 3, 1))
    first.records.add("my-rules", "red-wasp", "easy", Record(1, 1, 1))
    second.records.add("classic", "roadster", "easy", Record(700, 5, 1))
    second.records.add("myrules", "redwasp", "easy", Record(2, 1, 1))
    for profile in (first, second, first):
        profile.save()
    first.records.add("classic", "roadster", "easy", Record(10, 5, 1))
    first.save()
    assert Profile().records.arcade == {
        "classic": {"roadster": Record(900, 5, 5)},
        "my-rules": {"red-wasp": Record(2, 1, 2)},
    }


def test_copies_that_save_at_the_same_instant_lose_nothing():
    script = """
from game.files.records import Record, Records
from game.files.stores import Store
store = Store("records.toml", Records)
print(); input()
for _ in range(40):
    store.value.add("classic", "roadster", "easy", Record(clears=1))
    while not store.save(): pass
"""
    with python(script) as first, python(script) as second:
        assert first.stdout.readline() and second.stdout.readline()
        for copy in (first, second):
            copy.stdin.write(b"\n")
            copy.stdin.flush()
    assert Profile().records.arcade["classic"]["roadster"].clears == 80


def test_a_launch_removes_a_killed_saves_temporary_file_but_not_a_running_ones(
    write, user_folder, monkeypatch
):
    monkeypatch.setattr(storage, "RETRIES", 0)
    script = """
import os
from game.files.profile import Profile
profile, os.fsync = Profile(), lambda _: (print(), input())
profile.change(profile.settings, "language", "it")
"""
    with python(script) as copy:
        try:
            assert copy.stdout.readline()
            Profile()
            assert len(list(user_folder.rglob("*.tmp"))) == 1
        finally:
            copy.kill()
    for folder in (replay_folder(), marker_folder()):
        write(folder / ".match.navreplay.77.tmp", "")
    own = write(user_folder / ".notes.tmp", "")
    Profile()
    assert list(user_folder.rglob("*.tmp")) == [own]
