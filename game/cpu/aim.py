"""The chance that each kind of weapon lands, worked out from the ruleset's numbers."""

from game.cpu.course import Point, clamp
from game.cpu.situation import Situation
from game.duel.arena import GROUND, velocity
from game.duel.dice import FACES
from game.duel.rules import Rules, ShipSpec, wind_up_ticks

FOE_REACTION = 13
"""Ticks that a good opponent takes to start a dodge."""
CARELESS = 0.1
"""The chance of landing a blow that the opponent had time to dodge."""
WANDER = 0.55
"""How far an opponent that changes course strays, as a share of how far it could."""
CARRY = 0.55
"""The share of its old heading that such an opponent still covers."""
TORPEDO_SLIP = 0.6
"""The chance that a torpedo loses for each half hull that its target can fly while it climbs."""
HABIT_TICKS = 24
"""Steadiness is the chance that the opponent keeps its heading for this long."""


class Habits:
    """Learns how steadily the opponent flies, by checking old predictions against new sights."""

    def __init__(self) -> None:
        self.steadiness = 0.4
        self._predicted: float | None = None
        self._due = 0

    def study(self, now: Situation, clock: int) -> None:
        if clock < self._due:
            return
        foe, arena = now.foe, now.rules.arena
        if self._predicted is not None:
            kept = abs(foe.y - self._predicted) <= now.rules.hull.height / 2
            self.steadiness += 0.06 * (kept - self.steadiness)
        self._predicted = clamp(foe.y + foe.dy * HABIT_TICKS, arena.bottom, arena.top)
        self._due = clock + HABIT_TICKS


def getting_through(target: ShipSpec, deflectable: bool = True) -> float:
    """The chance that a blow gets past the target's deflector."""
    return max(0, FACES - target.deflector) / FACES if deflectable else 1.0


def slope(degrees: float) -> float | None:
    """How far a shot climbs for each unit forward, or None if it does not go forward."""
    forward, up = velocity(100, degrees)
    return up / forward if forward > 0 else None


def point_blank(rules: Rules) -> float:
    """The distance between two ships' centres at which a shot hits as it leaves."""
    return rules.hull.nose + rules.hull.length / 2


def undodgeable_range(rules: Rules, target: ShipSpec) -> float:
    """The distance within which `target` cannot get out of a shot's way once it has seen it."""
    return point_blank(rules) + rules.shot.speed * (FOE_REACTION + rules.hull.height / 2 / target.movement)


def expected_hits(now: Situation, slopes: list[float], steadiness: float, at: Point, wait: int = 0) -> float:
    """How many of a spread of shots should land, if it is fired from `at`, `wait` ticks from now."""
    rules, foe = now.rules, now.foe
    gap = abs(now.foe_x + foe.dx * wait * CARRY - at[0])
    travel = max(0.0, gap - point_blank(rules))
    flight = travel / rules.shot.speed
    free = wait + flight - now.foe_held if now.foe_held else now.delay + wait + flight
    lapse = max(0.0, free) / HABIT_TICKS
    steady = steadiness / (steadiness + (1 - steadiness) * lapse * lapse)
    ahead = now.foe_height(wait + flight)
    middle = now.foe_y + (ahead - now.foe_y) * CARRY
    stray = max(1.0, foe.spec.movement * free * WANDER)
    half_height = rules.hull.height / 2 + rules.shot.radius
    beyond = max(0.0, gap - rules.hull.nose + rules.hull.length / 2)
    hits = 0.0
    for climb in slopes:
        near, far = at[1] + climb * travel, at[1] + climb * beyond
        low, high = min(near, far) - half_height, max(near, far) + half_height
        if low <= ahead <= high:
            hits += steady
        shared = min(high, middle + stray) - max(low, middle - stray)
        if shared > 0:
            hits += (1 - steady) * shared / (2 * stray)
    if free <= 0:
        return hits
    spare = (gap - undodgeable_range(rules, foe.spec)) / rules.shot.speed
    return hits * clamp(1 - spare / 8, CARELESS, 1)


def torpedo_chance(now: Situation, wait: int) -> float:
    """Torpedoes catch a ship that is held, or too low and slow to slip from above them."""
    rules, speed = now.rules, now.foe.spec.movement
    floor = GROUND + rules.torpedo.altitude
    launch = max(rules.arena.bottom, now.y - now.me.spec.movement * wait)
    journey = (launch - floor + abs(now.foe_x - now.x)) / rules.torpedo.speed
    if wait + journey + (now.foe_y - floor) / rules.torpedo.speed < now.foe_held:
        return 1.0
    height = min(rules.arena.top, now.foe_y + speed * max(0.0, journey - FOE_REACTION) / 2)
    slip = speed * (height - floor - rules.hull.height / 2) / rules.torpedo.speed
    return clamp(
        1.25 - TORPEDO_SLIP * slip / (rules.hull.length / 2 + rules.torpedo.radius + 1), CARELESS, 0.9
    )


def beam_escape(rules: Rules, gun: Point, facing: int, ship: Point, margin: float = 0) -> float:
    """The units that a ship must fly to be clear of a beam: over it, under it or behind its gun."""
    half = (rules.beam.height + rules.hull.height) / 2 + 1 + margin
    way = (ship[0] - gun[0]) * facing - rules.hull.nose + rules.hull.length / 2 + 1 + margin
    if gun[1] + half <= rules.arena.top:
        way = min(way, gun[1] + half - ship[1])
    if gun[1] - half >= rules.arena.bottom:
        way = min(way, ship[1] - gun[1] + half)
    return 0.0 if abs(ship[1] - gun[1]) >= half else max(0.0, way)


def beam_chance(now: Situation, wait: int) -> float:
    """A beam catches a ship that the floor or the ceiling leaves with the long way out."""
    rules, foe = now.rules, now.foe
    way = beam_escape(rules, (now.x, now.y), now.facing, (now.foe_x, now.foe_height(0)))
    if not way:
        return 0.0
    start = max(FOE_REACTION, now.foe_held - wait)
    late = start + way / foe.spec.movement - wind_up_ticks(rules.beam, foe.spec)
    return clamp(0.5 + late / 20, CARELESS, 0.95)
