"""What must hold with the five signatures and the freeze, on seeded random buttons and random mods."""

import copy
import random
from collections import Counter

import pytest
from msgspec import inspect
from msgspec.structs import fields, replace

from game.duel.arena import SUBUNITS
from game.duel.buttons import IDLE, SPECIAL, UP, mirrored
from game.duel.events import Hit
from game.duel.match import new_match, step
from game.duel.rules import WEAPON_KINDS, Setup
from game.duel.weapons import WEAPONS
from game.files.projectile_limit import max_projectiles
from tests.support.duels import (
    SIGNATURES,
    duel,
    only,
    play,
    random_play,
    signature_rules,
    tuned,
)
from tests.support.rollback import LaggingMatch, straight_match

PAIRS = [(first, second) for n, first in enumerate(SIGNATURES) for second in SIGNATURES[n:]]


def busy_match(ships, ticks):
    """A close fight with freezes, and a signature tried every 40 ticks. Twins fly alike, in a mirror."""
    rng, rules = random.Random(" ".join(ships)), signature_rules()
    signature = replace(rules.combos["signature"], motion=("up short",), cooldown_ticks=5)
    combos = rules.combos | {"signature": signature}
    start = (rng.randint(300, 380), 225), (rng.randint(420, 500), 225)
    match = {"countdown_ticks": 0, "ramming": rng.random() < 0.3}
    rules = tuned(replace(rules, combos=combos), match=match, arena={"start": start}, freeze={"ticks": 3})
    first, second = (
        bytes(
            held & ~UP | UP * (tick % 40 > 37) | SPECIAL * (tick % 40 == 39)
            for tick, held in enumerate(buttons, offset)
        )
        for buttons, offset in [(random_play(rng, ticks), 0), (random_play(rng, ticks), rng.choice([0, 20]))]
    )
    if ships[0] == ships[1]:
        second = bytes(map(mirrored, first))
    return Setup(rules, ships), (first, second)


def picture(state, flip=False, swap=False):
    """The match as it would be with the screen flipped, or the players swapped."""
    sign, edge = (-1, 800) if flip else (1, 0)

    def ship(s):
        move, satellite, trail = s.manoeuvre, s.satellite, s.trail
        return (
            (edge + sign * s.x, s.y, sign * s.facing, s.hp, s.ep, s.beam, s.launches),
            move and (move.kind, move.stage, move.left, move.hits),
            satellite and (edge + sign * satellite.x, satellite.y, satellite.shots_left, satellite.wait),
            trail and (edge + sign * trail.start_x, edge + sign * trail.end_x, trail.y, trail.age),
        )

    projectiles = sorted(
        (p.owner ^ swap, p.kind, edge * SUBUNITS + sign * p.x, p.y, sign * p.vx, p.vy, p.leg, p.damage)
        for p in state.projectiles
    )
    return [ship(s) for s in state.ships][:: -1 if swap else 1], projectiles, state.cooldowns, state.freeze


def test_neither_side_of_the_screen_and_neither_player_has_an_edge():
    seen = Counter()
    for ships in PAIRS:
        setup, buttons = busy_match(ships, 400)
        start = setup.rules.arena.start
        flipped = replace(setup, rules=tuned(setup.rules, arena={"start": [(800 - x, y) for x, y in start]}))
        swapped = Setup(tuned(setup.rules, arena={"start": start[::-1]}), ships[::-1])
        state, mirror_twin, swapped_twin = map(new_match, (setup, flipped, swapped))
        for tick, (first, second) in enumerate(zip(*buttons, strict=True)):
            seen.update(hit.kind for hit in only(Hit, step(state, first, second)))
            step(mirror_twin, mirrored(first), mirrored(second))
            step(swapped_twin, second, first)
            assert picture(mirror_twin) == picture(state, flip=True), (ships, tick)
            assert picture(swapped_twin) == picture(state, swap=True), (ships, tick)
            seen["freeze"] += state.freeze
    assert all(seen[name] for name in (*SIGNATURES, "freeze")), seen


def test_a_guard_returns_the_same_fragments_on_either_side():
    def returned(flip):
        tables = {"guard": {"radius": 200, "active_ticks": 200}, "shell": {"proximity": 150}}
        start = ((600, 225), (200, 225)) if flip else ((200, 225), (600, 225))
        state = duel("shell", "guard", start=start, rules=tuned(signature_rules(), **tables))
        state.weapons_used = ("guard", "shell")
        for player, kind in enumerate(("shell", "guard")):
            WEAPONS[kind].fire(state, player, "signature")
        play(state, "idle:30")
        state.ships[1].manoeuvre.stage = "wind-up"  # So the ring spreads before it is caught.
        state.ships[1].manoeuvre.left = 42
        play(state, "idle:44")
        assert [each.kind for each in state.projectiles] == ["guard"] * 2
        return picture(state, flip)

    assert returned(True) == returned(False)


@pytest.mark.parametrize("kind", SIGNATURES)
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(kind):
    setup, buttons = busy_match((kind, kind), 300)
    state, held = new_match(setup), list(zip(*buttons, strict=True))
    for tick in range(0, 300, 10):
        untouched, ahead = copy.deepcopy(state, {id(setup): setup}), state.copy()
        events = [step(ahead, *each) for each in held[tick : tick + 10]]
        assert state == untouched
        assert [step(state, *each) for each in held[tick : tick + 10]] == events
        assert state.digest() == ahead.digest()
    assert kind in state.weapons_used


@pytest.mark.parametrize("ships", [("satellite", "charge"), ("guard", "shell"), ("dash", "dash")])
def test_rollback_ends_in_the_same_state(ships):
    setup, buttons = busy_match(ships, 360)
    setup = replace(
        setup,
        rules=tuned(
            setup.rules, match={"round_seconds": 6, "rounds_to_win": 1, "max_rounds": 1, "aftermath_ticks": 1}
        ),
    )
    matches = straight_match(setup, buttons), LaggingMatch(setup, buttons, seed=1)
    for match in matches:
        while match.state.phase != "over" or match.runner.unconfirmed:
            match.advance()
    assert matches[0].state.digest() == matches[1].state.digest()
    assert set(ships) <= set(matches[1].state.weapons_used)


def extreme(rng, table):
    """The table with each number at one end of its range, or as it was."""
    values = {}
    for field in fields(table):
        if isinstance(limits := inspect.type_info(field.type), inspect.IntType):
            values[field.name] = rng.choice([limits.ge, limits.le, getattr(table, field.name)])
    return replace(table, **values)


def extreme_rules(rng):
    """Each combo is one tap, so that mashing fires it."""
    rules = signature_rules()
    tables = {name: extreme(rng, getattr(rules, name)) for name in (*SIGNATURES, "freeze", "hull", "shot")}
    spec = replace(rules.combos["signature"], cost=0, damage=rng.choice([0, 1]))
    combos = {
        direction: replace(
            spec, motion=(f"{direction} short",), weapon=weapon, cooldown_ticks=rng.choice([0, 1, 7, 40])
        )
        for direction, weapon in [("up", "signature"), ("down", rng.choice(WEAPON_KINDS))]
    }
    ships = {
        kind: replace(ship, attack=1, movement=rng.choice([1, 20])) for kind, ship in rules.ships.items()
    }
    return replace(rules, combos=combos, ships=ships, **tables)


def test_extreme_mods_stay_in_the_arena_and_within_the_bound_on_projectiles():
    for seed in range(100):
        rng = random.Random(seed)
        rules = extreme_rules(rng)
        state, bound = duel(*rng.choices(SIGNATURES, k=2), rules=rules), max_projectiles(rules)
        for tick in range(80):
            step(state, *[rng.randrange(32) & ~3 | (rng.choice([1, 2]) | SPECIAL) * (tick % 2) for _ in "12"])
            assert len(state.projectiles) <= bound, seed
            assert all(50 <= s.x <= 750 and 80 <= s.y <= 385 and s.hp >= 0 for s in state.ships), seed


@pytest.mark.parametrize("speed", [1, 7, 100])
@pytest.mark.parametrize("kind", ["satellite", "guard", "shell"])
def test_the_last_projectile_is_gone_within_the_weapons_bound(kind, speed):
    tables = {
        "satellite": {"speed": speed},
        "guard": {"speed": speed, "wind_up_ticks": 1},
        "shell": {"speed": 1, "fragment_speed": speed, "fragments": 24},
        "arena": {"left": 0, "right": 800, "bottom": 50, "top": 450},
    }
    rules = tuned(signature_rules(), hull={"length": 0, "height": 0}, **tables)
    state = duel(kind, "shell", start=((0, 50), (800, 450)), rules=rules)
    state.weapons_used = (kind,)
    WEAPONS[kind].fire(state, 0, "signature")
    if kind == "guard":
        state.add_projectile("shots", 1, None, (5 * SUBUNITS, 55 * SUBUNITS), (0, 0))
    first_id = state.next_id
    play(state, f"idle:{WEAPONS[kind].projectile_ticks(state.rules, state.rules.combos['signature'])}")
    assert state.next_id > first_id and state.projectiles == []


def test_firing_through_one_freeze_after_another_stays_within_the_bound():
    rules = signature_rules()
    fan = replace(
        rules.combos["fan"], motion=("up short",), cost=0, damage=0, cooldown_ticks=10, angles=(-90.0,)
    )
    ships = {"shell": replace(rules.ships["shell"], attack=1)}
    rules = tuned(
        replace(rules, combos={"fan": fan}, ships=ships),
        freeze={"ticks": 20, "damage": 1},
        match={"ramming": True, "ram_interval_ticks": 1},
        hull={"nose": 0},
    )
    state = duel("shell", "shell", start=((380, 385), (430, 385)), rules=rules)
    play(state, *[bytes([IDLE, UP | SPECIAL]) * 200] * 2)
    assert (
        max_projectiles(tuned(rules, freeze={"ticks": 0})) < len(state.projectiles) <= max_projectiles(rules)
    )
