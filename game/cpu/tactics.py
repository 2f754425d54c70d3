"""Where to fly: in while there is energy to spend, out while it comes back, and seldom in a straight line."""

from random import Random

from game.cpu import aim
from game.cpu.course import Point, inside
from game.cpu.gunnery import Weapon
from game.cpu.levels import Level
from game.cpu.situation import Situation
from game.duel.rules import cost

CHARGED = 0.8
"""The share of its EP with which it starts an attack."""
POUNCE_TICKS = 55
"""It closes in for its favourite combo when the slot is this near to ready."""
CLOSE = 1.8
"""The range against a faster ship, in point-blank distances."""
STAND_OFF = 0.65
"""The range against a slower ship, as a share of the range at which that ship could dodge."""
SAFE = 1.5
"""The range for recharging, as a multiple of the range at which it can dodge."""
WEAVE_TICKS = 16
"""About how long it flies on past the opponent's line of fire."""
LEAD_TICKS = 12
"""It makes for the height that the opponent will have reached in this long."""
CLEARANCE = 0.48
"""How far from the line of fire it recharges, as a share of the arena's height."""
FLOOR = 0.1
"""The share of that height which it keeps above the floor."""
WARY_FLOOR = 0.45
"""The same, while the opponent dives with torpedoes to hand."""
SPENT = 0.35
"""An attack ends when it has less than a shot's EP over this share."""
PATIENCE_TICKS = 260
"""Where energy comes back slowly, neither of those marks keeps it out of the fight for longer."""
LINGER = 0.4
"""The share of a leg for which it stays at a height that it has reached during an attack."""
SHORTEST_MOVE = 5
"""In ticks. A shorter one would look like a twitch."""
DARING_TICKS = 50
"""With less of a beam's wind-up left than this, it does not go back into the band."""
LAST_CALL = 600
"""With this many ticks left, a ship that is behind attacks with whatever it has."""


class Tactician:
    """Chooses each leg of the flight."""

    def __init__(self, level: Level, random: Random) -> None:
        self._level, self._random = level, random
        self._attacking = False

    def next_leg(self, now: Situation, favourite: Weapon | None) -> tuple[Point, int]:
        """A point to make for, and the ticks until it thinks again."""
        spec = now.me.spec
        pouncing = bool(
            favourite
            and favourite.spec.weapon == "shots"
            and now.ep >= favourite.cost
            and now.ready_in(favourite.combo) < POUNCE_TICKS
        )
        spent, charged = _energy_marks(now)
        if pouncing or now.ep >= charged or _is_losing_on_time(now):
            self._attacking = True
        elif now.foe_held:
            self._attacking = now.ep >= spec.attack
        elif now.ep < spent:
            self._attacking = False
        if self._attacking and self._random.random() < self._level.aggression:
            x, y = self._attack(now, pouncing)
        else:
            x, y = self._recharge(now)
        if self._random.random() >= self._level.caution:
            y = now.foe_height(0)
        x, y = inside(now.rules.arena, x, max(y, self._lowest(now)))
        if _is_clear_of_coming_beam(now):
            x, y = now.x if (now.x - now.foe.x) * now.foe.facing < 0 else x, now.y
        twitch = SHORTEST_MOVE * spec.movement
        if abs(x - now.x) < twitch:
            x = now.x
        if abs(y - now.y) < min(twitch, now.rules.hull.height / 3):
            y = now.y
        ticks = self._level.leg_ticks * self._between(0.6, 1.4)
        if self._attacking and y != now.y:
            ticks = min(ticks, abs(y - now.y) / spec.movement + LINGER * self._level.leg_ticks)
        return (x, y), int(max(ticks, 2 * SHORTEST_MOVE))

    def _lowest(self, now: Situation) -> float:
        """It keeps off the floor, where torpedoes give no warning, unless that is where its prey is."""
        arena = now.rules.arena
        if now.foe.dy < 0 and _foe_has_torpedoes(now):
            return arena.bottom + self._level.caution * WARY_FLOOR * (arena.top - arena.bottom)
        floor = arena.bottom + FLOOR * (arena.top - arena.bottom)
        return min(floor, now.foe_y) if self._attacking else floor

    def _attack(self, now: Situation, pouncing: bool) -> Point:
        rules, me, foe = now.rules, now.me.spec, now.foe.spec
        reach = aim.point_blank(rules)
        if not (pouncing or now.foe_held):
            slower = foe.movement < me.movement
            reach = aim.undodgeable_range(rules, foe) * STAND_OFF if slower else reach * CLOSE
        x = now.foe_x - now.facing * reach * self._between(0.7, 1.2)
        line = now.foe_height(LEAD_TICKS)
        if now.foe_held or now.foe.ep < foe.attack:
            return x, line
        past = me.movement * WEAVE_TICKS * self._between(0.5, 1.5)
        past *= self._side(now, line)
        cornered = not rules.arena.bottom <= line - past <= rules.arena.top
        if cornered and abs(now.y - line) < 2 * rules.hull.height:
            return x, line + past  # No room to cross: it must not come to rest in the line of fire.
        return x, line - past

    def _recharge(self, now: Situation) -> Point:
        arena, me = now.rules.arena, now.me.spec
        reach = aim.undodgeable_range(now.rules, me) * SAFE
        x = now.foe_x - now.facing * reach * self._between(0.8, 1.2)
        room = now.foe_x - arena.left if now.facing > 0 else arena.right - now.foe_x
        if room < 2 * aim.point_blank(now.rules):
            x = now.foe_x + now.facing * reach  # Cornered: the way out is through the opponent.
        line = now.foe_height(0)
        clearance = (arena.top - arena.bottom) * CLEARANCE * self._between(0.6, 1.4)
        side = self._side(now, line)
        if not arena.bottom <= line + side * clearance <= arena.top:
            side = -side
        return x, line + side * clearance

    def _side(self, now: Situation, line: float) -> int:
        """1 if it is above the line, and -1 if below."""
        above = self._random.random() < 0.5 if now.y == line else now.y > line
        return 1 if above else -1

    def _between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()


def _energy_marks(now: Situation) -> tuple[float, float]:
    """The EP below which an attack ends, and the EP at which the next begins."""
    spec, worth_the_wait = now.me.spec, PATIENCE_TICKS / now.rules.energy.recharge_ticks
    spent = spec.attack + min(SPENT * spec.ep, worth_the_wait)
    return spent, min(CHARGED * spec.ep, spent + worth_the_wait)


def _is_losing_on_time(now: Situation) -> bool:
    return now.sight.time_left < LAST_CALL and now.me.hp * now.foe.spec.hp <= now.foe.hp * now.me.spec.hp


def _foe_has_torpedoes(now: Situation) -> bool:
    return any(
        spec.weapon == "torpedoes"
        and now.ready_in(combo) < POUNCE_TICKS
        and now.foe.ep >= cost(spec, now.foe.spec)
        for combo, spec in now.rules.combos.items()
    )


def _is_clear_of_coming_beam(now: Situation) -> bool:
    foe = now.foe
    if not (foe.beam and now.foe_held) or foe.beam.spent or foe.beam.live_in - now.delay > DARING_TICKS:
        return False
    return not aim.beam_escape(now.rules, (foe.x, foe.y), foe.facing, (now.x, now.y))
