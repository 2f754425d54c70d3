"""How hard and how long a player's pad rumbles."""

from unittest.mock import Mock

import pytest

from game.config import load_config
from game.controls import Device
from game.controls.rumble import Rumble, RumbleConfig
from game.duel.arena import TICK_RATE
from game.duel.events import Denied, Hit
from game.duel.listener import MAX_ROLLBACK, Rollback, Tick
from tests.support.duels import duel

CONFIG = load_config("rumble", RumbleConfig)


class Pads:
    """Two players' pads in a fight between ships of 20 HP."""

    def __init__(self):
        self.state, self.step, self.sent = duel("hellraiser", "hellraiser"), 0, []
        self.rumble = Rumble(lambda player: [Mock(Device, in_play=True, rumble=self._recorder(player))])

    def _recorder(self, player):
        return lambda strength, seconds: self.sent.append(
            (player, self.step, strength, round(seconds * TICK_RATE))
        )

    def show(self, *events, then_wait=0):
        for each in [events] + [()] * then_wait:
            self.step += 1
            self.rumble.on_shown(Tick(self.step, (0, 0), self.state, each))
        return self.sent

    def correct_last(self, *events):
        self.rumble.on_rollback(Rollback([Tick(self.step, (0, 0), self.state, events)], [], []))


def hit(damage, target=1):
    return Hit(target, "shots", damage, None, None, 0, 0)


def test_more_damage_rumbles_harder_and_longer_up_to_the_pads_most():
    players, _, strengths, ticks = zip(
        *(Pads().show(hit(damage))[0] for damage in (1, 2, 4, 5, 20)), strict=True
    )
    assert set(players) == {1}
    assert 0 < strengths[0] < strengths[1] < strengths[2] < strengths[3] == strengths[4] == 1
    assert 0 < ticks[0] < ticks[1] < ticks[2] < ticks[3] == ticks[4]


def test_hits_that_land_together_add_up():
    assert Pads().show(hit(1), hit(1), hit(1)) == Pads().show(hit(3))


def test_a_light_hit_does_not_cut_a_heavy_one_short():
    pads = Pads()
    pads.show(hit(20), then_wait=2)
    assert pads.show(hit(1), then_wait=60) == [(1, 1, 1, CONFIG.hit.ticks[1])]


def test_only_the_denied_player_gets_two_separate_pulses():
    (player, start, _, ticks), (same_player, second_start, _, _) = Pads().show(Denied(0, "fan"), then_wait=60)
    assert (player, same_player, start) == (0, 0, 1) and start + ticks < second_start


@pytest.mark.parametrize("event", [hit(5), Denied(1, "fan")])
def test_a_rollback_stops_what_it_withdraws_and_does_not_repeat_what_it_keeps(event):
    kept, withdrawn, revealed, straight = Pads(), Pads(), Pads(), Pads().show(event, then_wait=61)
    kept.show(event)
    kept.correct_last(event)
    withdrawn.show(event)
    withdrawn.correct_last()
    revealed.show()
    revealed.correct_last(event)
    assert kept.show(then_wait=60) == revealed.show(then_wait=60) == straight
    assert withdrawn.show(then_wait=60) == [straight[0], (1, 1, 0, 0)]


@pytest.mark.parametrize("ticks_later", [0, 1, MAX_ROLLBACK])
def test_a_hit_that_was_felt_and_withdrawn_does_not_rumble_again_when_it_lands(ticks_later):
    pads = Pads()
    felt = list(pads.show(hit(5)))
    pads.correct_last()
    for _ in range(ticks_later):
        pads.show()
    pads.correct_last(hit(5))
    assert pads.show(then_wait=60) == [*felt, (1, 1, 0, 0)]


@pytest.mark.parametrize(
    ("other", "ticks_later"), [(hit(3), 1), (hit(2, target=0), 1), (hit(2), MAX_ROLLBACK + 1)]
)
def test_a_withdrawn_hit_does_not_silence_a_heavier_one_the_other_players_or_a_later_one(other, ticks_later):
    pads = Pads()
    pads.show(hit(2))
    pads.correct_last()
    for _ in range(ticks_later - 1):
        pads.show()
    ((player, _, strength, ticks),) = Pads().show(other)
    assert pads.show(other, then_wait=60)[2:] == [(player, 1 + ticks_later, strength, ticks)]


def test_a_denial_that_a_rollback_moves_is_still_two_pulses():
    pads = Pads()
    pads.show(Denied(0, "fan"))
    pads.correct_last()
    sent = pads.show(Denied(0, "fan"), then_wait=60)
    assert [step for _, step, strength, _ in sent if strength] == [1, 2 + CONFIG.denied.starts[1]]


def test_a_withdrawn_hit_that_was_never_felt_silences_nothing():
    pads = Pads()
    for _ in range(2):
        pads.show(hit(2))
        pads.correct_last()
        pads.show(then_wait=MAX_ROLLBACK - 2)
    sent = pads.show(hit(2))
    assert [step for _, step, strength, _ in sent if strength] == [1, 1 + 2 * MAX_ROLLBACK]
