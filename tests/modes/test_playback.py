"""Seeking, and finding the first step that differs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.duel import match
from game.duel.buttons import BY_NAME
from game.duel.match import new_match, step
from game.files.replays.codec import read_replay
from game.files.replays.replay import Result
from game.modes import playback
from game.modes.playback import Playback, verify
from tests.support.duels import TickLog
from tests.support.replays import STORED

REPLAY = read_replay(STORED / "modded.navreplay")


def states(replay):
    state = new_match(replay.setup)
    yield state.copy()
    for buttons in zip(*replay.buttons, strict=True):
        step(state, *buttons)
        yield state.copy()


STATES = list(states(REPLAY))


@settings(max_examples=25)
@given(st.lists(st.integers(-50, REPLAY.length + 50), max_size=6))
def test_seeking_gives_the_state_that_playing_gives(positions):
    viewer = Playback(REPLAY)
    for position in positions:
        viewer.seek(position)
        assert viewer.runner.step == max(0, min(position, REPLAY.length))
        assert viewer.state == STATES[viewer.runner.step]
        if not viewer.finished:
            viewer.advance()
        assert viewer.state == STATES[viewer.runner.step]
    assert viewer.differs_at is None


def test_once_indexed_a_seek_plays_few_steps(monkeypatch):
    viewer, played = Playback(REPLAY), []
    assert not viewer.index(500)
    assert viewer.index(REPLAY.length - 500)
    assert (viewer.runner.step, viewer.state) == (0, STATES[0])
    monkeypatch.setattr(match, "step", lambda *arguments: played.append(1) or step(*arguments))
    viewer.seek(839)
    assert len(played) == playback.KEY_FRAME_STEPS - 1


def test_it_plays_the_recorded_buttons_and_stops_at_their_end():
    viewer = Playback(REPLAY)
    viewer.run(log := TickLog())
    assert [tick.buttons for tick in log.confirmed] == list(zip(*REPLAY.buttons, strict=True))
    assert viewer.state.phase == "over"


def test_a_seek_tells_listeners_of_no_tick():
    viewer = Playback(REPLAY)
    viewer.runner.listeners.append(log := TickLog())
    viewer.seek(300)
    viewer.advance()
    assert [tick.step for tick in log.shown] == [301]


@pytest.mark.parametrize(("player", "pilots"), [(0, ("human", "normal")), (1, ("hard", "human"))])
def test_a_take_over_meets_the_recorded_buttons_and_then_the_cpu(player, pilots):
    short = replace(REPLAY, buttons=tuple(each[:200] for each in REPLAY.buttons))
    viewer = Playback(replace(short, fingerprints=REPLAY.fingerprints[:200], checksums=REPLAY.checksums[:3]))
    viewer.seek(150)
    taken = viewer.take_over(player, playback.RECORDING, [lambda *_: BY_NAME["up"]] * 2)
    for _ in range(200):
        taken.advance()
    replay = taken.recorder.replay()
    assert (replay.pilots, replay.mode) == (pilots, "take-over")
    assert replay.buttons[player] == REPLAY.buttons[player][:150] + bytes([BY_NAME["up"]]) * 200
    assert replay.buttons[1 - player][:200] == short.buttons[1 - player]
    assert len(set(replay.buttons[1 - player][200:])) > 2
    assert verify(replay) is None and viewer.runner.step == 150


@pytest.mark.parametrize("index", [50, 125, 170, 233])
@pytest.mark.parametrize("flipped", BY_NAME.values(), ids=BY_NAME)
def test_an_altered_button_is_placed_on_the_step_where_the_state_first_differs(index, flipped):
    first = bytearray(REPLAY.buttons[0])
    first[index] ^= flipped
    altered = replace(REPLAY, buttons=(bytes(first), REPLAY.buttons[1]))
    pairs = enumerate(zip(STATES, states(altered), strict=True))
    truth = next(((n, now.tick) for n, (then, now) in pairs if then.checksum() != now.checksum()), None)
    assert verify(altered) == truth


@pytest.mark.parametrize("field", ["x", "y", "hp", "ep", "die", "reload", "energy_clock", "special_wait"])
def test_an_error_of_one_that_lasts_one_step_is_caught_on_that_step(monkeypatch, field):
    def faulty(state, *buttons):
        events = step(state, *buttons)
        if state.tick == 47:
            setattr(state.ships[1], field, getattr(state.ships[1], field) + 1)
        return events

    monkeypatch.setattr(match, "step", faulty)
    assert verify(REPLAY) == (120 + 47, 47)


def test_the_periodic_checksums_are_checked():
    altered = replace(REPLAY, checksums=(*REPLAY.checksums[:3], 0, *REPLAY.checksums[4:]))
    viewer = Playback(altered)
    viewer.seek(239)
    assert viewer.differs_at is None
    viewer.seek(500)
    assert viewer.differs_at == verify(altered).step == 240


def test_a_false_result_is_caught():
    assert verify(replace(REPLAY, result=Result((2, 0), True))).step == REPLAY.length
    assert verify(replace(REPLAY, buttons=(b"", b""), fingerprints=b"", checksums=())) == (0, 0)
