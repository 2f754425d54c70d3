"""The CPU knows nothing that a player could not, and knows it late."""

from functools import cache
from itertools import pairwise
from random import Random

import msgspec
import pytest

from game.config import LEVELS
from game.cpu.levels import Level
from game.cpu.player import CpuPlayer
from game.duel.buttons import ALL
from game.duel.motions import MotionReader
from tests.support.duels import duel
from tests.support.pilots import fly, level, pilots, tournament

TICKS = 900


@cache
def film(seed):
    """Every state of the start of a fight."""
    state = duel("roadster", "hellraiser", rules=tournament(), seed=seed)
    return [state.copy() for _ in fly(state, *pilots(seed), TICKS)]


def answers(name, player, states):
    pilot = CpuPlayer(level(name), player, 5)
    return [pilot.buttons(state) for state in states]


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("player", [0, 1])
def test_dice_buttons_and_half_entered_motions_change_nothing(name, player):
    random = Random(1)

    def scrambled(state):
        state = state.copy()
        state.setup = msgspec.structs.replace(state.setup, seed=random.getrandbits(32))
        for ship in state.ships:
            ship.die, ship.buttons = random.getrandbits(64), random.randrange(ALL + 1)
            ship.reader, ship.special_wait = MotionReader(), random.randrange(5)
        return state

    honest = answers(name, player, film(1))
    assert len(set(honest)) > 5
    assert answers(name, player, map(scrambled, film(1))) == honest


@pytest.mark.parametrize("name", LEVELS)
def test_the_latest_ticks_change_nothing_and_earlier_ones_do(name):
    """From a cut on, the pilot is shown another fight altogether."""
    honest, reactions = answers(name, 0, film(1)), []
    for cut in range(100, 700, 23):
        misled = answers(name, 0, film(1)[:cut] + film(2)[cut : cut + 150])
        reactions += [tick - cut for tick, held in enumerate(misled) if held != honest[tick]][:1]
    assert level(name).delay_ticks <= min(reactions) < level(name).delay_ticks + level(name).glance_ticks


def test_the_top_level_is_twelve_ticks_late_and_each_below_is_later():
    delays = [level(name).delay_ticks for name in LEVELS]
    assert delays[-1] >= 12
    assert all(lower > upper for lower, upper in pairwise(delays))


def test_a_quicker_level_cannot_be_configured():
    with pytest.raises(msgspec.ValidationError, match="delay_ticks"):
        msgspec.convert(msgspec.to_builtins(level()) | {"delay_ticks": 11}, Level)


def test_the_state_is_left_as_it_was():
    copies = [state.copy() for state in film(1)]
    answers("expert", 0, copies)
    assert copies == film(1)
