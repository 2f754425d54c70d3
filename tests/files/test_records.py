"""The records of the arcade's ladders and of survival, beside the first release's."""

import shutil
import tomllib
from pathlib import Path

import pytest

from game.files.errors import BadFileError
from game.files.profile import Profile
from game.files.records import Record, Records
from game.files.stores import read_stored

STORED = Path(__file__).parent.parent / "stored"


@pytest.fixture
def first_release(user_folder):
    shutil.copytree(STORED / "1", user_folder)


def test_the_stored_sample_opens():
    records = read_stored(STORED / "2" / "records.toml", Records)
    assert records.by_ladder("classic", "roadster") == {
        "release-1": Record(48200, 5, 1),
        "normal": Record(87560, 5, 1),
        "expert": Record(21400, 1, 0),
    }
    assert records.by_ladder("blitz", "libellula") == {"release-1": Record(3100, 2, 0)}
    assert records.best_survival("overdrive", "hellraiser") == 11
    assert (records.rival.step, records.rival.rounds) == (5.5, 12)


def test_the_first_releases_record_stays_whole_when_two_copies_beat_it(first_release, user_folder):
    first, second = Profile(), Profile()
    first.records.add("classic", "roadster", "hard", Record(90000, 5, 1))
    second.records.add("classic", "roadster", "hard", Record(60000, 5, 1))
    second.records.add("classic", "roadster", "easy", Record(700, 1, 0))
    for profile in (first, second, first):
        profile.save()
    assert Profile().records.by_ladder("classic", "roadster") == {
        "release-1": Record(48200, 5, 1),
        "hard": Record(90000, 5, 2),
        "easy": Record(700, 1, 0),
    }
    assert tomllib.loads((user_folder / "records.toml").read_text(encoding="utf-8"))["arcade"] == {
        "classic": {"roadster": {"score": 90000, "fights_won": 5, "clears": 3}},
        "blitz": {"libellula": {"score": 3100, "fights_won": 2, "clears": 0}},
    }


def test_a_new_record_is_not_taken_for_the_first_releases():
    profile = Profile()
    profile.records.add("classic", "roadster", "easy", Record(700, 1, 0))
    profile.save()
    assert Profile().records.by_ladder("classic", "roadster") == {"easy": Record(700, 1, 0)}


def test_two_copies_keep_the_longer_survival_and_each_others_rival():
    first, second = Profile(), Profile()
    first.records.add_survival("classic", "roadster", 9)
    first.records.rival.rounds = 3
    second.records.add_survival("Classic", "road-ster", 4)
    second.records.add_survival("classic", "hellraiser", 2)
    first.save()
    second.save()
    records = Profile().records
    assert [records.best_survival("classic", ship) for ship in ("roadster", "hellraiser")] == [9, 2]
    assert records.rival.rounds == 3


def test_two_spellings_are_joined_in_every_table(write):
    text = """
    ladders.my-rules.red-wasp.hard = { score = 900, clears = 1 }
    ladders.myrules.RedWasp.Hard = { score = 100, fights_won = 5, clears = 1 }
    survival.my-rules.red-wasp.fights_won = 3
    survival.myrules.redwasp.fights_won = 8
    trials.my-trial.medal = 3
    trials.MyTrial.medal = 1
    """
    records = read_stored(write("records.toml", text), Records)
    assert records.by_ladder("my-rules", "red-wasp") == {"hard": Record(900, 5, 2)}
    assert records.best_survival("my-rules", "red-wasp") == 8
    assert {name: each.medal for name, each in records.trials.items()} == {"my-trial": 3}


def test_an_unknown_ladder_is_named(write):
    with pytest.raises(BadFileError, match=r"ladders\.classic\.roadster\.hrad: .* Did you mean 'hard'"):
        read_stored(write("records.toml", "ladders.classic.roadster.hrad.score = 1"), Records)
