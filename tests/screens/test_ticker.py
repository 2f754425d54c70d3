import pytest

from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.files.settings import Choices
from game.screens.pilots import Seat
from game.screens.plans import Plan, with_options
from game.screens.ticker import Ticker
from game.screens.versus import Versus


@pytest.mark.parametrize("rate", [20, 30, 59.94, 60, 75, 144, 240])
def test_sixty_ticks_a_second_at_any_frame_rate(rate):
    ticker, frames = Ticker(), round(10 * rate)
    ticks = sum(ticker.advance(1 / rate) for _ in range(frames))
    assert 0 <= ticks - 60 * frames / rate + 1e-6 < 1


def test_the_picture_moves_evenly_and_always_shows_some_of_the_latest_tick():
    ticker, ticks = Ticker(), 0
    for frame in range(1, 300):
        ticks += ticker.advance(1 / 144)
        assert 0 < ticker.alpha <= 1 + 1e-6
        assert ticks - 1 + ticker.alpha == pytest.approx(frame * 60 / 144)


def test_a_hitch_is_caught_up_but_a_stall_is_dropped():
    ticker = Ticker()
    assert ticker.advance(0.1) == 6
    assert ticker.advance(5) == 1
    assert ticker.advance(1 / 60) == 1


@pytest.mark.parametrize(("speed", "ticks"), [(0, 0), (0.25, 15), (4, 240)])
def test_speed_scales_the_ticks(speed, ticks):
    ticker = Ticker()
    assert sum(ticker.advance(1 / 60, speed) for _ in range(60)) == ticks


def test_30_60_and_144_frames_a_second_give_the_same_match(player):
    rules = with_options(load_rules(), Choices(rounds_to_win=2, round_seconds=5))
    plan = Plan(Setup(rules, ("hellraiser", "roadster"), 5), "moonfall", (Seat("hard"), Seat("easy")))
    matches = []
    for rate in (30, 60, 144):
        match = Versus(player.game, plan)
        player.game.screens.push(match)
        frames = 0
        while player.screen is match:
            player.app.frame(1 / rate)
            frames += 1
        replay = match.recorder.replay()
        assert frames / rate == pytest.approx(replay.length / 60, abs=0.05)
        matches.append((replay.buttons, replay.checksums, match.state.checksum()))
        player.game.screens.go_home()
    assert len(matches[0][1]) > 10
    assert matches[0] == matches[1] == matches[2]
