"""What must hold in any match, tried on seeded random buttons."""

import copy
import random
from collections import Counter, deque

import pytest

from game.duel.arena import SUBUNITS
from game.duel.buttons import FIRE, mirrored
from game.duel.events import ComboUsed, Deflected, Hit
from game.duel.match import new_match, step
from game.duel.motions import MotionReader
from game.duel.rules import Setup
from game.duel.state import State
from game.duel.weapons.beam import BeamInterrupted
from tests.support.duels import classic, only, random_play, tuned


def random_match(seed, ticks):
    """A match of any two ships with short rounds and either switch on or off, and its buttons."""
    rng = random.Random(seed)
    match = {"round_seconds": 12, "countdown_ticks": 6, "aftermath_ticks": 6, "ramming": rng.random() < 0.5}
    start = ((rng.randint(200, 390), 225), (rng.randint(410, 600), rng.randint(150, 300)))
    rules = tuned(match=match, beam={"interruptible": rng.random() < 0.5}, arena={"start": start})
    first, second = rng.choices(list(rules.ships), k=2)
    buttons = list(zip(random_play(rng, ticks), random_play(rng, ticks), strict=True))
    return new_match(Setup(rules, (first, second), seed)), buttons


def test_everything_stays_in_range_and_hp_falls_only_by_hits():
    seen = Counter()
    for seed in range(30):
        state, buttons = random_match(seed, 3700)
        for held in buttons:
            ships, before = state.ships, [ship.hp for ship in state.ships]
            events = step(state, *held)
            for player, ship in enumerate(ships):
                lost = sum(hit.damage for hit in only(Hit, events) if hit.target == player)
                assert ship.hp == max(0, before[player] - lost)
                assert 0 <= ship.ep <= ship.spec.ep
                assert 50 <= ship.x <= 750 and 80 <= ship.y <= 385
                # A ship whose beam was interrupted turns on the next tick.
                if not (ship.beam or BeamInterrupted(player) in events or state.phase != "fight"):
                    assert (ships[1 - player].x - ship.x) * ship.facing >= 0
            assert all(0 <= p.x <= 800 * SUBUNITS and 0 <= p.y <= 450 * SUBUNITS for p in state.projectiles)
            seen.update(event.combo for event in only(ComboUsed, events))
            seen.update(event.kind for event in only(Hit, events))
            if state.phase == "over":
                break
        assert state.phase == "over"
    assert all(seen[name] > 10 for name in (*classic().combos, "shots", "torpedoes", "beam", "ram")), seen


def picture(state, flip=False, swap=False):
    """The match as it would be with the screen flipped, or the players swapped, or both."""
    sign, edge = (-1, 800) if flip else (1, 0)
    ships = [
        (edge + sign * s.x, s.y, sign * s.facing, s.hp, s.ep, s.die, s.beam, s.special_wait, s.launches)
        for s in state.ships
    ]
    projectiles = sorted(
        (p.owner ^ swap, edge * SUBUNITS + sign * p.x, p.y, sign * p.vx, p.vy, p.leg, p.damage)
        for p in state.projectiles
    )
    order = -1 if swap else 1
    return ships[::order], projectiles, state.wins[::order], state.cooldowns, state.phase


@pytest.mark.parametrize(("flip", "swap"), [(True, False), (False, True), (True, True)])
def test_neither_side_of_the_screen_and_neither_player_has_an_edge(flip, swap):
    order = -1 if swap else 1
    for seed in range(16):
        state, buttons = random_match(seed, 1000)
        if seed % 4 == 0:  # Both players do the same, so that everything falls on the same tick.
            buttons = [(first, mirrored(first)) for first, _ in buttons]
        start = tuple((800 - x if flip else x, y) for x, y in state.rules.arena.start)[::order]
        twin = new_match(Setup(tuned(state.rules, arena={"start": start}), state.setup.ships[::order]))
        for ship, original in zip(twin.ships[::order], state.ships, strict=True):
            ship.die = original.die
        for tick, held in enumerate(buttons):
            step(state, *held)
            step(twin, *[mirrored(each) if flip else each for each in held][::order])
            assert picture(twin) == picture(state, flip, swap), (seed, tick)


def digests(state, buttons):
    return [(step(state, *held), state.digest()) for held in buttons]


def test_a_copy_plays_on_alike_and_leaves_the_original_alone():
    for seed in range(10):
        state, buttons = random_match(seed, 900)
        for tick in range(0, 900, 60):
            untouched = copy.deepcopy(state, {id(state.setup): state.setup})
            ahead = digests(state.copy(), buttons[tick : tick + 60])
            assert state == untouched
            assert digests(state, buttons[tick : tick + 60]) == ahead


def first_desync(seed, save):
    """Rewind eight ticks on every tick, as rollback would. Returns the first tick that then differs."""
    state, buttons = random_match(seed, 500)
    saved = deque(maxlen=8)
    for tick, held in enumerate(buttons):
        saved.append(save(state))
        step(state, *held)
        rewound = save(saved[0])
        for again in buttons[tick + 1 - len(saved) : tick + 1]:
            step(rewound, *again)
        if rewound.digest() != state.digest():
            return tick
    return None


def test_rewinding_every_tick_never_desyncs():
    assert [first_desync(seed, State.copy) for seed in range(6)] == [None] * 6


def sharing(owner, name):
    """A broken copy, which shares one part with its original."""

    def save(state):
        saved = state.copy()
        pairs = [(saved, state)] if owner == "state" else zip(saved.ships, state.ships, strict=True)
        for new, old in pairs:
            setattr(new, name, getattr(old, name))
        return saved

    return save


@pytest.mark.parametrize("part", ["state.projectiles", "state.cooldowns", "ship.beam"])
def test_the_sync_test_catches_a_broken_copy(part):
    assert any(first_desync(seed, sharing(*part.split("."))) is not None for seed in range(6))


def test_the_sync_test_catches_a_copy_that_forgets_the_presses():
    def save(state):
        saved = state.copy()
        for ship in saved.ships:
            ship.reader = MotionReader()
        return saved

    assert first_desync(0, save) is not None


def test_the_seed_alone_decides_the_dice():
    def rolls(seed):
        state = new_match(Setup(classic(), ("roadster", "roadster"), seed))
        return [event.roll for _ in range(400) for event in only(Hit | Deflected, step(state, FIRE, FIRE))]

    assert rolls(1) == rolls(1) != rolls(2)
