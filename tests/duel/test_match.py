"""Rounds, draws and ramming."""

import pytest

from game.duel.events import Countdown, Hit, MatchOver, NextRound, RoundOver
from game.duel.match import new_match
from game.duel.rules import Setup
from tests.support.duels import classic, combo, duel, only, play, ticks_of, tuned

RAMMING = tuned(match={"ramming": True})


def finish_round(state, winner):
    """Knock out the loser, or both ships, and play through the aftermath."""
    for player, ship in enumerate(state.ships):
        if player != winner:
            ship.hp = 0
    return play(state, "idle:181")


def test_buttons_do_nothing_during_the_countdown():
    state = new_match(Setup(classic(), ("roadster", "roadster")))
    assert play(state, "right+fire:120") == [Countdown(3), Countdown(2), Countdown(1), Countdown(0)]
    assert (state.phase, state.tick, state.ships[0].x, state.ships[0].ep) == ("fight", 0, 200, 15)


def test_a_round_lasts_sixty_seconds():
    assert ticks_of(RoundOver, duel(), "idle:3610") == [3600]


@pytest.mark.parametrize(("hp", "winner"), [((6, 11), 0), ((6, 12), None), ((6, 13), 1), ((10, 20), None)])
def test_at_time_out_the_larger_share_of_hp_wins(hp, winner):
    state = duel("black-fang-v2", "tough-thug")
    state.ships[0].hp, state.ships[1].hp = hp
    state.time_left = 1
    assert play(state, "idle:1") == [RoundOver(winner, "time")]


def test_a_knock_out_on_the_last_tick_is_a_knock_out():
    state = duel("hellraiser", "roadster")
    state.time_left = 19 + 60
    assert play(state, combo("laser") + " idle:60")[-1] == RoundOver(0, "ko")


def test_nothing_in_flight_changes_a_finished_round():
    state = duel("hellraiser", "roadster")
    state.ships[0].hp = 1
    play(state, combo("laser") + " idle:60", "idle:50 fire:29")
    assert state.projectiles
    assert play(state, "fire:179", "fire:179") == []
    assert state.wins == (1, 0)


def test_the_next_round_starts_afresh():
    state = duel("hellraiser", "roadster")
    play(state, "idle:25 " + combo("laser") + " fire+up:1", combo("torpedoes") + " left+fire:6")
    assert state.projectiles and state.ships[0].beam and state.ships[1].launches
    assert finish_round(state, 0)[-1] == NextRound(2)
    for ship, new in zip(state.ships, duel("hellraiser", "roadster").ships, strict=True):
        new.die = ship.die
        assert ship == new
    assert (state.projectiles, any(state.cooldowns.values()), state.time_left) == ([], False, 3600)


def test_the_dice_run_on_from_round_to_round():
    state = duel()
    play(state, "fire:60")
    die = state.ships[1].die
    finish_round(state, 0)
    assert state.ships[1].die == die != duel().ships[1].die


@pytest.mark.parametrize(
    ("rounds", "winner"),
    [
        ([0, 0], 0),
        ([0, 1, 1], 1),
        ([None, 1, None, 1], 1),
        ([0, 1, None, None, 0], 0),
        ([None, None, 1, None, None], 1),
        ([0, 1, None, None, None], None),
        ([None] * 5, None),
    ],
)
def test_a_match_is_first_to_two_or_the_most_wins_after_five_rounds(rounds, winner):
    state = duel()
    for number, won in enumerate(rounds, 1):
        then = MatchOver(winner) if number == len(rounds) else NextRound(number + 1)
        assert finish_round(state, won) == [RoundOver(won, "ko"), then]
    over = state.copy()
    assert play(state, "right+fire:10") == []
    assert state == over


def test_contact_is_harmless_unless_ramming_is_on():
    assert play(duel(start=((400, 225), (400, 225))), "idle:100") == []


def test_ramming_deals_each_ships_attack_once_a_second_with_no_roll():
    state = duel("tough-thug", "roadster", start=((400, 225), (410, 225)), rules=RAMMING)
    hits = only(Hit, play(state, "idle:1"))
    assert [(h.target, h.kind, h.damage, h.roll) for h in hits] == [(1, "ram", 3, None), (0, "ram", 2, None)]
    assert ticks_of(Hit, state, "idle:130") == [61, 61, 121, 121]


def test_parting_and_touching_again_does_not_ram_sooner():
    state = duel(start=((400, 225), (456, 225)), rules=RAMMING)
    assert ticks_of(Hit, state, "idle:1 left:5 right:5 idle:55") == [1, 1, 61, 61]


@pytest.mark.parametrize(("dx", "dy", "hits"), [(56, 24, 2), (57, 0, 0), (0, 25, 0)])
def test_contact_is_the_hit_boxes_touching(dx, dy, hits):
    state = duel(start=((400, 225), (400 + dx, 225 + dy)), rules=RAMMING)
    assert len(only(Hit, play(state, "idle:1"))) == hits


def test_ramming_can_knock_out_both():
    state = duel("hellraiser", "hellraiser", start=((400, 225), (410, 225)), rules=RAMMING)
    assert play(state, "idle:181")[-1] == RoundOver(None, "ko")
