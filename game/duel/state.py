"""Everything that changes during a match."""

import zlib
from typing import Literal

from msgspec import Struct, json
from msgspec.structs import astuple, replace

from game.duel.buttons import Buttons
from game.duel.events import RoundOver
from game.duel.motions import MotionReader
from game.duel.rules import BossRules, Gun, HullRules, Rules, Setup, ShipSpec, WeaponKind, damage

Phase = Literal["countdown", "fight", "aftermath", "over"]
ManoeuvreStage = Literal["wind-up", "active", "recovery"]
BossStage = Literal["rest", "claim", "attack", "stagger", "break"]
Pair = tuple[int, int]


class Projectile(Struct):
    """Its position and velocity are in subunits."""

    id: int
    owner: int
    kind: WeaponKind
    x: int
    y: int
    vx: int
    vy: int
    damage: int
    deflectable: bool
    combo: str | None
    leg: str
    """The current part of its flight, for a weapon whose flight has several."""
    age: int = 0
    """Ticks since it was made. It first moves at 1."""
    fuse: int = 0
    """Ticks until a shell that has stopped bursts."""


class BeamState(Struct):
    """A beam from its ship's nose to the screen's edge, centred on the ship's height."""

    combo: str
    wind_up: int
    age: int = 0
    spent: bool = False

    @property
    def live(self) -> bool:
        return self.age >= self.wind_up


class Manoeuvre(Struct):
    """A charge, guard or dash in progress."""

    kind: WeaponKind
    combo: str
    stage: ManoeuvreStage
    left: int
    """Ticks until the next stage."""
    hits: int = 0
    """How many it has landed or sent back."""
    end_x: int = 0
    """Where a dash stops."""


class SatelliteState(Struct):
    combo: str
    x: int
    y: int
    shots_left: int
    wait: int
    """Ticks until its next shot."""
    aim: Pair | None = None
    """That shot's velocity in subunits, once its direction is fixed."""


class Trail(Struct):
    """The line that a dash has flown."""

    combo: str
    start_x: int
    end_x: int
    y: int
    age: int = 0
    """Ticks since it last grew."""


class Ship(Struct):
    """One player's ship. `x` and `y` are its centre in whole units; `facing` is 1 (right) or -1."""

    spec: ShipSpec
    x: int
    y: int
    facing: int
    hp: int
    ep: int
    die: int
    reader: MotionReader
    dx: int = 0
    dy: int = 0
    """How far it moved on the last tick."""
    buttons: Buttons = 0
    energy_clock: int = 0
    reload: int = 0
    """Ticks until it can fire again."""
    ram_wait: int = 0
    special_wait: int = 0
    """Ticks for which a press of special stays buffered, waiting for a motion."""
    beam: BeamState | None = None
    launches: tuple[tuple[int, str], ...] = ()
    """The tick and combo of each torpedo that is waiting to be launched."""
    manoeuvre: Manoeuvre | None = None
    satellite: SatelliteState | None = None
    trail: Trail | None = None

    @property
    def locked(self) -> bool:
        """Whether one of its own weapons keeps it from turning, firing and flying freely."""
        return self.beam is not None or self.manoeuvre is not None

    def is_active(self, kind: WeaponKind) -> bool:
        """Whether it is in the active stage of this manoeuvre."""
        return self.manoeuvre is not None and (self.manoeuvre.kind, self.manoeuvre.stage) == (kind, "active")

    def copy(self) -> "Ship":
        ship = replace(self)
        ship.reader = self.reader.copy()
        if self.beam:
            ship.beam = replace(self.beam)
        if self.manoeuvre:
            ship.manoeuvre = replace(self.manoeuvre)
        if self.satellite:
            ship.satellite = replace(self.satellite)
        if self.trail:
            ship.trail = replace(self.trail)
        return ship


class PlannedShot(Struct, frozen=True):
    """A shot or torpedo that a boss has announced. Its place is in units and its velocity in subunits."""

    due: int
    """The `State.tick` on which it is fired."""
    gun: Gun | None
    """None for a wall's."""
    x: int
    y: int
    vx: int
    vy: int
    column: int | None = None
    """The x at which a torpedo will climb."""


class BossState(Struct):
    """What a boss has besides its `Ship`."""

    goal_y: int
    stage: BossStage
    length: int
    """Of the stage, in ticks. For an attack it is that of the present volley's warning."""
    age: int = 0
    """Ticks since the stage or the volley began."""
    phase: int = 0
    turn: int = 0
    """How far it is through the phase's patterns."""
    pattern: str = ""
    """The one that it is claiming a slot for, or attacking with."""
    claim: str | None = None
    """The combo whose slot it takes when the stage ends."""
    volley: int = 0
    shots: tuple[PlannedShot, ...] = ()
    gap: Pair | None = None
    """A place that the present volley leaves clear, and that the player can reach during the warning."""
    last_gap: Pair | None = None
    """That of the volley before, if it was of the same pattern."""
    wait: int = 0
    """For this much of the warning, earlier shots have yet to pass the way to the gap."""
    columns: tuple[Pair, ...] = ()
    """The id of each torpedo that has yet to climb, and the x at which it will."""
    grace: int = 0
    """Ticks for which the player cannot be hurt again."""

    def begin(self, stage: BossStage, length: int) -> None:
        self.stage, self.length, self.age = stage, length, 0
        self.claim, self.shots, self.gap = None, (), None


class State(Struct):
    """A match at the end of a tick."""

    setup: Setup
    ships: tuple[Ship, Ship]
    projectiles: list[Projectile] = []
    cooldowns: dict[str, int] = {}
    """Ticks until each combo's shared slot is ready."""
    taken_by: dict[str, tuple[int, ...]] = {}
    """Who last used each slot: both players, if they did so on the same tick."""
    phase: Phase = "fight"
    wait: int = 0
    """Ticks left of the countdown or the aftermath."""
    tick: int = 0
    """Ticks fought in this match, countdowns and aftermaths left out."""
    time_left: int = 0
    results: tuple[RoundOver, ...] = ()
    """How each finished round ended."""
    round: int = 1
    next_id: int = 1
    freeze: int = 0
    """Ticks left of a hit freeze."""
    weapons_used: tuple[WeaponKind, ...] = ()
    """The weapons that combos have fired in this round, in the order of `WEAPON_KINDS`."""
    boss: BossState | None = None

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def boss_rules(self) -> BossRules:
        assert self.setup.boss, "this match has no boss"
        return self.setup.boss

    def hull(self, player: int) -> HullRules:
        return self.setup.hulls[player]

    def rules_for(self, player: int) -> Rules:
        """`rules` with this player's long-press threshold."""
        return self.setup.player_rules[player]

    @property
    def wins(self) -> tuple[int, int]:
        winners = [result.winner for result in self.results]
        return winners.count(0), winners.count(1)

    @property
    def leader(self) -> int | None:
        """The player with more rounds won: once the match is over, its winner."""
        return player_with_more(*self.wins)

    def add_projectile(
        self, kind: WeaponKind, owner: int, combo: str | None, at: Pair, velocity: Pair, leg: str = ""
    ) -> Projectile:
        ship, spec = self.ships[owner].spec, self.rules.combos[combo] if combo else None
        power = (damage(spec, ship), spec.deflectable) if spec else (ship.attack, True)
        self.projectiles.append(Projectile(self.next_id, owner, kind, *at, *velocity, *power, combo, leg))
        self.next_id += 1
        return self.projectiles[-1]

    def copy(self) -> "State":
        state = replace(self)
        state.ships = (self.ships[0].copy(), self.ships[1].copy())
        state.projectiles = [replace(projectile) for projectile in self.projectiles]
        state.cooldowns = self.cooldowns.copy()
        state.taken_by = self.taken_by.copy()
        if self.boss:
            state.boss = replace(self.boss)
        return state

    def snapshot(self) -> bytes:
        """The fields as a JSON array, without the constant set-up. `boss` is there only in a boss fight."""
        state = self.copy()
        for press in state.ships[0].reader.presses + state.ships[1].reader.presses:
            press.paused %= 10**18 + 9  # This bit mask can outgrow the digits that Python will print.
        return json.encode(astuple(state)[1 : None if self.boss else -1])

    def digest(self) -> int:
        """Never store it: it changes with the fields."""
        return digest_of(self.snapshot())

    def checksum(self) -> int:
        """The CRC-32 that replays store, so its list of numbers and their order must never change.

        It leaves out part of the state, such as the motion readers. To compare two states, use `digest`.
        """
        numbers = [self.tick, self.round, self.wait, self.time_left, *self.wins, *self.cooldowns.values()]
        for ship in self.ships:
            numbers += (ship.x, ship.y, ship.facing, ship.hp, ship.ep, ship.die, ship.energy_clock)
            numbers += (ship.reload, ship.ram_wait, ship.special_wait, *(tick for tick, _ in ship.launches))
            if ship.beam:
                numbers += (ship.beam.wind_up, ship.beam.age, int(ship.beam.spent))
        for each in self.projectiles:
            numbers += (each.id, each.owner, each.x, each.y, each.vx, each.vy, each.damage)
        if boss := self.boss:
            numbers += (boss.phase, boss.turn, boss.volley, boss.length, boss.age, boss.goal_y, boss.grace)
        return zlib.crc32(" ".join([self.phase, *map(str, numbers)]).encode())


def digest_of(snapshot: bytes) -> int:
    return zlib.crc32(snapshot)


def player_with_more(first: int, second: int) -> int | None:
    return None if first == second else int(second > first)
