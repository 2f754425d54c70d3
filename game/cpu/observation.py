"""All that the CPU learns about a match: what is on the screen, after a delay."""

from collections import deque

from msgspec import Struct
from msgspec.structs import replace

from game.cpu.levels import Level
from game.duel.arena import SUBUNITS
from game.duel.rules import HullRules, Rules, ShipSpec, WeaponKind
from game.duel.state import (
    BossStage,
    BossState,
    Manoeuvre,
    PlannedShot,
    Projectile,
    SatelliteState,
    Ship,
    State,
    Trail,
)
from game.duel.weapons import WEAPONS


class SeenBeam(Struct, frozen=True):
    """Ticks count from the observation."""

    combo: str
    live_in: int
    over_in: int
    spent: bool


class SeenShip(Struct, frozen=True):
    """A ship and its part of the HUD. `dx` and `dy` are its last tick's movement."""

    spec: ShipSpec
    hull: HullRules
    x: int
    y: int
    dx: int
    dy: int
    facing: int
    hp: int
    ep: int
    beam: SeenBeam | None
    manoeuvre: Manoeuvre | None
    satellite: SatelliteState | None
    trail: Trail | None


class SeenProjectile(Struct, frozen=True):
    """One of the opponent's projectiles, in arena units."""

    id: int
    kind: WeaponKind
    leg: str
    x: float
    y: float
    vx: float
    vy: float
    damage: int
    deflectable: bool
    is_shot: bool
    fuse: int


class SeenBoss(Struct, frozen=True):
    """What a boss's warnings show. They do not show its next pattern, or where it will fly."""

    stage: BossStage
    left: int
    """Ticks from the observation until the stage or the warning ends."""
    claim: str | None
    shots: list[tuple[int, PlannedShot]]
    """Each announced shot, after the ticks until it is fired."""
    columns: dict[int, int]
    """The x at which each torpedo will climb, by its id."""


class Observation(Struct, frozen=True):
    """A snapshot of what is visible. It shares nothing mutable with the state."""

    rules: Rules
    fighting: bool
    time_left: int
    me: SeenShip
    foe: SeenShip
    incoming: list[SeenProjectile]
    cooldowns: dict[str, int]
    freeze: int
    boss: SeenBoss | None


def observe(state: State, player: int) -> Observation:
    """What `player` can see: no dice, and nobody's buttons or half-entered motions."""
    rules = state.rules_for(player)
    incoming = [_see_projectile(each) for each in state.projectiles if each.owner != player]
    me, foe = (_see(state.ships[each], state.hull(each), rules) for each in (player, 1 - player))
    fighting, cooldowns = state.phase == "fight", state.cooldowns.copy()
    boss = _see_boss(state.boss, state.tick) if state.boss else None
    return Observation(rules, fighting, state.time_left, me, foe, incoming, cooldowns, state.freeze, boss)


def _see_boss(boss: BossState, tick: int) -> SeenBoss:
    shots = [(shot.due - tick, shot) for shot in boss.shots]
    left = 0 if boss.stage == "rest" else boss.length - boss.age
    return SeenBoss(boss.stage, left, boss.claim, shots, dict(boss.columns))


def _see_projectile(each: Projectile) -> SeenProjectile:
    x, y, vx, vy = each.x / SUBUNITS, each.y / SUBUNITS, each.vx / SUBUNITS, each.vy / SUBUNITS
    effect = each.damage, each.deflectable, WEAPONS[each.kind].is_shot(each)
    return SeenProjectile(each.id, each.kind, each.leg, x, y, vx, vy, *effect, each.fuse)


def _see(ship: Ship, hull: HullRules, rules: Rules) -> SeenShip:
    beam = None
    if ship.beam:
        live_in = ship.beam.wind_up - ship.beam.age
        beam = SeenBeam(ship.beam.combo, live_in, live_in + rules.beam.live_ticks, ship.beam.spent)
    manoeuvre = replace(ship.manoeuvre) if ship.manoeuvre else None
    satellite = replace(ship.satellite) if ship.satellite else None
    trail = replace(ship.trail) if ship.trail else None
    flight = ship.x, ship.y, ship.dx, ship.dy, ship.facing
    return SeenShip(ship.spec, hull, *flight, ship.hp, ship.ep, beam, manoeuvre, satellite, trail)


class DelayedObserver:
    """Observes every `glance_ticks`, and releases each observation after `delay_ticks`."""

    def __init__(self, level: Level, player: int) -> None:
        self._level, self._player = level, player
        self._clock = 0
        self._queue: deque[Observation | None] = deque([None] * level.delay_ticks)

    def watch(self, state: State) -> Observation | None:
        """Call once a tick. Returns the observation of `delay_ticks` ago, if one was made then."""
        due = self._clock % self._level.glance_ticks == 0
        self._clock += 1
        self._queue.append(observe(state, self._player) if due else None)
        return self._queue.popleft()
