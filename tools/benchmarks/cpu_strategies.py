"""Scripted opponents for the benchmark. Most observe, steer and dodge as the top level does."""

from random import Random

from msgspec.structs import replace

from game.cpu import aim, dodging
from game.cpu.controller import Controller
from game.cpu.estimate import Estimate, extrapolate
from game.cpu.geometry import Point, inside
from game.cpu.levels import Level
from game.cpu.observation import DelayedObserver
from game.duel.buttons import DOWN, FIRE, IDLE, UP, Buttons
from game.duel.rules import cost
from game.duel.state import State

HOVER_HEIGHT = 110
CORNERED = 140
WEAVE = 45
STRIKING_RANGE = 100
BEGINNER_DELAY = 30
BEGINNER_GLANCE = 20


class Strategy:
    """Flies to `place`, dodging on the way, and calls `attack` at each glance."""

    def __init__(self, level: Level, player: int, seed: int) -> None:
        self._level, self._observer = level, DelayedObserver(level, player)
        self._detector = dodging.ThreatDetector(level.alertness, Random(seed))
        self._controller: Controller | None = None
        self._firing = self._frozen = False

    def place(self, now: Estimate) -> Point:
        raise NotImplementedError

    def attack(self, now: Estimate, controller: Controller) -> bool:
        """Whether to hold fire."""
        raise NotImplementedError

    def buttons(self, state: State) -> Buttons:
        seen = self._observer.watch(state)
        if seen and not seen.fighting:
            self._controller = None
        elif seen:
            controller = self._controller = self._controller or Controller(self._level, seen.rules)
            now = extrapolate(seen, self._level, controller.pressed, controller.pending_cost(), 0.0)
            controller.orient(now)
            wanted = inside(now.rules.arena, *self.place(now))
            controller.goal = dodging.safest(now, self._detector.threats(now), wanted, controller.goal)
            self._firing, self._frozen = self.attack(now, controller), now.me.beam is not None
        if self._controller is None:
            return IDLE
        return self._controller.press(self._frozen) | (FIRE if self._firing else IDLE)


class LineUp(Strategy):
    """Holds fire and follows the opponent's height, from where it is."""

    def place(self, now: Estimate) -> Point:
        return now.x, now.foe_height(0)

    def attack(self, now: Estimate, controller: Controller) -> bool:
        return True


class Charge(LineUp):
    """The same, from point-blank range."""

    def place(self, now: Estimate) -> Point:
        return now.foe_x - now.facing * aim.point_blank(now.rules), now.foe_height(0)


class SlowCharge(Charge):
    """The same, a third of a second late, and blind to half of the attacks."""

    def __init__(self, level: Level, player: int, seed: int) -> None:
        super().__init__(
            replace(level, delay_ticks=20, glance_ticks=8, alertness=0.5, foresight=0.3), player, seed
        )


class OneCombo(Strategy):
    """Fires one combo whenever its slot and the energy are there."""

    def combo(self) -> str:
        raise NotImplementedError

    def attack(self, now: Estimate, controller: Controller) -> bool:
        spec = now.rules.combos[self.combo()]
        price = cost(spec, now.me.spec)
        if now.ep >= price and not now.ready_in(self.combo()) and not controller.entering:
            if controller.armed() == self.combo():
                controller.special(price)
            else:
                controller.enter(spec)
        return False


class LaserOnly(OneCombo):
    """From afar, with the opponent in the middle of the band."""

    def combo(self) -> str:
        return "laser"

    def place(self, now: Estimate) -> Point:
        x, y = _far_away(now)
        return x, y if now.ready_in("laser") > 60 else now.foe_height(0)


class TorpedoesOnly(OneCombo):
    """From out of the line of fire."""

    def combo(self) -> str:
        return "torpedoes"

    def place(self, now: Estimate) -> Point:
        return _far_away(now)


class LeadAndRun(Charge):
    """Closes in and fires aimed shots until it leads, then keeps as far away as it can."""

    def place(self, now: Estimate) -> Point:
        return self.refuge(now) if _leads(now) else super().place(now)

    def refuge(self, now: Estimate) -> Point:
        return _far_away(now)

    def attack(self, now: Estimate, controller: Controller) -> bool:
        return abs(now.foe_height(0) - now.y) <= now.rules.hull.height


class LeadAndHover(LeadAndRun):
    """Once it leads, it stays over the opponent, where no gun points; or under it, at the ceiling."""

    def refuge(self, now: Estimate) -> Point:
        above = now.foe_y + HOVER_HEIGHT / 2 <= now.rules.arena.top
        return now.foe_x, now.foe_y + (HOVER_HEIGHT if above else -HOVER_HEIGHT)


class HitAndRun(OneCombo):
    """Recharges far away, then crosses the opponent's line at close range with fans and aimed shots."""

    _attacking, _side = False, 1

    def combo(self) -> str:
        return "fan"

    def place(self, now: Estimate) -> Point:
        spec = now.me.spec
        self._attacking = now.ep >= (spec.attack if self._attacking else spec.ep * 3 // 4)
        if not self._attacking:
            return _far_away(now)
        line, arena = now.foe_height(0), now.rules.arena
        if (now.y - line) * self._side >= WEAVE or now.y == (arena.top if self._side > 0 else arena.bottom):
            self._side = -self._side
        return now.foe_x - now.facing * STRIKING_RANGE, line + self._side * 2 * WEAVE

    def attack(self, now: Estimate, controller: Controller) -> bool:
        if not self._attacking or abs(now.foe_x - now.x) > 1.5 * STRIKING_RANGE:
            return False
        super().attack(now, controller)
        return not controller.entering and abs(now.foe_height(0) - now.y) <= now.rules.hull.height


class Beginner:
    """A stand-in for a first match: half a second late, with no dodges or combos, and a loose aim."""

    def __init__(self, level: Level, player: int, seed: int) -> None:
        self._observer = DelayedObserver(
            replace(level, delay_ticks=BEGINNER_DELAY, glance_ticks=BEGINNER_GLANCE), player
        )
        self._random = Random(seed)
        self._held, self._steps, self._firing = IDLE, 0, False

    def buttons(self, state: State) -> Buttons:
        if seen := self._observer.watch(state):
            me, foe = seen.me, seen.foe
            rise = foe.y - me.y + self._random.randint(-20, 20)
            self._held, self._steps = UP if rise > 0 else DOWN, abs(rise) // me.spec.movement // 2
            self._firing = abs(rise) < 60
        self._steps -= 1
        return (self._held if self._steps >= 0 else IDLE) | (FIRE if self._firing else IDLE)


def _leads(now: Estimate) -> bool:
    return now.me.hp * now.foe.spec.hp > now.foe.hp * now.me.spec.hp


def _far_away(now: Estimate) -> Point:
    """The far wall and the far height. When cornered, it crosses over."""
    arena = now.rules.arena
    behind, ahead = (arena.left, arena.right) if now.facing > 0 else (arena.right, arena.left)
    x = ahead if abs(now.foe_x - behind) < CORNERED else behind
    middle = (arena.bottom + arena.top) / 2
    return x, arena.top if now.foe_y < middle + 40 else middle - 60


STRATEGIES: dict[str, type[Strategy]] = {
    "hold fire and line up": LineUp,
    "hold fire and charge": Charge,
    "laser only": LaserOnly,
    "torpedoes only": TorpedoesOnly,
    "lead, then run": LeadAndRun,
    "lead, then hover": LeadAndHover,
}

RIVALS_OPPONENTS: dict[str, type[Strategy | Beginner]] = {
    "beginner": Beginner,
    "slow charger": SlowCharge,
    "hit and run": HitAndRun,
}
"""From the weakest up. Each is made with the top level."""
