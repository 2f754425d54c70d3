"""The replay checksum, which is frozen, and the digest of the whole state."""

import pytest
from msgspec import Struct
from msgspec.structs import replace

from game.duel.buttons import IDLE, SPECIAL
from game.duel.events import RoundOver
from game.duel.match import step
from game.duel.state import BeamState
from tests.support.duels import APART, combo, duel, play


def busy():
    """A state in which every list has an entry."""
    state = duel(start=APART)
    play(state, "fire:1 " + combo("torpedoes") + " idle:2 up:2", "idle:40 left:2 fire:3")
    state.results = (RoundOver(0, "ko"),)
    state.ships[1].beam = BeamState("laser", 40)
    return state


def changes(value, path="state"):
    """Yield a path and a changed copy of `value`, for each number, text and flag in it."""
    if isinstance(value, Struct):
        for name in set(value.__struct_fields__) - {"setup"}:
            for where, new in changes(getattr(value, name), f"{path}.{name}"):
                yield where, replace(value, **{name: new})
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from ((where, value | {key: new}) for where, new in changes(item, f"{path}.{key}"))
    elif isinstance(value, list | tuple):
        for n, item in enumerate(value):
            for where, new in changes(item, f"{path}.{n}"):
                yield where, type(value)([*value[:n], new, *value[n + 1 :]])
    elif isinstance(value, bool):
        yield path, not value
    elif value is not None:
        yield path, value + ("x" if isinstance(value, str) else 1)


def test_the_digest_changes_with_every_value_in_the_state():
    state = busy()
    changed = dict(changes(state))
    assert {"state.next_id", "state.taken_by.torpedoes.0", "state.ships.0.reader.presses.0.used"} < set(
        changed
    )
    assert [path for path, other in changed.items() if other.digest() == state.digest()] == []
    assert state.copy().digest() == busy().digest()


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize(
    "name", ["x", "y", "facing", "hp", "ep", "die", "energy_clock", "reload", "ram_wait", "special_wait"]
)
def test_the_checksum_covers_each_of_a_ships_numbers(player, name):
    state = busy()
    assert dict(changes(state))[f"state.ships.{player}.{name}"].checksum() != state.checksum()


def test_the_checksum_is_the_released_one():
    assert busy().checksum() == 3282066742


def test_states_with_equal_checksums_can_differ_a_tick_later_and_their_digests_show_it():
    armed, unarmed = duel(), duel()
    play(armed, "right:4 idle:4 right:4")
    play(unarmed, "right:8 idle:4")
    assert armed.checksum() == unarmed.checksum() and armed.digest() != unarmed.digest()
    for state in (armed, unarmed):
        step(state, SPECIAL, IDLE)
    assert armed.checksum() != unarmed.checksum()


def test_opposite_keys_held_for_minutes_can_be_digested():
    state = duel()
    play(state, "left:1 left+right:1")
    before = state.digest()
    state.ships[0].reader.presses[0].paused = (1 << 36_000) - 2
    assert state.digest() != before
