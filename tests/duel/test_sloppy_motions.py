"""Motions as hands make them: uneven, overlapping, with extra taps, held fire and dodging."""

import random
from collections import defaultdict

import pytest
from msgspec.structs import replace

from game.config import data_folder
from game.duel.buttons import DOWN, FIRE, LEFT, RIGHT, SPECIAL, UP
from game.duel.events import ComboUsed, Refused
from game.files.rulesets import read_ruleset
from tests.support.duels import classic, duel, mirror, only, play

OVERDRIVE = read_ruleset(data_folder() / "config" / "rulesets" / "overdrive.toml")
START = 80
"""The tick on which the motion begins, after the dodging that leads into it."""


class Hand:
    """Keys laid out in time, for a ship that faces right. Each motion returns its last press's ticks."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.between = self.rng.randint
        self.keys = defaultdict(int)

    def hold(self, key, start, ticks):
        for tick in range(start, start + ticks):
            self.keys[tick] |= key
        return start + ticks

    def maybe(self):
        return self.rng.random() < 0.5

    def dodge(self, keys, start, end):
        while start < end:
            start = self.hold(self.rng.choice(keys), start, min(self.between(2, 14), end - start))
            start += self.between(0, 6)

    def triple(self):
        if self.maybe():  # Out of a retreat, with back let go late.
            self.hold(LEFT, START - 30, 30 + self.between(0, 2))
        end = self.hold(RIGHT, START, self.between(3, 14))
        if self.maybe():  # A dodge that begins during the first tap.
            self.hold(self.rng.choice([UP, DOWN]), end - 1, self.between(2, 30))
        elif self.maybe():  # One tap too many.
            end = self.hold(RIGHT, end + self.between(1, 8), self.between(1, 8))
        start = end + self.between(1, 18)
        return start, self.hold(RIGHT, start, self.between(1, 14))

    def torpedoes(self):
        end = self.hold(DOWN, START, self.between(18, 45))
        pause = self.between(1, 18)
        if pause > 6 and self.maybe():  # A bounce of the key.
            self.hold(DOWN, end + 2, 2)
        last = self.hold(DOWN, end + pause, self.between(18, 45))
        if self.maybe():  # Retreating all the while, which is a laser's motion too.
            self.hold(LEFT, START - 10, last - START)
        elif self.maybe():
            self.hold(RIGHT, end - 3, pause + 20)
        return end + pause + 17, last

    def laser(self):
        end = self.hold(LEFT, START, self.between(18, 90))
        if self.maybe():
            self.dodge([UP, DOWN], START - 5, end + 15)
        if self.maybe():  # Out of an advance, with forward let go late.
            self.hold(RIGHT, START - 28, 31)
            end = self.hold(LEFT, end, 3)
            return START + 20, end
        return START + 17, end

    def fan(self):
        start = START
        for key in (RIGHT, UP, LEFT):
            beat = self.between(4, 12)
            if self.maybe():  # Rolled, at times so far that it meets its opposite.
                self.hold(key, start, beat + self.between(1, 6))
            else:
                self.hold(key, start, self.between(3, beat))
                beat += self.between(0, 10)
            start += beat
        end = self.hold(DOWN, start, self.between(4, 14))
        if self.maybe():  # The circle runs on.
            self.hold(RIGHT, end - 1, self.between(2, 10))
        return start + 2, end

    def signature(self):
        if self.maybe():  # Out of an advance, with forward let go late.
            self.hold(RIGHT, START - 30, 30 + self.between(0, 2))
        end = self.hold(LEFT, START, self.between(3, 14))
        if self.maybe():  # A dodge that begins during the first tap.
            self.hold(self.rng.choice([UP, DOWN]), end - 1, self.between(2, 30))
        start = end + self.between(1, 18)
        return start, self.hold(LEFT, start, self.between(1, 17))

    def enter(self, name):
        self.dodge([UP, DOWN, LEFT, RIGHT, UP | RIGHT, DOWN | LEFT], 0, START - 31)
        if name not in (
            "laser",
            "signature",
        ):  # Forward, then up, then back with a dodge down would be a fan.
            self.dodge([UP], START - 30, START - 1)
        complete, released = getattr(self, name)()
        early = self.between(complete - 2, complete) if name != "torpedoes" else complete
        special = self.rng.choice([early, self.between(complete, released), released + self.between(0, 18)])
        end = self.hold(SPECIAL, special, self.between(1, 12)) + 5
        if self.maybe():
            self.hold(FIRE, special - 50, 70)
        return bytes(self.keys[tick] for tick in range(end))


@pytest.mark.parametrize("name", ["triple", "torpedoes", "laser", "fan"])
@pytest.mark.parametrize("player", [0, 1])
def test_the_meant_combo_is_found(name, player):
    for seed in range(250):
        buttons = Hand(f"{name} {player} {seed}").enter(name)
        state = duel("black-fang-v2", "black-fang-v2", start=((50, 225), (750, 225)))
        events = only(ComboUsed | Refused, play(state, *[(buttons, ""), ("", mirror(buttons))][player]))
        assert events == [ComboUsed(player, name)], seed


def with_overdrives_motions(buttons):
    rules = replace(classic(), combos=OVERDRIVE.combos, motions=OVERDRIVE.motions)
    state = duel("black-fang-v2", "black-fang-v2", start=((50, 225), (750, 225)), rules=rules)
    return only(ComboUsed | Refused, play(state, buttons))


@pytest.mark.parametrize("name", ["triple", "torpedoes", "laser", "fan", "signature"])
def test_the_signature_does_not_get_in_the_way_of_the_others(name):
    for seed in range(120):
        assert with_overdrives_motions(Hand(f"{name} {seed}").enter(name)) == [ComboUsed(0, name)], seed


@pytest.mark.parametrize(
    ("held", "after", "fired"),
    [
        (12, "left:9", "signature"),
        (13, "left:9", "laser"),
        (16, "left:9", "laser"),
        (14, "idle:9", "signature"),
    ],
)
def test_an_early_special_for_the_laser_is_not_taken_for_a_signature_after_a_tap_back(held, after, fired):
    script = f"left:3 idle:3 left:{held} left+special:1 {after}"
    assert with_overdrives_motions(script) == [ComboUsed(0, fired)]
