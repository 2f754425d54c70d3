import pytest

from game.modes.timestep import FixedTimestep


@pytest.mark.parametrize("rate", [20, 30, 59.94, 60, 75, 144, 240])
def test_sixty_ticks_a_second_at_any_frame_rate(rate):
    ticker, frames = FixedTimestep(), round(10 * rate)
    ticks = sum(ticker.advance(1 / rate) for _ in range(frames))
    assert 0 <= ticks - 60 * frames / rate + 1e-6 < 1


def test_the_picture_moves_evenly_and_always_shows_some_of_the_latest_tick():
    ticker, ticks = FixedTimestep(), 0
    for frame in range(1, 300):
        ticks += ticker.advance(1 / 144)
        assert 0 < ticker.alpha <= 1 + 1e-6
        assert ticks - 1 + ticker.alpha == pytest.approx(frame * 60 / 144)


def test_a_hitch_is_caught_up_but_a_stall_is_dropped():
    ticker = FixedTimestep()
    assert ticker.advance(0.1) == 6
    assert ticker.advance(5) == 1
    assert ticker.advance(1 / 60) == 1


@pytest.mark.parametrize(("speed", "ticks"), [(0, 0), (0.25, 15), (4, 240)])
def test_speed_scales_the_ticks(speed, ticks):
    ticker = FixedTimestep()
    assert sum(ticker.advance(1 / 60, speed) for _ in range(60)) == ticks
