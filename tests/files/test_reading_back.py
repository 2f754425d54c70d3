"""Whatever the game writes in the settings and the records, it reads."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.app.settings_check import check_choices
from game.files.errors import BadFileError
from game.files.names import as_id
from game.files.profile import Profile
from game.files.records import Record, Records
from game.files.settings import MAX_DEVICES, Choices
from game.files.stores import read_stored


def relaunched(profile):
    profile.on_disk_error = lambda: pytest.fail("it was not saved")
    profile.save()
    again = Profile()
    assert [store.problem for store in again.stores] == [None, None]
    return again


def test_a_renamed_ship_and_ruleset_keep_their_records():
    profile = Profile()
    profile.records.add("my-rules", "red-wasp", "easy", Record(900, 5, 1))
    profile = relaunched(profile)
    profile.records.add("myrules", "redwasp", "easy", Record(500, 5, 1))
    records = relaunched(profile).records
    assert records.arcade == {"my-rules": {"red-wasp": Record(900, 5, 2)}}
    assert records.by_ladder("myrules", "redwasp") == {"easy": Record(900, 5, 2)}


def test_a_file_that_holds_two_spellings_is_read_whole(write):
    text = """
    [arcade]
    my-rules.red-wasp = { score = 900, fights_won = 2, clears = 1 }
    my-rules.redwasp = { Score = 100, fights_won = 5, clears = 1 }
    myrules.red-wasp = { clears = 1 }
    myrules.roadster = { score = 7 }
    classic.redwasp = { score = 8 }
    """
    assert read_stored(write("records.toml", text), Records).arcade == {
        "my-rules": {"red-wasp": Record(900, 5, 3), "roadster": Record(7)},
        "classic": {"redwasp": Record(8)},
    }
    with pytest.raises(BadFileError, match=r"red-wasp\.score: -1 is not allowed"):
        read_stored(write("records.toml", text.replace("100", "-1")), Records)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text(st.characters(), max_size=8), min_size=1, max_size=3))
@example(["x" * 255, "x" * 254, "citt\udce0", "\x1b[2J", "a\u202eb", "İ" * 200, "\xa0", "'''", "\ufeff"])
def test_any_names_of_files_and_devices_are_read_back(user_folder, names):
    for name in ("settings.toml", "records.toml"):
        (user_folder / name).unlink(missing_ok=True)
    profile = Profile()
    ids = list(map(as_id, names))
    profile.settings.match.rules, profile.settings.controls.joysticks = ids[0], [name * 500 for name in names]
    for name in ids:
        profile.records.add(name, "roadster", "easy", Record(clears=1))
    again = relaunched(profile)
    assert all(again.records.by_ladder(name, "roadster") for name in ids)


def test_numbers_and_counts_past_the_readers_limits_are_brought_within_them():
    profile = Profile()
    controls = profile.settings.controls
    controls.joysticks = [str(number) for number in range(100)]
    controls.bindings = {str(number): {"fire": "x"} for number in range(100)}
    profile.settings.display.window_size = 0, 10**6
    profile.records.add("classic", "roadster", "easy", Record(10**12))
    again = relaunched(profile)
    assert again.settings.controls.joysticks == controls.joysticks[-MAX_DEVICES:]
    assert list(again.settings.controls.bindings) == list(controls.bindings)[:MAX_DEVICES]
    assert again.settings.display.window_size == (1, 32_767)
    assert again.records.arcade["classic"]["roadster"].score == 10**9


def test_a_save_that_would_be_too_large_to_read_leaves_the_file(monkeypatch):
    profile = Profile()
    profile.records.add("classic", "roadster", "easy", Record(1))
    profile.save()
    monkeypatch.setattr("game.files.stores.MAX_BYTES", 100)
    profile.records.add("classic", "hellraiser", "easy", Record(1))
    assert not profile.stores[1].save() and list(Profile().records.arcade["classic"]) == ["roadster"]


def test_the_last_ruleset_is_found_though_its_name_was_stored_cut(write, user_folder):
    write(user_folder / "rulesets" / f"{'x' * 210}.toml", "name = 'Long'")
    profile = Profile()
    profile.settings.match.rules = "x" * 210
    choices = relaunched(profile).settings.match
    check_choices(user_folder, choices)
    assert choices.rules == "x" * 210


def test_a_last_ship_that_no_ruleset_has_is_still_reported(user_folder):
    with pytest.raises(BadFileError, match=r"match\.ships\[1\]"):
        check_choices(user_folder, Choices(ships=("roadster", "wasp")))
