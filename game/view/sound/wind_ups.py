"""The warnings that rise until an attack, and end exactly as it comes."""

from collections.abc import Iterator
from typing import NamedTuple

from game.duel.arena import SUBUNITS
from game.duel.rules import BOSS
from game.duel.state import State

MANOEUVRES = {"charge": "charge-wind-up", "dash": "dash-wind-up"}


class WindUp(NamedTuple):
    name: str
    player: int
    ticks: int
    """Until the attack."""
    x: float


def wind_ups(state: State) -> Iterator[WindUp]:
    """Each effect at most once for each player."""
    if state.boss and state.boss.claim:
        yield WindUp("ammiraglia/claim-clock", BOSS, state.boss.length - state.boss.age, state.ships[BOSS].x)
    for player, ship in enumerate(state.ships):
        if ship.beam and not ship.beam.live:
            yield WindUp("wind-up", player, ship.beam.wind_up - ship.beam.age, ship.x)
        if (move := ship.manoeuvre) and move.stage == "wind-up" and move.kind in MANOEUVRES:
            yield WindUp(MANOEUVRES[move.kind], player, move.left, ship.x)
        if shells := [each for each in state.projectiles if each.fuse and each.owner == player]:
            first = min(shells, key=lambda shell: shell.fuse)
            yield WindUp("shell-fuse", player, first.fuse, first.x / SUBUNITS)
