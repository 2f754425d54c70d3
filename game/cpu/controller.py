"""Turns the CPU's decisions into buttons, and remembers those that it pressed recently."""

from collections import deque

from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, clamp, inside, toward
from game.cpu.levels import Level
from game.duel.buttons import DOWN, FIRE, IDLE, LEFT, RIGHT, SPECIAL, UP, Buttons, button_for
from game.duel.motions import PRESSES, MotionReader
from game.duel.rules import ComboSpec, MotionRules, Rules

HORIZONTAL, VERTICAL = LEFT | RIGHT, UP | DOWN


def motion_buttons(spec: ComboSpec, facing: int, timing: MotionRules, tap_ticks: int) -> list[Buttons]:
    """The combo's motion, tick by tick. It opens with a release, so that its first press is a new one."""
    script = [IDLE]
    for name in spec.motion:
        direction, long = PRESSES[name]
        button = button_for(direction, facing)
        if button == script[-1]:
            script += [IDLE] * min(tap_ticks - 1, timing.gap_ticks)
        script += [button] * (timing.long_ticks + 1 if long else min(tap_ticks, timing.long_ticks - 1))
    return script


class Controller:
    """One is made for each round."""

    def __init__(self, level: Level, rules: Rules) -> None:
        self._level, self._rules = level, rules
        self.pressed: deque[Buttons] = deque([IDLE] * level.delay_ticks, level.delay_ticks)
        """The buttons whose effect no observation shows yet."""
        self.goal: Point = (0, 0)
        self._clock = self._reloaded_at = 0
        self._payments: deque[tuple[int, int]] = deque()
        self._reader = MotionReader()
        self._script: deque[Buttons] = deque()
        self._scripted_axes = self._trigger = IDLE
        self._x = self._y = 0.0
        self._speed = self._facing = 1

    @property
    def entering(self) -> int:
        """Ticks left of the motion that it is entering."""
        return len(self._script)

    @property
    def loaded(self) -> bool:
        return self._clock >= self._reloaded_at

    def pending_cost(self) -> int:
        while self._payments and self._payments[0][0] < self._clock - self._level.delay_ticks:
            self._payments.popleft()
        return sum(paid for _, paid in self._payments) if self._payments else 0

    def orient(self, now: Estimate) -> None:
        if now.facing != self._facing and self._scripted_axes & HORIZONTAL:
            self.abandon()  # Forward and back have swapped.
        self._x, self._y, self._speed, self._facing = now.x, now.y, now.me.spec.movement, now.facing

    def position_in(self, ticks: float) -> Point:
        reach = self._speed * ticks
        return toward(self._x, self.goal[0], reach), toward(self._y, self.goal[1], reach)

    def enter(self, spec: ComboSpec) -> None:
        """Begin a motion. An axis that it does not use goes on steering."""
        self._script = deque(motion_buttons(spec, self._facing, self._rules.motions, self._level.tap_ticks))
        self._scripted_axes = IDLE
        for axis in (HORIZONTAL, VERTICAL):
            if any(held & axis for held in self._script):
                self._scripted_axes |= axis
        # A long press moves the ship far, so dodging must treat where it ends as the goal.
        x, y = self.goal
        count = self._script.count
        if abs(across := count(RIGHT) - count(LEFT)) >= self._rules.motions.long_ticks:
            x = self._x + across * self._speed
        if abs(up := count(UP) - count(DOWN)) >= self._rules.motions.long_ticks:
            y = self._y + up * self._speed
        self.goal = inside(self._rules.arena, x, y)

    def abandon(self) -> None:
        self._script.clear()

    def armed(self) -> str | None:
        """The combo that special would fire on this tick, going by its own presses."""
        motion = self._reader.armed(self._rules, self._clock + 1)
        if motion is None:
            return None
        last = motion.presses[-1]
        turning_long = last.held and last.length + 1 == self._rules.motions.long_ticks
        return None if turning_long else motion.combo

    def fire(self, cost: int) -> None:
        self._trigger |= FIRE
        self._reloaded_at = self._clock + self._rules.shot.interval_ticks + self._level.fire_rest_ticks
        self._payments.append((self._clock, cost))

    def special(self, cost: int) -> None:
        if motion := self._reader.armed(self._rules, self._clock + 1):
            for press in motion.presses:
                press.used = True
        self._trigger |= SPECIAL
        self._payments.append((self._clock, cost))

    def press(self, locked: bool = False) -> Buttons:
        """This tick's buttons. A `locked` ship does not steer."""
        held = IDLE if locked else self._steer()
        if self._script:
            held = held & ~self._scripted_axes | self._script.popleft()
        if self._trigger & SPECIAL:
            held &= self.pressed[-1]  # A new press could turn the motion into another, or cancel it.
        arena, speed = self._rules.arena, self._speed
        if held & HORIZONTAL:
            self._x = clamp(self._x + (speed if held & RIGHT else -speed), arena.left, arena.right)
        if held & VERTICAL:
            self._y = clamp(self._y + (speed if held & UP else -speed), arena.bottom, arena.top)
        self._clock += 1
        self._reader.record(held, self._facing, self._clock, self._rules.motions)
        self.pressed.append(held)
        held, self._trigger = held | self._trigger, IDLE
        return held

    def _steer(self) -> Buttons:
        dx, dy, near = self.goal[0] - self._x, self.goal[1] - self._y, self._speed / 2
        across = RIGHT if dx > near else LEFT if dx < -near else IDLE
        return across | (UP if dy > near else DOWN if dy < -near else IDLE)
