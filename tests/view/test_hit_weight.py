"""One rule says which hits are heavy."""

import pytest

from game.view.hit_weight import hit_weight, is_heavy
from tests.support.duels import duel, signature_rules


@pytest.mark.parametrize(
    ("damage", "freeze", "weight", "heavy"),
    [(19, 0, 0.96, False), (20, 0, 1, True), (99, 0, 1, True), (2, 5, 0.1, True)],
)
def test_a_hit_is_heavy_from_a_fifth_of_the_full_hp_or_with_a_freeze(damage, freeze, weight, heavy):
    state = duel("guard", "dash", rules=signature_rules())  # Both have 99 HP.
    state.ships[1].hp, state.freeze = 1, freeze
    assert hit_weight(state, 1, damage) == pytest.approx(weight, abs=0.005)
    assert is_heavy(state, 1, damage) == heavy
