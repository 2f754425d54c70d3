"""The reader against an oracle that remembers every tick and tries every choice of presses."""

import random
from collections import Counter
from dataclasses import dataclass

import pytest

from game.duel.buttons import DOWN, LEFT, RIGHT, UP
from game.duel.motions import MAX_PRESSES, MotionReader
from tests.support.duels import classic, random_play

LONG, GAP = 18, 20
OPPOSITE = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}
DESIGN = {
    "triple": [("forward", False)] * 2,
    "torpedoes": [("down", True)] * 2,
    "laser": [("back", True)],
    "fan": [("forward", False), ("up", False), ("back", False), ("down", False)],
}


@dataclass(eq=False)
class Press:
    direction: str
    ticks: list
    used: bool = False


class Oracle:
    def __init__(self):
        self.presses, self.down = [], {}

    def record(self, buttons, facing, tick):
        ahead, behind = (RIGHT, LEFT) if facing == 1 else (LEFT, RIGHT)
        for button, direction in {UP: "up", DOWN: "down", ahead: "forward", behind: "back"}.items():
            if not buttons & button:
                self.down.pop(button, None)
            elif not buttons & OPPOSITE[button]:
                if button not in self.down:
                    self.down[button] = Press(direction, [])
                    self.presses.append(self.down[button])
                self.down[button].ticks.append(tick)

    def matches(self, now):
        recent = [press for press in self.presses if now - press.ticks[-1] - 1 <= GAP and not press.used]
        for name, steps in DESIGN.items():
            direction, long = steps[-1]
            chains = [(p,) for p in recent if p.direction == direction and (len(p.ticks) >= LONG) == long]
            for step in reversed(steps[:-1]):
                chains = [
                    (p, *chain) for chain in chains for p in self.presses if self.leads(p, step, chain[0])
                ]
            yield from ((name, chain) for chain in chains if name != "laser" or not self.cancelled(*chain))

    def leads(self, press, step, following):
        direction, long = step
        begins = following.ticks[0]
        return (
            press.direction == direction
            and not press.used
            and press.ticks[0] < begins <= press.ticks[-1] + 1 + GAP
            and (sum(tick < begins for tick in press.ticks) >= LONG) == long
            and not any(
                press.ticks[-1] < other.ticks[0] <= other.ticks[-1] < begins
                and (other.used or other.direction not in (direction, following.direction))
                for other in self.presses
            )
        )

    def cancelled(self, back):
        return any(p.direction == "forward" and p.ticks[0] > back.ticks[-1] for p in self.presses)

    def winners(self, now):
        """Every match that the rules would let special fire: more than one only if they tie."""
        matches = list(self.matches(now))
        standing = [
            (name, chain)
            for name, chain in matches
            if not any(len(other) > len(chain) and span(other) & span(chain) for _, other in matches)
        ]
        latest = max((chain[-1].ticks[0] for _, chain in standing), default=None)
        return {(name, label(chain)): chain for name, chain in standing if chain[-1].ticks[0] == latest}


def span(chain):
    return set(range(chain[0].ticks[0], max(press.ticks[-1] for press in chain) + 1))


def label(chain):
    return tuple((press.direction, press.ticks[0]) for press in chain)


def flickering(rng, ticks):
    """Each key goes up and down by itself, at a pace of its own, with no thought of combos."""
    buttons = 0
    for tick in range(ticks):
        if tick % 150 == 0:
            paces = {
                key: (rng.choice([0, 0.03, 0.1, 0.3]), rng.choice([0.01, 0.05, 0.3])) for key in OPPOSITE
            }
        for key, (press, release) in paces.items():
            if rng.random() < (release if buttons & key else press):
                buttons ^= key
        yield buttons


def compare(rng, buttons):
    """Check what is armed on every tick, flipping and firing now and then. Returns how often each was."""
    rules, reader, oracle, facing, armed = classic(), MotionReader(), Oracle(), 1, Counter()
    for tick, held in enumerate(buttons, 1):
        if rng.random() < 0.01:
            facing = -facing
        reader.record(held, facing, tick, rules.motions)
        oracle.record(held, facing, tick)
        motion, winners = reader.armed(rules, tick), oracle.winners(tick)
        if motion is None:
            assert not winners, tick
            continue
        found = motion.combo, tuple((press.direction, press.start) for press in motion.presses)
        assert found in winners, tick
        armed[motion.combo] += 1
        if rng.random() < 0.05:
            for press in (*motion.presses, *winners[found]):
                press.used = True
    return armed


@pytest.mark.parametrize("source", [flickering, random_play])
def test_the_reader_arms_exactly_what_the_rules_say_was_entered(source):
    armed = Counter()
    for seed in range(40):
        rng = random.Random(seed)
        armed += compare(rng, source(rng, 750))
    assert all(armed[name] > 50 for name in DESIGN), armed


def test_the_readers_memory_stays_small_under_endless_mashing():
    reader = MotionReader()
    for tick, buttons in enumerate([LEFT, RIGHT] * 1000):
        reader.record(DOWN | buttons, 1, tick, classic().motions)
    assert len(reader.presses) < 2 * MAX_PRESSES
