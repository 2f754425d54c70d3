"""Reading motions, rule by rule, for each player on each side of the screen."""

import pytest

from game.duel.events import ComboUsed, Refused
from tests.support.duels import MOTIONS, combo, duel, mirror, only, play, ticks_of

NOTHING = "no-match"


@pytest.fixture(
    params=[(0, False), (0, True), (1, False), (1, True)], ids=["p1-left", "p1-right", "p2-left", "p2-right"]
)
def read(request):
    """Plays a script written for a ship at x 200 that faces right. Returns what its specials did."""
    player, mirrored = request.param

    def read(script, opponent_x=750):
        places = [(200, 225), (opponent_x, 385)]
        scripts = [script + " idle:5", ""]
        if mirrored:
            places, scripts = [(800 - x, y) for x, y in places], [mirror(each) for each in scripts]
        if player:
            places, scripts = places[::-1], scripts[::-1]
        events = only(ComboUsed | Refused, play(duel(start=tuple(places)), *scripts))
        assert all(event.player == player for event in events)
        return " ".join(event.reason if isinstance(event, Refused) else event.combo for event in events)

    return read


def test_each_plain_motion_fires_its_combo(read):
    for name in MOTIONS:
        assert read(combo(name)) == name


def test_a_part_of_a_motion_or_the_wrong_order_is_nothing(read):
    for script in (
        "right:4",
        "left:4 idle:4 left:4",
        "down:40",
        "up:18 idle:2 up:18",
        "right:4 up:4 left:4",
        "up:4 left:4 down:4",
        "right:4 down:4 left:4 up:4",
        "right+up:4 left+down:4",
    ):
        assert read(script + " special:1") == NOTHING, script


def test_a_diagonal_holds_two_buttons(read):
    assert read("right+up:4 idle:4 right+down:4 special:1") == "triple"
    assert read("right+down:18 right:2 right+down:18 special:1") == "torpedoes"


def test_a_key_never_let_go_makes_no_new_press_when_its_opposite_is_released(read):
    assert read("right:4 right+left:4 right:4 special:1") == NOTHING
    assert read("down:18 down+up:4 down:18 special:1") == NOTHING


def test_a_press_does_not_grow_while_its_opposite_cancels_it(read):
    assert read("left+right:30 special:1") == NOTHING
    assert read("left:9 left+right:5 left:8 special:1") == NOTHING
    assert read("left:9 left+right:5 left:9 special:1") == "laser"
    assert read("right:4 right+left:14 right+up:14 left:4 down:4 special:1") == "fan"


def test_a_key_pressed_over_its_opposite_begins_when_that_is_released(read):
    assert read("left:30 left+right:3 right:3 idle:3 right:3 special:1") == "triple"
    assert read("right:4 right+up:3 right+up+left:2 up+left:3 up+left+down:2 down:3 special:1") == "fan"


def test_a_press_is_forward_or_back_by_the_facing_when_it_began(read):
    assert read("right:4 idle:4 right:8 special:1", opponent_x=220) == "triple"
    assert read("right:4 idle:4 left:2 special:1", opponent_x=205) == "triple"
    assert read("right:4 idle:4 right:4 special:1", opponent_x=205) == NOTHING
    assert read("right:40 special:1", opponent_x=205) == NOTHING
    assert read("right:4 idle:1 right:18 special:1", opponent_x=205) == "laser"


def test_a_press_is_short_up_to_17_ticks_and_long_from_18(read):
    assert read("right:1 idle:1 right:1 special:1") == "triple"
    assert read("right:17 idle:1 right:17 special:1") == "triple"
    assert read("right:18 idle:1 right:17 special:1") == NOTHING
    assert read("right:17 idle:1 right:18 special:1") == NOTHING
    assert read("left:17 special:1") == NOTHING
    assert read("left:18 special:1") == read("left:900 special:1") == "laser"
    assert read("down:17 idle:1 down:18 special:1") == read("down:18 idle:1 down:17 special:1") == NOTHING


def test_a_press_counts_only_until_the_motions_next_one_begins(read):
    assert read("right:17 right+up:17 up+left:17 left+down:17 special:1") == "fan"
    assert read("right:18 right+up:4 up+left:4 left+down:4 special:1") == NOTHING


def test_at_most_20_ticks_pass_between_presses(read):
    assert read("right:4 idle:20 right:4 special:1") == "triple"
    assert read("right:4 idle:21 right:4 special:1") == NOTHING
    assert read("down:18 idle:20 down:18 special:1") == "torpedoes"
    assert read("down:18 idle:21 down:18 special:1") == NOTHING
    fan = "right:17 idle:{} up:17 idle:{} left:17 idle:{} down:17 idle:20 special:1"
    assert read(fan.format(20, 20, 20)) == "fan"
    for gaps in ((21, 20, 20), (20, 21, 20), (20, 20, 21)):
        assert read(fan.format(*gaps)) == NOTHING


def test_at_most_20_ticks_pass_before_special(read):
    for name, motion in MOTIONS.items():
        assert read(f"{motion} idle:20 special:1") == name
        assert read(f"{motion} idle:21 special:1") == NOTHING
        assert read(f"{motion} up:20 special:1") == name
        assert read(f"{motion} up:21 special:1") == NOTHING


def test_the_last_press_may_be_held_or_begin_with_special(read):
    assert read("right:4 idle:4 right+special:1 right:40") == "triple"
    assert read("right:4 idle:4 right:16 right+special:1") == "triple"
    assert read("right:4 idle:4 right:17 right+special:1") == NOTHING
    assert read("left:17 left+special:1") == "laser"


def test_a_motion_stays_armed_however_long_its_last_press_is_held(read):
    dodging = "down+right:3 down+left:3 " * 60
    assert read(f"down:18 idle:20 {dodging} down+special:1") == "torpedoes"
    assert read(f"down:18 idle:4 {dodging} right:3 left:17 up+special:1") == "torpedoes"
    assert read(f"down:18 up:4 {dodging} down+special:1") == NOTHING


def test_another_direction_between_two_presses_breaks_the_motion(read):
    for other in ("up", "down", "left"):
        assert read(f"right:4 {other}:2 right:4 special:1") == NOTHING
    assert read("down:18 idle:2 right:1 idle:2 down:18 special:1") == NOTHING
    assert read("right:4 up:4 right:2 left:4 down:4 special:1") == NOTHING


def test_a_press_that_overlaps_one_of_the_two_breaks_nothing(read):
    assert read("right:3 right+up:1 up:2 idle:2 right:4 special:1") == "triple"
    assert read("right:4 idle:2 up:2 right+up:1 right:3 special:1") == "triple"
    assert read("up:30 up+right:4 up:4 up+right:4 up+special:1") == "triple"


def test_an_extra_tap_of_the_motions_own_directions_breaks_nothing(read):
    assert read("right:3 idle:3 right:3 idle:3 right:3 special:1") == "triple"
    assert read("down:18 idle:2 down:2 idle:2 down:18 special:1") == "torpedoes"
    assert read("right:4 up:3 idle:2 up:3 left:4 down:4 special:1") == "fan"


def test_a_rolled_circle_is_a_fan_even_if_it_runs_on(read):
    circle = "right:3 right+up:3 up:3 up+left:3 left:3 left+down:3 down:3"
    assert read(f"{circle} special:1") == "fan"
    assert read(f"down+right:3 {circle} down+right:3 right:3 special:1") == "fan"


def test_holding_back_while_dodging_charges_the_laser(read):
    assert read("left+up:5 left:2 left+down:5 left+up:5 left+down:5 special:1") == "laser"


def test_forward_after_back_was_released_cancels_the_laser(read):
    assert read("left:30 right:3 special:1") == NOTHING
    assert read("left:30 idle:5 right+special:1") == NOTHING
    assert read("left:30 left+right:2 right:2 special:1") == NOTHING
    assert read("left:30 right:3 idle:3 right:3 special:1") == "triple"
    assert read("right:3 left:30 special:1") == "laser"
    assert read("left:30 left+right:2 left:2 special:1") == "laser"


def test_of_overlapping_motions_the_one_with_more_presses_wins(read):
    assert read("down:18 idle:2 down:2 down+left:18 special:1") == "torpedoes"
    assert read("right:3 up:3 left:10 left+down:3 left:10 special:1") == "fan"
    assert read("right:3 idle:3 right:3 up:3 left:3 down:3 special:1") == "fan"


def test_otherwise_the_later_motion_wins(read):
    assert read("right:3 idle:3 right:3 left:18 special:1") == "laser"
    assert read("down:18 idle:2 down:18 left:18 special:1") == "laser"
    assert read("right:3 up:3 left:3 down:3 right:3 idle:3 right:3 special:1") == "triple"
    assert read("down:18 idle:2 down:18 down+right:3 down:3 down+right:3 special:1") == "triple"


def test_special_acts_when_pressed_and_not_while_held(read):
    assert read("special:10 special+right:4 special:4 special+right:4 special:30") == NOTHING
    assert read(MOTIONS["triple"] + " special:60") == "triple"


def test_special_waits_four_ticks_for_a_match(read):
    assert read("right:4 special:1 idle:3 right:4") == "triple"
    assert read("right:4 special:1 idle:4 right:4") == NOTHING
    assert read("left:13 left+special:1 left:4") == "laser"
    assert read("left:12 left+special:1 left:9") == NOTHING


def test_no_match_is_told_once_the_wait_is_over():
    assert ticks_of(Refused, duel(), "special:30") == [5]


def test_presses_that_fired_a_combo_are_used_up(read):
    assert read(combo("triple") + " idle:1 special:1") == f"triple {NOTHING}"
    assert read(combo("triple") + " right:2 special:1") == f"triple {NOTHING}"
    assert read("right:2 idle:1 " * 3 + "special:1 right:2 special:1") == f"triple {NOTHING}"
    assert read("left:18 left+special:1 left:120 left+special:1") == f"laser {NOTHING}"
    assert read("right:3 up:3 left:3 left+down+special:1 left:20 left+special:1") == f"fan {NOTHING}"


def test_presses_that_a_combo_did_not_use_are_kept(read):
    script = "left+down:18 left:2 left+down:18 left+special:1 left:1 left+special:1"
    assert read(script) == "torpedoes laser"


def test_held_fire_does_not_disturb_a_motion(read):
    assert read("right+fire:4 fire:4 right+fire:4 fire+special:1") == "triple"
