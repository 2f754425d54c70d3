"""Training under rules with a hit freeze."""

from game.duel.events import Denied
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.files.settings import Settings
from game.modes.practice.overrides import Overrides
from game.modes.practice.training import Training
from game.modes.sources import script_source

RULES = load_rules("overdrive")


def training(script=""):
    setup = Setup(RULES, ("hellraiser", "roadster"))
    return Training(setup, Settings(), script_source(parse_script(script)))


def test_a_freeze_passes_with_the_clock_stopped_and_the_dummy_heals():
    room = training("left:25 special:1")
    state, frozen = room.state, 0
    time_left = state.time_left
    for _ in range(300):
        room.advance()
        frozen += state.freeze > 0
        assert state.time_left == time_left
    assert frozen == RULES.freeze.ticks > 0
    assert state.ships[1].hp == state.ships[1].spec.hp


def test_nobody_is_denied_while_there_are_no_cooldowns():
    for no_cooldowns in (True, False):
        events = [Denied(0, "fan")]
        Overrides(no_cooldowns=no_cooldowns)(training().state, events)
        assert bool(events) != no_cooldowns
