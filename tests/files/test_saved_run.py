"""The file of the arcade run that can be resumed."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli import main
from game.files.errors import BadFileError
from game.files.profile import Profile
from game.files.rulesets import load_rules
from game.files.run_store import RunStore
from game.files.saved_run import SavedRun, load_run, read_run, remove_run, rules_checksum, run_path, save_run

SAMPLE = Path(__file__).parent.parent / "stored" / "2" / "arcade-run.toml"
RUN = SavedRun("tournament", "roadster", "hard", 3, 41250, 1, True, 305419896, "9f3c01ab")


def test_the_stored_sample_opens():
    assert read_run(SAMPLE) == RUN


def test_check_reads_it(capsys):
    assert main(["check", str(SAMPLE)]) == 0
    assert (
        "saved run: roadster, tournament rules, hard; fights won: 3; score: 41250" in capsys.readouterr().out
    )


def test_a_run_comes_back_until_it_is_removed():
    assert (save_run(RUN), save_run(RUN), load_run()) == (None, None, RUN)
    remove_run(RUN)
    assert load_run() is None


def test_another_run_is_handed_back_when_replaced_and_is_never_removed():
    other = replace(RUN, id="other")
    save_run(other)
    remove_run(RUN)
    assert save_run(RUN) == other


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "version: 2 is from a newer game"),
        (
            "fights_won = 3",
            "fights_won = 5",
            "fights_won: 5 is not allowed. Write a whole number from 0 to 4",
        ),
        ('"hard"', '"brutal"', "difficulty: 'brutal' is not a known value"),
        ('ship = "roadster"', "", "ship: it is missing"),
    ],
)
def test_a_damaged_file_is_explained_and_a_save_sets_it_aside(write, old, new, message):
    text = SAMPLE.read_text(encoding="utf-8").replace(old, new)
    write(run_path(), text)
    with pytest.raises(BadFileError, match=message):
        load_run()
    save_run(RUN)
    assert load_run() == RUN
    assert run_path().with_name("arcade-run.toml.damaged-1").read_text(encoding="utf-8") == text


def test_a_disk_that_refuses_keeps_the_last_save(break_disk):
    save_run(RUN)
    break_disk()
    with pytest.raises(OSError):
        save_run(replace(RUN, score=1))
    assert load_run() == RUN


def test_a_run_that_ends_stays_in_its_file_if_its_record_cannot_be_saved(break_disk):
    store = RunStore(Profile())
    store.save(RUN)
    break_disk()
    store.end(RUN, cleared=False)
    assert load_run() == RUN


def test_the_checksum_follows_the_runs_own_ships_only():
    rules = load_rules()
    joined = replace(rules, ships=rules.ships | {"wasp": rules.ships["roadster"]})
    assert rules_checksum(joined, "roadster") == rules_checksum(rules, "roadster")
    assert rules_checksum(joined, "wasp") != rules_checksum(rules, "wasp")
