"""Everything that changes during a match. Cheap to copy, and summed up by a checksum."""

import zlib
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.duel.buttons import Buttons
from game.duel.events import RoundOver
from game.duel.motions import Reader
from game.duel.rules import Rules, Setup, ShipSpec

Phase = Literal["countdown", "fight", "aftermath", "over"]
Leg = Literal["straight", "drop", "run", "climb"]


class Projectile(Struct):
    """A shot or a torpedo. Its place and velocity are in fine steps (`arena.FINE` to the unit)."""

    id: int
    owner: int
    kind: Literal["shot", "torpedo"]
    leg: Leg
    x: int
    y: int
    vx: int
    vy: int
    damage: int
    deflectable: bool
    combo: str | None
    fresh: bool = True
    """It was made on this tick, and has not moved yet."""


class Beam(Struct):
    """A beam from its ship's nose to the screen's edge, centred on the ship's height."""

    combo: str
    wind_up: int
    age: int = 0
    spent: bool = False

    @property
    def live(self) -> bool:
        return self.age >= self.wind_up


class Ship(Struct):
    """One player's ship. `x` and `y` are its centre in whole units; `facing` is 1 (right) or -1."""

    spec: ShipSpec
    x: int
    y: int
    facing: int
    hp: int
    ep: int
    die: int
    reader: Reader
    dx: int = 0
    dy: int = 0
    """How far it moved on the last tick."""
    buttons: Buttons = 0
    energy_clock: int = 0
    reload: int = 0
    """Ticks until it can fire again."""
    ram_wait: int = 0
    special_wait: int = 0
    """Ticks on which a pressed special still looks for a motion."""
    beam: Beam | None = None
    launches: tuple[tuple[int, str], ...] = ()
    """The tick and combo of each torpedo that has yet to leave."""

    def copy(self) -> "Ship":
        ship = replace(self)
        ship.reader = self.reader.copy()
        if self.beam:
            ship.beam = replace(self.beam)
        return ship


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

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def wins(self) -> tuple[int, int]:
        winners = [result.winner for result in self.results]
        return winners.count(0), winners.count(1)

    @property
    def leader(self) -> int | None:
        """The player with more rounds won: once the match is over, its winner."""
        return ahead(*self.wins)

    def copy(self) -> "State":
        """A state that can be played on without touching this one."""
        state = replace(self)
        state.ships = (self.ships[0].copy(), self.ships[1].copy())
        state.projectiles = [replace(projectile) for projectile in self.projectiles]
        state.cooldowns = self.cooldowns.copy()
        state.taken_by = self.taken_by.copy()
        return state

    def checksum(self) -> int:
        """A CRC-32 of the numbers that decide the match.

        Stored replays hold these, so the list and its order are frozen. The motion readers' memory is left
        out, to keep its layout free: a difference there shows as soon as it fires a combo.
        """
        numbers = [self.tick, self.round, self.wait, self.time_left, *self.wins, *self.cooldowns.values()]
        for ship in self.ships:
            numbers += (ship.x, ship.y, ship.facing, ship.hp, ship.ep, ship.die, ship.energy_clock)
            numbers += (ship.reload, ship.ram_wait, ship.special_wait, *(tick for tick, _ in ship.launches))
            if ship.beam:
                numbers += (ship.beam.wind_up, ship.beam.age, int(ship.beam.spent))
        for each in self.projectiles:
            numbers += (each.id, each.owner, each.x, each.y, each.vx, each.vy, each.damage)
        return zlib.crc32(" ".join([self.phase, *map(str, numbers)]).encode())


def ahead(first: int, second: int) -> int | None:
    """The player with the larger number, or None if they are level."""
    return None if first == second else int(second > first)
