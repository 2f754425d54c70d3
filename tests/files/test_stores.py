"""Settings and records survive damage, newer games and disks that refuse."""

import os

import pytest

from game.files.paths import files_in
from game.files.records import Record, Records
from game.files.settings import Settings
from game.files.storage import write_atomically
from game.files.stores import Store

DAMAGED = {
    "cut": b'version = 1\nlanguage = "i',
    "empty": b"",
    "zeros": bytes(200),
    "wrong value": b"[sound]\nmusic = 900",
    "wrong key": b"langauge = 'it'",
    "newer": b"version = 2\nlanguage = 'it'",
}


def open_settings():
    return Store("settings.toml", Settings)


def test_a_first_launch_has_defaults_and_writes_nothing(user_folder):
    store = open_settings()
    assert (store.value, store.problem, store.save()) == (Settings(), None, True)
    assert not user_folder.exists()


def test_what_is_saved_comes_back(user_folder):
    settings, records = open_settings(), Store("records.toml", Records)
    settings.value.language, settings.value.match.ramming = "it", False
    settings.value.controls.bindings = {"keys1": {"fire": "\\", "special": "'", "up": "arrow_up"}}
    records.value.add("città", "roadster", "hard", Record(900, 3, 1))
    records.value.add_survival("città", "roadster", 7)
    assert settings.save() and records.save()
    assert (open_settings().value, Store("records.toml", Records).value) == (settings.value, records.value)
    assert settings.path.read_text(encoding="utf-8").startswith("version = 1\n")
    assert [path.name for path in files_in(user_folder)] == ["records.toml", "settings.toml"]


def test_each_damaged_file_is_set_aside_and_none_is_overwritten(write, user_folder):
    asides = []
    for content in DAMAGED.values():
        write(user_folder / "settings.toml", content)
        store = open_settings()
        assert store.value == Settings() and store.problem.file == store.path
        store.value.sound.music = 5
        assert store.save() and open_settings().value.sound.music == 5
        asides.append(store.backup)
    assert [backup.read_bytes() for backup in asides] == list(DAMAGED.values())


def test_a_file_damaged_while_the_game_runs_is_set_aside_too(write):
    store = open_settings()
    write(store.path, DAMAGED["cut"])
    store.value.language = "it"
    assert store.save() and store.backup.read_bytes() == DAMAGED["cut"]
    assert open_settings().value.language == "it"


@pytest.mark.parametrize("break_disk", ["read-only"], indirect=True)
def test_a_damaged_file_that_cannot_be_moved_is_never_written_over(write, user_folder, break_disk):
    path = write(user_folder / "settings.toml", DAMAGED["cut"])
    mend = break_disk()
    store = open_settings()
    store.value.language = "it"
    assert store.problem and not store.backup and not store.save()
    assert path.read_bytes() == DAMAGED["cut"]
    mend()
    assert store.save() and store.backup.read_bytes() == DAMAGED["cut"]


def test_a_refusing_disk_keeps_the_old_file_and_a_later_save_works(write, user_folder, break_disk):
    write(user_folder / "settings.toml", "language = 'en'")
    mend = break_disk()
    store = open_settings()
    store.value.language = "it"
    assert not store.save() and open_settings().value.language == "en"
    assert not list(user_folder.glob("*.tmp"))
    mend()
    assert store.save() and open_settings().value.language == "it"


def test_a_file_in_the_user_folders_place_does_not_stop_play(write, user_folder):
    write(user_folder, "")
    store = open_settings()
    store.value.language = "it"
    assert not store.save()


def test_a_link_stays_a_link_and_a_pipe_is_not_replaced(write, tmp_path):
    real, link, pipe = write("real", "old"), tmp_path / "link", tmp_path / "pipe"
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink() and real.read_bytes() == b"new"
    os.mkfifo(pipe)
    with pytest.raises(OSError, match="not an ordinary file"):
        write_atomically(pipe, b"new")
