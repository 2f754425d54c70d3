"""A CPU player."""

from collections.abc import Container
from random import Random

from game.cpu import dodging
from game.cpu.attacks import AttackChooser, ComboOption
from game.cpu.controller import Controller, motion_buttons
from game.cpu.estimate import Estimate, extrapolate
from game.cpu.geometry import Point, inside
from game.cpu.levels import Level
from game.cpu.observation import DelayedObserver, Observation
from game.cpu.positioning import Positioner
from game.cpu.tempers import temper_of, tempered
from game.cpu.weapons import TACTICS
from game.duel.buttons import IDLE, Buttons
from game.duel.state import State

DODGE_TICKS = 10
"""It keeps to a dodge for at least this long."""
RETRY_TICKS = 8
"""The wait after a motion that was not used. Without it the ship would jitter through motions."""
LOOKAHEAD = 0.5
"""A combo is valued from where the ship will be after this share of the time that a motion stays armed."""


class CpuPlayer:
    """Call `buttons` once before every step, in every phase. It can join a match at any point.

    It never fires the `unused` combos, which shows what they are worth.
    """

    def __init__(self, level: Level, player: int, seed: int, unused: Container[str] = ()) -> None:
        self._level, self._unused = level, unused
        self._observer = DelayedObserver(level, player)
        self._random = Random(f"pilot {seed} {player}")
        self._planner: _Planner | None = None

    def buttons(self, state: State) -> Buttons:
        seen = self._observer.watch(state)
        if seen and seen.fighting:
            if self._planner is None or not self._planner.is_for(seen):
                self._planner = _Planner(self._level, self._random, seen, self._unused)
            self._planner.think(seen)
        elif seen and self._planner:
            self._planner.end_round()
        return self._planner.press() if self._planner else IDLE


class _Planner:
    """Makes the decisions for one pair of ships. It is given observations, never the state."""

    def __init__(self, level: Level, random: Random, seen: Observation, unused: Container[str]) -> None:
        rules, temper = seen.rules, temper_of(seen.me.spec, level)
        level = tempered(level, temper)
        self._level, self._random, self._first = level, random, seen
        self._attacks = AttackChooser(level, rules, seen.me.spec, seen.foe.spec, unused, temper.favourite)
        self._positioner = Positioner(level, temper, random)
        self._detector = dodging.ThreatDetector(level.alertness, random)
        self._entry_ticks = {
            combo: len(motion_buttons(spec, 1, rules.motions, level.tap_ticks))
            for combo, spec in rules.combos.items()
        }
        self._controller: Controller | None = None
        self._wanted: Point = (0, 0)
        self._error = 0.0
        self._option: ComboOption | None = None
        """The combo that it is entering, or has armed."""
        self._clock = self._leg_ends = self._dodge_ends = self._rest_ends = self._lock_ends = 0
        self._steering = False
        """Whether the weapon that locks the ship lets it steer."""
        self._locking_weapon = TACTICS["beam"]
        self._special_seen = 0
        """When the observations begin to show the result of its last special."""

    def is_for(self, seen: Observation) -> bool:
        first = self._first
        return seen.rules is first.rules and seen.me.spec is first.me.spec and seen.foe.spec is first.foe.spec

    def end_round(self) -> None:
        self._controller = self._option = None
        self._leg_ends = self._dodge_ends = self._lock_ends = 0

    def press(self) -> Buttons:
        if self._controller is None:
            return IDLE
        self._clock += 1
        return self._controller.press(locked=self._clock <= self._lock_ends and not self._steering)

    def think(self, seen: Observation) -> None:
        if self._controller is None:
            self._controller = Controller(self._level, seen.rules)
            self._rest_ends = self._clock + int(self._random.random() * self._level.opening_ticks)
            self._attacks.flair = self._level.flair
        controller = self._controller
        now = extrapolate(seen, self._level, controller.pressed, controller.pending_cost(), self._error)
        controller.orient(now)
        self._attacks.foe_motion.update(now, self._clock)
        self._update_lock(now)
        if self._clock < self._lock_ends:
            self._steer_while_locked(now, controller)
            return
        threatened = self._navigate(now, controller)
        saving = self._update_combo(now, controller, threatened)
        if not saving and controller.loaded and self._attacks.wants_shot(now):
            controller.fire(now.me.spec.attack)

    def _update_lock(self, now: Estimate) -> None:
        me = now.me
        if me.beam:
            self._locking_weapon = TACTICS["beam"]
            self._lock_ends = self._clock + me.beam.over_in - now.delay - 1
        elif me.manoeuvre:
            self._locking_weapon = TACTICS[me.manoeuvre.kind]
            self._lock_ends = self._clock + now.schedule(me.manoeuvre).over - 1
        elif self._clock >= self._special_seen:
            self._lock_ends = 0  # It was refused or interrupted.

    def _steer_while_locked(self, now: Estimate, controller: Controller) -> None:
        goal = self._locking_weapon.steer(now)
        self._steering = goal is not None
        if goal:
            threats = self._detector.threats(now, shielded=True)
            controller.goal = dodging.safest(now, threats, inside(now.rules.arena, *goal), controller.goal)
            self._leg_ends = self._clock

    def _navigate(self, now: Estimate, controller: Controller) -> bool:
        """Set the goal, and return whether it is a dodge."""
        if self._clock >= self._leg_ends:
            self._wanted, ticks = self._positioner.next_leg(
                now, self._attacks.preferred, self._attacks.kept_range
            )
            self._leg_ends = self._clock + ticks
            self._error = self._level.aim_error * (2 * self._random.random() - 1)
        threats = self._detector.threats(now)
        evading = self._clock < self._dodge_ends
        goal = controller.goal if evading else self._wanted
        if threats:
            safer = dodging.safest(now, threats, goal, controller.goal)
            if safer != goal:
                if safer != controller.goal:
                    self._dodge_ends = self._leg_ends = self._clock + DODGE_TICKS
                goal, evading = safer, True
        controller.goal = goal
        return evading

    def _update_combo(self, now: Estimate, controller: Controller, threatened: bool) -> bool:
        """Choose, enter and fire combos. True while the energy is reserved for one."""
        option = self._option
        if option is None:
            resting = self._clock < self._rest_ends
            if resting or not (option := self._best_combo(now, controller, threatened)):
                return False
            self._option = option
            controller.enter(option.spec)
            self._wanted, self._leg_ends = controller.goal, self._clock + controller.entering
        elif controller.entering:
            if threatened and not option.tactics.defensive and controller.entering > self._level.glance_ticks:
                controller.abandon()
                self._option = None
        elif controller.armed() != option.combo:
            self._option, self._rest_ends = None, self._clock + RETRY_TICKS
        elif self._attacks.wants_combo(now, option, self._clock):
            controller.special(option.cost)
            self._option, option.last_used = None, self._clock
            self._attacks.flair = 0.0
            self._special_seen = self._clock + now.delay + 1
            self._rest_ends = self._special_seen + self._level.combo_rest_ticks
            self._lock_ends = self._clock + option.tactics.lock_ticks(now)
            self._locking_weapon, self._steering = option.tactics, False
            return True
        return now.ep - now.me.spec.attack < option.cost

    def _best_combo(self, now: Estimate, controller: Controller, threatened: bool) -> ComboOption | None:
        if abs(now.foe_x - now.x) < now.rules.hull.length / 2:
            return None  # The ships may flip at any moment, which would spoil the motion.
        best, most = None, 0.0
        at = controller.position_in(now.rules.motions.gap_ticks * LOOKAHEAD)
        for option in self._attacks.options:
            if threatened and not option.tactics.defensive:
                continue
            wait = self._entry_ticks[option.combo]
            if now.ep >= option.cost and now.ready_in(option.combo) <= wait:
                gain = self._attacks.gain(now, option, self._clock, at, wait)
                if gain > most:
                    best, most = option, gain
        return best
