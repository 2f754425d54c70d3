"""Rebinding, and bindings read from the settings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.controls import ACTIONS
from game.controls.bindings import Bindings
from game.controls.names import KEYS
from game.duel.buttons import FIRE, UP

PAD = "0" * 32 + "-1"


def test_a_key_that_is_taken_is_swapped_even_across_the_halves(inputs, tap):
    first, second = inputs.keyboards
    assert inputs.bind(first, "fire", "space") is None
    assert inputs.bind(first, "fire", "space") is None
    assert inputs.bind(first, "fire", "arrow_up") == (second, "up")
    tap("space", "arrow_up")
    assert (inputs.sample([first]), inputs.sample([second])) == (FIRE, UP)


def test_pads_are_bound_one_by_one(inputs, plug):
    plug(), plug()
    one, other = inputs.pads
    assert inputs.bind(one, "fire", "b") == (one, "special")
    assert (one.bindings["special"], other.bindings["special"]) == ("a", "b")


@pytest.mark.parametrize("key", ["escape", "enter", "tab", "backspace", "dpup"])
def test_no_binding_takes_a_fixed_key_or_one_that_does_not_exist(inputs, key):
    with pytest.raises(ValueError, match=key):
        inputs.bind(inputs.keyboards[1], "fire", key)


def test_restoring_takes_keys_back_from_the_other_half(inputs):
    first, second = inputs.keyboards
    inputs.bind(first, "up", "i")
    inputs.bind(second, "fire", "w")
    inputs.restore_defaults(first)
    assert (list(first.bindings.values()), second.bindings["fire"]) == (list("wsadfg"), "i")


def test_a_pad_that_is_away_keeps_its_bindings(inputs, plug):
    hardware = plug()
    (pad,) = inputs.pads
    hardware.unplug()
    inputs.poll(0)
    assert inputs.load({pad.id: {"fire": "x"}, PAD: {"fire": "y"}}) == []
    assert (pad.bindings["fire"], inputs.export()[PAD]["fire"]) == ("x", "y")


def test_names_are_read_however_they_are_capitalised_or_spaced(inputs):
    assert inputs.load({" Keys 1": {"FIRE ": "Page Up", "Special": "caps-lock", "up": " - "}}) == []
    assert list(inputs.keyboards[0].bindings.values()) == ["-", "s", "a", "d", "page_up", "caps_lock"]


@pytest.mark.parametrize(
    ("device", "action", "value", "reported", "choice"),
    [
        ("keys3", "fire", "q", ("device", "keys3"), "keys2"),
        ("keys1", "shoot", "q", ("action", "shoot"), "fire"),
        ("keys1", "fire", "spcae", ("unknown", "spcae"), "space"),
        ("keys1", "fire", "", ("unknown", ""), "space"),
        ("keys1", "fire", "Enter", ("reserved", "Enter"), "space"),
        ("keys1", "fire", "k", ("duplicate", "k"), "space"),
        (PAD, "fire", "start", ("reserved", "start"), "x"),
        (PAD, "fire", "b", ("duplicate", "b"), "x"),
    ],
)
def test_a_wrong_line_is_reported_and_has_its_default(inputs, device, action, value, reported, choice):
    (problem,) = inputs.load({device: {action: value}})
    assert (problem.device_id, problem.reason, problem.value) == (device, *reported)
    assert choice in problem.choices and problem.value not in problem.choices
    assert inputs.export() == {}


@given(
    st.dictionaries(
        st.sampled_from(["keys1", "keys2"]),
        st.dictionaries(st.sampled_from(ACTIONS), st.sampled_from("wsadfgklqe")),
    )
)
def test_every_line_is_used_or_reported_and_no_key_has_two_jobs(written):
    bindings = Bindings()
    reported = {(problem.device_id, problem.action) for problem in bindings.load(written)}
    tables = {half: bindings.of(half) for half in ("keys1", "keys2")}
    assert len({key for table in tables.values() for key in table.values()}) == 12
    for half, lines in written.items():
        assert {(half, action) for action in lines if tables[half][action] != lines[action]} <= reported


def test_only_changed_bindings_are_stored(inputs, plug):
    plug()
    inputs.bind(inputs.keyboards[1], "fire", "space")
    assert inputs.export() == {"keys2": {"fire": "space"}}


def test_every_key_survives_the_settings():
    for key in KEYS:
        saved, loaded = Bindings(), Bindings()
        saved.bind("keys2", "fire", key)
        assert (loaded.load(saved.export()), loaded.export()) == ([], saved.export())
