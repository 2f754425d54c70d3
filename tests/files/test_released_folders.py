"""User folders as each release left them after play. Never edit one: add another for a new release."""

import shutil
import tomllib
from pathlib import Path

import pytest

from game.cli import main
from game.files.mods import problems
from game.files.replays.library import list_replays
from game.files.saved_run import load_run
from game.files.trial_library import user_trials
from tests.support.player import launched

STORED = Path(__file__).parent.parent / "stored"
REPLAYS = {"release-1.0": 2, "release-1.1": 11}


@pytest.fixture(params=REPLAYS)
def release(request, user_folder):
    shutil.copytree(STORED / request.param, user_folder)
    return request.param


def values(path):
    """Each value in a TOML file, with the keys that lead to it."""

    def walk(table, keys):
        for key, value in table.items():
            yield from walk(value, (*keys, key)) if isinstance(value, dict) else [((*keys, key), repr(value))]

    return set(walk(tomllib.loads(path.read_text(encoding="utf-8")), ()))


def test_the_game_opens_it_with_no_complaint_and_saves_every_value_again(release, user_folder):
    with launched((320, 180), None) as player:
        assert player.at == "Title"
        player.profile.settings.online.name = "Ada"
        player.profile.records.add_survival("overdrive", "roadster", 3)
    for name in ("settings.toml", "records.toml"):
        before, after = values(STORED / release / name), values(user_folder / name)
        assert before != after
        assert before - after <= {(("online", "name"), "''")}
    assert not list(user_folder.glob("*.damaged*"))
    assert problems() == []


def test_its_replays_play_as_recorded(release):
    entries = list_replays()
    assert len(entries) == REPLAYS[release]
    assert [main(["replay", str(entry.path), "--verify"]) for entry in entries] == [0] * len(entries)


def test_release_1_1_s_saved_run_kept_replay_and_trial(user_folder):
    shutil.copytree(STORED / "release-1.1", user_folder)
    run = load_run()
    assert (run.ship, run.difficulty, run.fights_won, run.score) == ("tough-thug", "normal", 1, 12705)
    assert [entry.replay.setup.ships[1] for entry in list_replays() if entry.kept] == ["ammiraglia"]
    assert [trial.id for trial in user_trials().values()] == ["hit-and-run"]
