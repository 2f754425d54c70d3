"""The hit freeze: what starts it, what it stops, and that it loses no press."""

import random
from itertools import zip_longest

import pytest
from msgspec.structs import replace

from game.duel.buttons import IDLE
from game.duel.events import ComboUsed, Denied, Fired, Hit, Refused, RoundOver, SlotReady
from game.duel.match import step
from game.files.scripts import parse_script
from tests.support.duels import (
    APART,
    SIGNATURES,
    WITH_SIGNATURE,
    combo,
    duel,
    mirror,
    only,
    play,
    random_play,
    signature_rules,
    tuned,
)

TICKS = 6


def freezing(first="shell", second="shell", *, start=None, rules=None, **tables):
    """A hit is heavy from 4 damage: twice ATTACK."""
    rules = tuned(rules or signature_rules(), freeze={"ticks": TICKS}, **tables)
    return duel(first, second, start=start, rules=rules)


def land(state, *damages, target=1):
    """Play a tick on which shots of these damages hit."""
    ship = state.ships[target]
    for damage in damages:
        state.add_projectile(
            "shots", 1 - target, None, (ship.x * 1024, ship.y * 1024), (0, 0)
        ).damage = damage
    return play(state, "idle:1")


@pytest.mark.parametrize(("damages", "ticks"), [((3,), 0), ((4,), TICKS), ((2, 2), TICKS), ((40,), TICKS)])
@pytest.mark.parametrize("target", [0, 1])
def test_it_starts_when_one_ticks_damage_is_heavy_for_the_attacker(damages, ticks, target):
    state = freezing()
    state.ships[target].spec = replace(state.ships[target].spec, attack=9)
    land(state, *damages, target=target)
    assert state.freeze == ticks


def test_two_light_hits_on_different_ships_are_not_heavy():
    state = freezing()
    assert len(only(Hit, play(state, "fire:1 idle:28", "fire:1"))) == 2 and state.freeze == 0


def test_classic_has_none():
    land(state := duel(), 14)
    assert (state.ships[1].hp, state.freeze) == (1, 0)


def test_the_ships_stand_still_for_its_ticks_while_the_clock_runs():
    land(state := freezing(), 4)
    play(state, f"up:{TICKS}")
    assert (state.ships[0].y, state.ships[0].dy, state.time_left) == (225, 0, 3600 - 1 - TICKS)
    play(state, "up:1")
    assert state.ships[0].y == 230


def test_a_knock_out_does_not_freeze_the_next_round():
    assert RoundOver(0, "ko") in land(state := freezing(), 99)
    assert state.freeze == 0


def test_a_round_can_end_on_time_during_it():
    state = freezing(match={"aftermath_ticks": 1})
    state.time_left = 3
    land(state, 4)
    assert RoundOver(0, "time") in play(state, "fire:2")
    assert only(Fired, play(state, "idle:1 up:1")) == [] and state.projectiles == []
    assert (state.round, state.ships[0].y) == (2, 230)


def fired(state, first, second, freeze_at=()):
    """What the buttons did, and on which tick. A freeze begins after each tick in `freeze_at`."""
    found = []
    for held in zip_longest(first, second, fillvalue=IDLE):
        found += [
            (state.tick, e)
            for e in only(Fired | ComboUsed | Refused | Denied | SlotReady, step(state, *held))
        ]
        if state.tick in freeze_at:
            state.freeze = TICKS
    return found


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        *[(f"fire:1 {combo(name)}", "", 2) for name in WITH_SIGNATURE],
        ("fire:1 idle:19 fire:1 idle:17 fire:4", "", 3),
        ("left:18 fire:1 idle:1 special:1", "", 2),
        ("right:4 idle:4 special:1 idle:2 right:4", "", 1),
        ("left:2 idle:1 left:2 right:2 idle:1 right:2 special:1 idle:1 special:1", "", 2),
        (f"idle:2 {combo('triple')}", combo("triple"), 3),
    ],
    ids=[*WITH_SIGNATURE, "taps of fire", "fire, then a beam", "early special", "two specials", "a race"],
)
def test_the_same_presses_do_the_same_wherever_it_falls(first, second, count):
    scripts = parse_script(f"{first} idle:5"), mirror(second)
    usual = fired(duel("shell", "shell", start=APART, rules=signature_rules()), *scripts)
    assert len(usual) == count
    for tick in range(1, len(scripts[0])):
        assert fired(freezing(start=APART), *scripts, freeze_at=[tick]) == usual, tick


def test_random_presses_do_the_same_with_many_freezes_short_cooldowns_and_little_energy():
    rules = signature_rules()
    names = ("triple", "torpedoes", "fan", "signature")  # A beam's lock is longer by a freeze.
    combos = {name: replace(rules.combos[name], cooldown_ticks=50, damage=0) for name in names}
    ships = {"shell": replace(rules.ships["shell"], ep=9, movement=1, deflector=6)}
    rules = tuned(replace(rules, combos=combos, ships=ships), energy={"recharge_ticks": 6})
    rng, start = random.Random(1), ((50, 225), (750, 225))
    scripts = random_play(rng, 1500, names), random_play(rng, 1500, names)
    usual = fired(freezing(start=start, rules=rules), *scripts)
    assert {event.reason for _, event in usual if isinstance(event, Refused)} == {
        "no-match",
        "cooldown",
        "energy",
    }
    assert fired(freezing(start=start, rules=rules), *scripts, rng.sample(range(1500), 120)) == usual


def arena(state):
    return [
        (s.x, s.y, s.hp, s.beam, s.manoeuvre, s.satellite, s.trail) for s in state.ships
    ], state.projectiles


@pytest.mark.parametrize(
    ("ship", "name"),
    [*[(kind, "signature") for kind in SIGNATURES], ("shell", "torpedoes"), ("shell", "laser")],
)
def test_a_weapon_under_way_only_pauses(ship, name):
    state = duel(ship, "shell", start=((300, 225), (550, 225)), rules=signature_rules())
    play(state, combo(name), "idle:5 fire:1")
    frozen = state.copy()
    for _ in range(130):
        frozen.freeze = 2
        assert only(Hit, play(frozen, "up:2")) == [] and arena(frozen) == arena(state)
        assert only(Hit, play(frozen, "idle:1")) == only(Hit, play(state, "idle:1"))
    assert state.ships[1].hp < 99


@pytest.mark.parametrize("kind", ["charge", "dash", "shell"])
def test_what_is_fired_during_it_waits_and_then_gives_its_whole_warning(kind):
    def ticks_until_the_hit(state):
        return next(tick for tick in range(200) if only(Hit, play(state, "idle:1")))

    usual, frozen = (freezing(kind, start=((300, 225), (500, 225))) for _ in range(2))
    play(usual, combo("signature"))
    play(frozen, WITH_SIGNATURE["signature"])
    frozen.freeze = TICKS
    assert ComboUsed(0, "signature") in play(frozen, f"special:{TICKS}")
    assert ticks_until_the_hit(frozen) >= ticks_until_the_hit(usual)
