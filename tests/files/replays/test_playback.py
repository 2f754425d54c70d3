"""Seeking, and finding the first step that differs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.duel.buttons import BY_NAME
from game.duel.match import new_match, step
from game.files.replays import Playback, playback, read_replay, verify
from game.files.replays.replay import Result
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
        assert viewer.position == max(0, min(position, REPLAY.length))
        assert viewer.state == STATES[viewer.position]
        viewer.step()
        assert viewer.state == STATES[viewer.position]
    assert viewer.differs_at is None


def test_once_prepared_a_seek_plays_few_steps(monkeypatch):
    viewer, played = Playback(REPLAY), []
    assert not viewer.prepare(500)
    assert viewer.prepare(REPLAY.length - 500)
    assert (viewer.position, viewer.state) == (0, STATES[0])
    monkeypatch.setattr(playback, "step", lambda *arguments: played.append(step(*arguments)))
    viewer.seek(839)
    assert len(played) == playback.KEY_FRAME_STEPS - 1


def test_the_end_stands_still():
    viewer = Playback(REPLAY)
    viewer.seek(viewer.length)
    assert (viewer.step(), viewer.position, viewer.state.phase) == ([], REPLAY.length, "over")
    assert viewer.buttons_at(viewer.length) == viewer.buttons_at(-1) == (0, 0)
    assert viewer.buttons_at(150) == (REPLAY.buttons[0][150], REPLAY.buttons[1][150])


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
        step(state, *buttons)
        if state.tick == 47:
            setattr(state.ships[1], field, getattr(state.ships[1], field) + 1)

    monkeypatch.setattr(playback, "step", faulty)
    assert verify(REPLAY) == (120 + 47, 47)


def test_the_periodic_checksums_are_checked():
    altered = replace(REPLAY, checksums=(*REPLAY.checksums[:3], 0, *REPLAY.checksums[4:]))
    viewer = Playback(altered)
    viewer.seek(239)
    assert viewer.differs_at is None
    viewer.seek(500)
    assert viewer.differs_at == verify(altered).position == 240


def test_a_false_result_is_caught():
    assert verify(replace(REPLAY, result=Result((2, 0), True))).position == REPLAY.length
    assert verify(replace(REPLAY, buttons=(b"", b""), fingerprints=b"", checksums=())) == (0, 0)
