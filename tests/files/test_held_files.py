"""On Windows, a file that an antivirus has open cannot be read, renamed or removed for a moment."""

import errno
import math
from pathlib import Path

import pytest

from game.files import storage
from game.files.replays import library
from game.files.replays.codec import read_replay
from game.files.settings import Settings
from game.files.stores import Store
from tests.support.replays import STORED


@pytest.fixture
def hold(monkeypatch):
    """Makes a method of `Path` refuse so many times, for names with this ending. Returns the counter."""
    monkeypatch.setattr(storage, "RETRY_SECONDS", 0)

    def hold(method, ending, times):
        real, left = getattr(Path, method), [times]

        def held(path, *rest, **options):
            if path.name.endswith(ending) and left[0]:
                left[0] -= 1
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(path, *rest, **options)

        monkeypatch.setattr(Path, method, held)
        return left

    return hold


@pytest.mark.parametrize(("method", "ending"), [("replace", ".tmp"), ("open", ".toml")])
def test_a_launch_and_a_save_try_again(write, user_folder, hold, method, ending):
    write(user_folder / "settings.toml", "language = 'it'")
    left = hold(method, ending, 3)
    store = Store("settings.toml", Settings)
    store.value.sound.music, left[0] = 5, 3
    assert store.save() and left == [0] and not store.problem
    assert (store.value.language, Store("settings.toml", Settings).value) == ("it", store.value)


def test_a_file_that_stays_held_is_not_taken_for_damaged_and_gets_the_change_later(write, user_folder, hold):
    write(user_folder / "settings.toml", "language = 'it'")
    left = hold("open", ".toml", math.inf)
    store = Store("settings.toml", Settings)
    store.value.sound.music = 5
    assert "cannot be read" in str(store.problem) and not store.save() and not store.backup
    left[0] = 0
    assert store.save()
    saved = Store("settings.toml", Settings).value
    assert (saved.language, saved.sound.music) == ("it", 5)


def test_keeping_and_deleting_a_replay_try_again(hold):
    library.store("match", read_replay(STORED / "ramming-draw.navreplay"))
    hold("replace", ".unkept", 3)
    hold("unlink", ".navreplay", 3)
    entry = library.set_kept(library.list_replays()[0], True)
    assert entry.kept and library.delete(entry) and not library.list_replays()


def test_a_replay_that_is_held_during_pruning_stays_unkept(hold):
    replay = read_replay(STORED / "ramming-draw.navreplay")
    library.store("first", replay)
    hold("open", "first.navreplay", 1)
    library.store("second", replay)
    assert [entry.kept for entry in library.list_replays()] == [False, False]
