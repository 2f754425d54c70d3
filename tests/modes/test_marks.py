"""A replay's marks, and where jumps land."""

import pytest

from game.duel.boss.events import PhaseBegan
from game.duel.listener import Tick
from game.files.replays.codec import read_replay
from game.modes.marks import LEAD_STEPS, Marks
from game.modes.playback import Playback
from tests.support.replays import STORED


def indexed(name):
    playback = Playback(read_replay(STORED / f"{name}.navreplay"))
    playback.index()
    return playback


def landings(marks, unit):
    found = [0]
    while (step := marks.after(found[-1], unit)) is not None:
        found.append(step)
    return found


def test_each_round_has_its_start_and_its_end_with_the_winner():
    marks = [mark[:3] for mark in indexed("heavyweights").marks.all if mark.kind != "hit"]
    assert marks[:5] == [
        (0, "round", None),
        (1320, "ko", 0),
        (1500, "round", None),
        (5220, "time", 1),
        (5400, "round", None),
    ]
    assert indexed("ramming-draw").marks.all[-1][:3] == (575, "ko", None)


def test_a_hit_is_marked_for_the_player_who_landed_it_with_its_share_of_the_targets_hp():
    playback = indexed("modded-combo")
    _, mark = playback.marks.all
    playback.seek(mark.step - 1)
    before = playback.state.ships[0].hp
    playback.advance()
    ship = playback.state.ships[0]
    assert (mark.kind, mark.player, mark.share) == ("hit", 1, (before - ship.hp) / ship.spec.hp)
    assert mark.share > 0


def test_jumps_land_before_hits_and_take_a_quick_run_of_them_as_one():
    marks = indexed("modded").marks
    hits, kos, second_round = [184, 543, 681, 874, 961], [187, 1016], 367
    by_round = sorted([0, second_round, *(step - LEAD_STEPS for step in kos)])
    assert landings(marks, "round") == by_round
    assert landings(marks, "hit") == sorted([*by_round, *(step - LEAD_STEPS for step in hits)])
    assert [marks.before(step, "round") for step in (-5, 0, 367, 368)] == [0, 0, 187 - LEAD_STEPS, 367]


def test_a_jump_by_rounds_stops_before_each_phase_of_a_boss():
    marks = Marks()
    marks.on_confirmed(Tick(900, (0, 0), None, [PhaseBegan(1)]))
    assert (marks.all[-1].kind, landings(marks, "round")) == ("phase", [0, 900 - LEAD_STEPS])


@pytest.mark.parametrize("path", sorted(STORED.glob("overdrive-*")), ids=lambda path: path.stem)
def test_every_hit_is_seen_soon_after_some_landing(path):
    marks = indexed(path.stem).marks
    for mark in marks.all:
        if mark.kind == "hit":
            assert mark.step - marks.before(mark.step, "hit") < 2 * LEAD_STEPS
