"""Presses reach the ticks whole, in order and on time, however the frames fall."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.controls.edges import MAX_EDGES, EdgeQueue
from game.duel.buttons import BY_NAME, DOWN, FIRE, LEFT, RIGHT, SPECIAL, UP


def frame(inputs, ticks):
    return [inputs.sample(inputs.keyboards[:1], left) for left in reversed(range(ticks))]


def test_a_tap_inside_one_frame_lasts_one_tick(inputs, tap):
    tap("f")
    assert frame(inputs, 1) + frame(inputs, 1) == [FIRE, 0]


def test_a_release_and_a_new_press_inside_one_frame_are_two_presses(inputs):
    inputs.feed_key("d", True)
    first = frame(inputs, 1)
    inputs.feed_key("d", False)
    inputs.feed_key("d", True)
    assert first + frame(inputs, 1) + frame(inputs, 1) == [RIGHT, 0, RIGHT]


def test_a_press_during_a_hitch_begins_on_the_frames_last_tick(inputs):
    inputs.feed_key("a", True)
    assert frame(inputs, 20) == [0] * 19 + [LEFT]


def test_a_release_during_a_hitch_ends_the_press_on_the_frames_first_tick(inputs):
    inputs.feed_key("a", True)
    frame(inputs, 1)
    inputs.feed_key("a", False)
    assert frame(inputs, 20) == [0] * 20


def test_motions_made_during_a_hitch_keep_their_order(inputs, tap):
    tap("d", "w", "a", "s", "g")
    assert frame(inputs, 6) == [0, RIGHT, UP, LEFT, DOWN, SPECIAL]
    tap("d", "d", "g")
    assert frame(inputs, 5) == [0, RIGHT, 0, RIGHT, SPECIAL]


def test_presses_share_a_tick_rather_than_wait_for_the_next_frame(inputs, tap):
    tap("d", "w", "f")
    assert frame(inputs, 1) == [RIGHT | UP | FIRE]


def test_a_player_has_the_buttons_of_all_their_devices(inputs, tap):
    tap("w", "k")
    assert inputs.sample(inputs.keyboards) == UP | FIRE


def test_flush_mutes_fire_until_it_is_released_but_keeps_directions(inputs, tap):
    tap("g", "s")
    inputs.feed_key("f", True)
    inputs.feed_key("w", True)
    inputs.flush()
    inputs.feed_key("d", True)
    assert frame(inputs, 1) + frame(inputs, 1) == [UP | RIGHT] * 2
    inputs.feed_key("f", False)
    inputs.feed_key("f", True)
    assert frame(inputs, 1) == [UP | RIGHT | FIRE]


def test_losing_the_focus_needs_no_key_up(inputs):
    inputs.feed_key("w", True)
    inputs.poll(0)
    inputs.set_focus(False)
    inputs.set_focus(True)
    assert (frame(inputs, 1), inputs.keyboards[0].held, inputs.poll(9)) == ([0], 0, [])
    inputs.feed_key("w", True)
    assert frame(inputs, 1) == [UP]


def test_a_long_stay_in_the_menus_does_not_pile_up_presses(inputs, tap):
    tap(*"w" * 1000)
    assert frame(inputs, 2000).count(UP) == MAX_EDGES // 2


@given(
    st.lists(
        st.tuples(st.lists(st.sampled_from(list(BY_NAME.values())), max_size=6), st.integers(0, 8)),
        max_size=10,
    )
)
def test_no_press_is_lost_invented_or_late(frames):
    queue, held, played, presses = EdgeQueue(), 0, [0], []

    def shown(button):
        return sum(bool(after & ~before & button) for before, after in pairwise(played))

    for toggles, ticks in frames:
        idle = [button for button in BY_NAME.values() if shown(button) == presses.count(button)]
        fresh = [button for button in idle if button in toggles and not (held | played[-1]) & button]
        for button in toggles:
            held ^= button
            presses += [button] * bool(held & button)
            queue.record(held)
        now = [queue.tick(left) for left in reversed(range(ticks))]
        assert not ticks or all(any(buttons & button for buttons in now) for button in fresh)
        played += now
    played += [queue.tick(0) for _ in range(MAX_EDGES)]
    assert played[-1] == held
    assert all(shown(button) == presses.count(button) for button in BY_NAME.values())
