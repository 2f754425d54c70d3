"""The frame rate of a game that is played, left alone or minimised."""

import pytest

from game.app.pacing import Pacer
from tests.support.player import launched


def rate(pacer, *, minimised=False, online=False):
    return round(1 / pacer.interval(minimised=minimised, online=online))


def left_alone(processor_seconds):
    pacer = Pacer()
    for _ in range(200):
        pacer.count_frame(1 / 60, processor_seconds)
    return pacer


@pytest.mark.parametrize(("processor_seconds", "frames"), [(0.002, 60), (0.0165, 20), (0.1, 12)])
def test_an_idle_game_draws_as_often_as_a_third_of_a_core_allows(processor_seconds, frames):
    assert rate(left_alone(processor_seconds)) == frames


def test_input_or_an_online_session_gives_the_full_rate():
    pacer = left_alone(0.02)
    assert rate(pacer, online=True) == 300
    assert (rate(pacer, minimised=True), rate(pacer, minimised=True, online=True)) == (10, 120)
    pacer.wake()
    assert rate(pacer) == 300


def test_only_menus_and_pauses_become_idle():
    with launched((320, 180)) as player:
        pacer = player.app._pacer

        def is_idle_after_a_while():
            for _ in range(200):
                player.wait()
                pacer.count_frame(1 / 60, 0.02)
            return rate(pacer) < 300

        assert is_idle_after_a_while()
        player.tap("s", "w")
        assert rate(pacer) == 300
        player.choose(("Solo", "Training"))
        player.tap("enter", "enter")
        player.until(lambda: player.screen.shows_fight, most=200)
        assert not is_idle_after_a_while()
        player.tap("escape")
        assert is_idle_after_a_while()
