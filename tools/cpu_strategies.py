"""One-idea opponents for the benchmark. They have the top level's eyes, hands and dodging."""

from random import Random

from msgspec.structs import replace

from game.cpu import aim, danger
from game.cpu.course import Point, inside
from game.cpu.hands import Hands
from game.cpu.levels import Level
from game.cpu.sight import Eyes
from game.cpu.situation import Situation, reckon
from game.duel.buttons import DOWN, FIRE, IDLE, UP, Buttons
from game.duel.rules import cost
from game.duel.state import State

HOVER_HEIGHT = 110
CORNERED = 140
BEGINNER_DELAY = 30
BEGINNER_GLANCE = 20


class Strategy:
    """Flies to `place`, dodging on the way, and calls `attack` at each glance."""

    def __init__(self, level: Level, player: int, seed: int) -> None:
        self._level, self._eyes = level, Eyes(level, player)
        self._lookout = danger.Lookout(level.alertness, Random(seed))
        self._hands: Hands | None = None
        self._firing = self._frozen = False

    def place(self, now: Situation) -> Point:
        raise NotImplementedError

    def attack(self, now: Situation, hands: Hands) -> bool:
        """Whether to hold fire."""
        raise NotImplementedError

    def buttons(self, state: State) -> Buttons:
        sight = self._eyes.watch(state)
        if sight and not sight.fighting:
            self._hands = None
        elif sight:
            hands = self._hands = self._hands or Hands(self._level, sight.rules)
            now = reckon(sight, self._level, hands.pressed, hands.unseen_spending(), 0.0)
            hands.orient(now)
            wish = inside(now.rules.arena, *self.place(now))
            hands.goal = danger.safest(now, self._lookout.threats(now), wish, hands.goal)
            self._firing, self._frozen = self.attack(now, hands), now.me.beam is not None
        if self._hands is None:
            return IDLE
        return self._hands.press(self._frozen) | (FIRE if self._firing else IDLE)


class LineUp(Strategy):
    """Holds fire and follows the opponent's height, from where it is."""

    def place(self, now: Situation) -> Point:
        return now.x, now.foe_height(0)

    def attack(self, now: Situation, hands: Hands) -> bool:
        return True


class Charge(LineUp):
    """The same, from point-blank range."""

    def place(self, now: Situation) -> Point:
        return now.foe_x - now.facing * aim.point_blank(now.rules), now.foe_height(0)


class OneCombo(Strategy):
    """Fires one combo whenever its slot and the energy are there."""

    def combo(self) -> str:
        raise NotImplementedError

    def attack(self, now: Situation, hands: Hands) -> bool:
        spec = now.rules.combos[self.combo()]
        price = cost(spec, now.me.spec)
        if now.ep >= price and not now.ready_in(self.combo()) and not hands.entering:
            if hands.armed() == self.combo():
                hands.special(price)
            else:
                hands.enter(spec)
        return False


class LaserOnly(OneCombo):
    """From afar, with the opponent in the middle of the band."""

    def combo(self) -> str:
        return "laser"

    def place(self, now: Situation) -> Point:
        x, y = _far_away(now)
        return x, y if now.ready_in("laser") > 60 else now.foe_height(0)


class TorpedoesOnly(OneCombo):
    """From out of the line of fire."""

    def combo(self) -> str:
        return "torpedoes"

    def place(self, now: Situation) -> Point:
        return _far_away(now)


class LeadAndRun(Charge):
    """Closes in and fires aimed shots until it leads, then keeps as far away as it can."""

    def place(self, now: Situation) -> Point:
        return self.refuge(now) if _leads(now) else super().place(now)

    def refuge(self, now: Situation) -> Point:
        return _far_away(now)

    def attack(self, now: Situation, hands: Hands) -> bool:
        return abs(now.foe_height(0) - now.y) <= now.rules.hull.height


class LeadAndHover(LeadAndRun):
    """Once it leads, it stays over the opponent, where no gun points; or under it, at the ceiling."""

    def refuge(self, now: Situation) -> Point:
        above = now.foe_y + HOVER_HEIGHT / 2 <= now.rules.arena.top
        return now.foe_x, now.foe_y + (HOVER_HEIGHT if above else -HOVER_HEIGHT)


class Beginner:
    """A stand-in for a first match: half a second late, with no dodges or combos, and a loose aim."""

    def __init__(self, level: Level, player: int, seed: int) -> None:
        self._eyes = Eyes(replace(level, delay_ticks=BEGINNER_DELAY, glance_ticks=BEGINNER_GLANCE), player)
        self._random = Random(seed)
        self._held, self._steps, self._firing = IDLE, 0, False

    def buttons(self, state: State) -> Buttons:
        if sight := self._eyes.watch(state):
            me, foe = sight.me, sight.foe
            rise = foe.y - me.y + self._random.randint(-20, 20)
            self._held, self._steps = UP if rise > 0 else DOWN, abs(rise) // me.spec.movement // 2
            self._firing = abs(rise) < 60
        self._steps -= 1
        return (self._held if self._steps >= 0 else IDLE) | (FIRE if self._firing else IDLE)


def _leads(now: Situation) -> bool:
    return now.me.hp * now.foe.spec.hp > now.foe.hp * now.me.spec.hp


def _far_away(now: Situation) -> Point:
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
