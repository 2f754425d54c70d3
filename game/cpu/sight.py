"""All that the CPU ever learns about a match: what is on the screen, and late."""

from collections import deque

from msgspec import Struct

from game.cpu.levels import Level
from game.duel.arena import FINE
from game.duel.rules import Rules, ShipSpec
from game.duel.state import Leg, Ship, State


class SeenBeam(Struct, frozen=True):
    """A beam that can still hit or still holds its ship. Ticks count from the sight."""

    combo: str
    live_in: int
    over_in: int
    spent: bool


class SeenShip(Struct, frozen=True):
    """A ship and its part of the HUD. `dx` and `dy` are its last tick's movement."""

    spec: ShipSpec
    x: int
    y: int
    dx: int
    dy: int
    facing: int
    hp: int
    ep: int
    beam: SeenBeam | None


class SeenProjectile(Struct, frozen=True):
    """A shot or a torpedo of the opponent's, in arena units."""

    id: int
    leg: Leg
    x: float
    y: float
    vx: float
    vy: float
    damage: int
    deflectable: bool


class Sight(Struct, frozen=True):
    """One look at the screen. It shares nothing that changes with the state."""

    rules: Rules
    fighting: bool
    time_left: int
    me: SeenShip
    foe: SeenShip
    incoming: list[SeenProjectile]
    cooldowns: dict[str, int]


def look(state: State, player: int) -> Sight:
    """What `player` can see: no dice, and nobody's buttons or half-entered motions."""
    rules = state.rules
    incoming = [
        SeenProjectile(
            each.id,
            each.leg,
            each.x / FINE,
            each.y / FINE,
            each.vx / FINE,
            each.vy / FINE,
            each.damage,
            each.deflectable,
        )
        for each in state.projectiles
        if each.owner != player
    ]
    me, foe = _see(state.ships[player], rules), _see(state.ships[1 - player], rules)
    fighting = state.phase == "fight"
    return Sight(rules, fighting, state.time_left, me, foe, incoming, state.cooldowns.copy())


def _see(ship: Ship, rules: Rules) -> SeenShip:
    beam = None
    if ship.beam:
        live_in = ship.beam.wind_up - ship.beam.age
        beam = SeenBeam(ship.beam.combo, live_in, live_in + rules.beam.live_ticks, ship.beam.spent)
    return SeenShip(ship.spec, ship.x, ship.y, ship.dx, ship.dy, ship.facing, ship.hp, ship.ep, beam)


class Eyes:
    """Glances at the screen, and hands each sight over only when the level's delay has passed."""

    def __init__(self, level: Level, player: int) -> None:
        self._level, self._player = level, player
        self._clock = 0
        self._on_the_way: deque[Sight | None] = deque([None] * level.delay_ticks)

    def watch(self, state: State) -> Sight | None:
        """Call once a tick. The glance of `delay_ticks` ago, if there was one."""
        glancing = self._clock % self._level.glance_ticks == 0
        self._clock += 1
        self._on_the_way.append(look(state, self._player) if glancing else None)
        return self._on_the_way.popleft()
