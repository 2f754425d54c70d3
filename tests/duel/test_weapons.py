"""What any weapon's projectiles can rely on, shown with a mine that stands still."""

import pytest

from game.duel.arena import SUBUNITS
from game.duel.events import Hit
from game.duel.weapons import WEAPONS
from game.duel.weapons.base import Weapon
from tests.support.duels import combo, duel, only, play


class Mines(Weapon):
    def max_hits(self, rules, combo):
        return 1

    def projectile_ticks(self, rules, combo):
        return 30

    def fire(self, state, player, combo):
        state.add_projectile("torpedoes", player, combo, (700 * SUBUNITS, 225 * SUBUNITS), (0, 0))

    def move(self, state, projectile, events):
        return projectile.age < 30


@pytest.fixture
def mined(monkeypatch):
    """A mine has just been laid behind player 2, who is on the line between it and its owner."""
    monkeypatch.setitem(WEAPONS, "torpedoes", Mines())
    state = duel(start=((200, 333), (600, 225)))
    assert only(Hit, play(state, combo("torpedoes"))) == []
    assert state.ships[0].y == 225
    return state


def test_a_projectile_that_expires_takes_no_other_with_it(mined):
    play(mined, "idle:28 fire:1")
    assert [each.kind for each in mined.projectiles] == ["torpedoes", "shots"]
    play(mined, "idle:1")
    assert [each.kind for each in mined.projectiles] == ["shots"]


def test_a_ship_that_flies_into_a_still_projectile_is_hit(mined):
    assert [(hit.target, hit.damage, hit.x) for hit in only(Hit, play(mined, "", "right:29"))] == [
        (1, 4, 700)
    ]
