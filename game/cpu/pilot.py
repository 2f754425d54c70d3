"""A CPU player."""

from random import Random

from game.cpu import danger
from game.cpu.course import Point
from game.cpu.gunnery import Gunner, Weapon
from game.cpu.hands import Hands, motion_buttons
from game.cpu.levels import Level
from game.cpu.sight import Eyes, Sight
from game.cpu.situation import Situation, reckon
from game.cpu.tactics import Tactician
from game.duel.buttons import IDLE, Buttons
from game.duel.rules import wind_up_ticks
from game.duel.state import State

DODGE_TICKS = 10
"""It keeps to a dodge for at least this long."""
OPENING_TICKS = 20
"""It waits up to this long for a round's first combo, so that rounds open in different ways."""
RETRY_TICKS = 8
"""The pause after a motion that came to nothing. Entering one after another looks like a fit."""
FORETHOUGHT = 0.5
"""The share of an armed motion's life that it counts on for getting into place."""


class Pilot:
    """Flies one ship. Call `buttons` once before every `step`, in every phase, from any point of a match."""

    def __init__(self, level: Level, player: int, seed: int) -> None:
        self._level = level
        self._eyes = Eyes(level, player)
        self._random = Random(f"pilot {seed} {player}")
        self._flight: Flight | None = None

    def buttons(self, state: State) -> Buttons:
        sight = self._eyes.watch(state)
        if sight and sight.fighting:
            if self._flight is None or not self._flight.suits(sight):
                self._flight = Flight(self._level, self._random, sight)
            self._flight.think(sight)
        elif sight and self._flight:
            self._flight.land()
        return self._flight.press() if self._flight else IDLE


class Flight:
    """The pilot's mind during a match. It is given sights, and never the state."""

    def __init__(self, level: Level, random: Random, sight: Sight) -> None:
        rules = sight.rules
        self._level, self._random, self._first = level, random, sight
        self._gunner = Gunner(level, rules, sight.me.spec, sight.foe.spec)
        self._tactician = Tactician(level, random)
        self._lookout = danger.Lookout(level.alertness, random)
        self._entry_ticks = {
            combo: len(motion_buttons(spec, 1, rules.motions, level.tap_ticks))
            for combo, spec in rules.combos.items()
        }
        self._hands: Hands | None = None
        self._wish: Point = (0, 0)
        self._error = 0.0
        self._weapon: Weapon | None = None
        """The combo that it is entering, or has armed."""
        self._clock = self._leg_ends = self._dodge_ends = self._rest_ends = self._beam_ends = 0
        self._special_seen = 0
        """When the sights begin to show what its last special did."""

    def suits(self, sight: Sight) -> bool:
        """Whether the rules and the ships are still those that it has sized up."""
        first = self._first
        return (
            sight.rules is first.rules and sight.me.spec is first.me.spec and sight.foe.spec is first.foe.spec
        )

    def land(self) -> None:
        """Let go of the controls between rounds."""
        self._hands = self._weapon = None
        self._leg_ends = self._dodge_ends = self._beam_ends = 0

    def press(self) -> Buttons:
        if self._hands is None:
            return IDLE
        self._clock += 1
        return self._hands.press(frozen=self._clock <= self._beam_ends)

    def think(self, sight: Sight) -> None:
        if self._hands is None:
            self._hands = Hands(self._level, sight.rules)
            longest = OPENING_TICKS + self._level.combo_rest_ticks
            self._rest_ends = self._clock + int(self._random.random() * longest)
        hands = self._hands
        now = reckon(sight, self._level, hands.pressed, hands.unseen_spending(), self._error)
        hands.orient(now)
        self._gunner.habits.study(now, self._clock)
        if sight.me.beam:
            self._beam_ends = self._clock + sight.me.beam.over_in - now.delay - 1
        elif self._clock >= self._special_seen:
            self._beam_ends = 0  # It was refused or interrupted.
        if self._clock < self._beam_ends:
            return
        threatened = self._navigate(now, hands)
        if not self._work_combo(now, hands, threatened) and hands.loaded and self._gunner.wants_shot(now):
            hands.fire(now.me.spec.attack)

    def _navigate(self, now: Situation, hands: Hands) -> bool:
        """Set the course, and tell whether it is a dodge."""
        if self._clock >= self._leg_ends:
            self._wish, ticks = self._tactician.next_leg(now, self._gunner.favourite)
            self._leg_ends = self._clock + ticks
            self._error = self._level.aim_error * (2 * self._random.random() - 1)
        threats = self._lookout.threats(now)
        dodging = self._clock < self._dodge_ends
        goal = hands.goal if dodging else self._wish
        if threats:
            safer = danger.safest(now, threats, goal, hands.goal)
            if safer != goal:
                if safer != hands.goal:
                    self._dodge_ends = self._leg_ends = self._clock + DODGE_TICKS
                goal, dodging = safer, True
        hands.goal = goal
        return dodging

    def _work_combo(self, now: Situation, hands: Hands, threatened: bool) -> bool:
        """Choose, enter and fire combos. True while the energy is spoken for."""
        weapon = self._weapon
        if weapon is None:
            if threatened or self._clock < self._rest_ends or not (weapon := self._best_combo(now, hands)):
                return False
            self._weapon = weapon
            hands.enter(weapon.spec)
            self._wish, self._leg_ends = hands.goal, self._clock + hands.entering
        elif hands.entering:
            if threatened and hands.entering > self._level.glance_ticks:
                hands.abandon()
                self._weapon = None
        elif hands.armed() != weapon.combo:
            self._weapon, self._rest_ends = None, self._clock + RETRY_TICKS
        elif self._gunner.wants_combo(now, weapon, self._clock):
            hands.special(weapon.cost)
            self._weapon, weapon.last_used = None, self._clock
            self._special_seen = self._clock + now.delay + 1
            self._rest_ends = self._special_seen + self._level.combo_rest_ticks
            if weapon.spec.weapon == "beam":
                beam = now.rules.beam
                self._beam_ends = self._clock + wind_up_ticks(beam, now.foe.spec) + beam.live_ticks
            return True
        return now.ep - now.me.spec.attack < weapon.cost

    def _best_combo(self, now: Situation, hands: Hands) -> Weapon | None:
        if abs(now.foe_x - now.x) < now.rules.hull.length / 2:
            return None  # The ships may flip at any moment, which would spoil the motion.
        best, most = None, 0.0
        # An armed motion keeps for a while, so it is judged from a little further along the course.
        at = hands.place_in(now.rules.motions.gap_ticks * FORETHOUGHT)
        for weapon in self._gunner.weapons:
            wait = self._entry_ticks[weapon.combo]
            if now.ep >= weapon.cost and now.ready_in(weapon.combo) <= wait:
                gain = self._gunner.gain(now, weapon, self._clock, at, wait)
                if gain > most:
                    best, most = weapon, gain
        return best
