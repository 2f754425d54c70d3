"""Puts CPU pilots in fights."""

from functools import cache

from game.cpu.levels import load_level
from game.cpu.player import CpuPlayer
from game.duel.match import step
from game.files.rulesets import find_rulesets, read_ruleset


@cache
def level(name="expert"):
    return load_level(name)


@cache
def tournament():
    return read_ruleset(find_rulesets()["tournament"])


def pilots(seed=0, name="expert"):
    return CpuPlayer(level(name), 0, seed), CpuPlayer(level(name), 1, seed)


def fly(state, first, second, ticks=100_000):
    """Play until the match is over or the ticks run out, yielding each tick's buttons and events."""
    for _ in range(ticks):
        if state.phase == "over":
            return
        held = first.buttons(state), second.buttons(state)
        yield held, step(state, *held)


def events_of(kind, flight):
    return [event for _, events in flight for event in events if isinstance(event, kind)]


class Script:
    """Plays the given buttons, and then nothing."""

    def __init__(self, buttons=()):
        self._buttons = iter(buttons)

    def buttons(self, state):
        return next(self._buttons, 0)
