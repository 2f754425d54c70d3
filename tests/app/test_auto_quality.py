"""Auto's choices on modelled machines. A machine gives a frame's time for a preset and a height."""

import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.auto_quality import AutoQuality
from game.files.settings import AutoQualityState

COSTS = {"high": 1, "medium": 0.45, "low": 0.2}


def filling(high_ms):
    """A machine whose frame takes `high_ms` on High at 1080p, and less in proportion to its pixels."""
    return lambda preset, rows: high_ms * COSTS[preset] * (rows / 1080) ** 2


def with_vsync(machine, hertz=60):
    return lambda *picture: math.ceil(machine(*picture) * hertz / 1000) * 1000 / hertz


class Game:
    def __init__(self, rows=1080, *, software=False, vsync=True, state=None, renderer="card"):
        self.state, self.rows = state or AutoQualityState(), rows
        self.auto = AutoQuality(self.state, renderer, software=software, vsync=vsync)
        self.auto.resize(rows)

    @property
    def picture(self):
        return self.auto.step.preset, min(self.auto.step.rows or self.rows, self.rows)

    def play(self, machine, rounds, where="fight"):
        """The picture of each round."""
        pictures = []
        for _ in range(rounds):
            pictures.append(self.picture)
            seconds = machine(*self.picture) / 1000
            for _ in range(math.ceil(4 / seconds)):
                getattr(self.auto, where).add(seconds)
            self.auto.review()
        return pictures


def changes(pictures):
    return sum(before != after for before, after in pairwise(pictures))


@pytest.mark.parametrize(
    ("rows", "software", "picture"),
    [(2160, False, ("high", 1440)), (720, False, ("high", 720)), (2160, True, ("low", 1080))],
)
def test_the_first_round_is_not_drawn_at_4k(rows, software, picture):
    assert Game(rows, software=software).picture == picture


def test_a_strong_gpu_reaches_the_full_resolution_and_stays_there():
    pictures = Game(2160).play(with_vsync(filling(3)), 50)
    assert pictures == [("high", 1440)] * 3 + [("high", 2160)] * 47


def test_a_very_slow_round_skips_steps():
    assert Game().play(filling(70), 3) == [("high", 1080), ("low", 1080), ("low", 1080)]


def test_a_step_that_is_too_slow_is_tried_ever_more_seldom():
    pictures = Game().play(with_vsync(filling(25)), 200)
    assert [number for number, picture in enumerate(pictures) if picture[0] == "high"] == [0, 4, 20, 96]
    assert set(pictures) == {("high", 1080), ("medium", 1080)}


def test_without_vsync_a_step_that_would_be_too_slow_is_never_tried():
    assert Game(vsync=False).play(filling(25), 50)[1:] == [("medium", 1080)] * 49


def test_it_comes_back_up_after_another_program_has_slowed_a_round():
    game = Game()
    game.play(with_vsync(filling(30)), 1)
    assert game.play(with_vsync(filling(8)), 5) == [("medium", 1080)] * 3 + [("high", 1080)] * 2


@pytest.mark.parametrize("rows", [720, 1080])
def test_software_gl_does_not_try_medium_blind(rows):
    assert set(Game(rows, software=True).play(with_vsync(filling(60)), 30)) == {("low", rows)}


def test_software_gl_scales_by_half_or_not_at_all():
    assert Game(1080, software=True).play(filling(110), 2) == [("low", 1080), ("low", 540)]
    assert set(Game(720, software=True).play(filling(900), 10)) == {("low", 720)}


def test_a_machine_that_no_step_satisfies_stays_at_the_fastest():
    assert Game(software=True).play(filling(900), 9)[1:] == [("low", 540)] * 8


def test_a_30_hz_monitor_gets_its_picture_back_for_good():
    machine, game = with_vsync(filling(5), hertz=30), Game()
    assert game.play(machine, 5)[-1] == ("low", 540)
    assert set(Game(state=game.state).play(machine, 50)) == {("high", 1080)}


def test_a_slow_menu_steps_down_before_the_first_fight_and_a_quick_one_never_steps_up():
    game = Game()
    assert game.play(filling(70), 2, "menu") == [("high", 1080), ("low", 1080)]
    assert set(game.play(filling(1), 20, "menu")) == {("low", 1080)}


def test_a_few_slow_frames_or_a_short_round_change_nothing():
    game = Game()
    for seconds in [0.05] * 40:
        game.auto.fight.add(seconds)
    assert not game.auto.review()
    for seconds in [1 / 60] * 600:
        game.auto.fight.add(seconds)
    assert not game.auto.review()


def test_the_result_is_remembered_for_the_same_renderer_only():
    game = Game()
    game.play(filling(30), 1)
    assert Game(state=game.state).picture == ("medium", 1080)
    assert Game(state=game.state, renderer="new card").picture == ("high", 1080)


def test_a_stored_step_that_the_game_does_not_have_starts_it_afresh():
    assert Game(state=AutoQualityState("card", "medium", 333)).picture == ("high", 1080)


@given(st.floats(2, 400), st.sampled_from([480, 720, 1080, 1440, 2160]), st.booleans(), st.booleans())
def test_no_steady_machine_sees_more_than_two_changes_after_its_thirtieth_round(ms, rows, software, vsync):
    machine = with_vsync(filling(ms)) if vsync else filling(ms)
    pictures = Game(rows, software=software, vsync=vsync).play(lambda *each: max(machine(*each), 4), 100)
    assert changes(pictures[30:]) <= 2
