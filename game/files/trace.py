"""The trace: JSON Lines that tools outside the project read. Keys may be added, never changed or removed."""

import json
from collections.abc import Sequence
from typing import TextIO

from game.duel.arena import FINE, GROUND, HEIGHT, TICK_RATE, WIDTH
from game.duel.events import ComboUsed, Deflected, Event, Fired, Hit, Refused, RoundOver
from game.duel.state import State

VERSION = 1


class Trace:
    """Writes a header, the state before play as tick 0, and then a line for each tick that was fought.

    Ticks count on through later rounds and matches.
    """

    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._lines = 0
        self._fought = 0
        self._write({"screen": [WIDTH, HEIGHT], "ground": GROUND, "tick_rate": TICK_RATE, "version": VERSION})

    def begin(self, state: State) -> None:
        """A match starts from `state`."""
        self._fought = state.tick
        if not self._lines:
            self._write_state(state, ())

    def on_tick(self, state: State, events: Sequence[Event]) -> None:
        """Call after every step: countdowns and aftermaths are left out here."""
        if state.tick != self._fought:
            self._fought = state.tick
            self._write_state(state, events)

    def _write_state(self, state: State, events: Sequence[Event]) -> None:
        self._write({"tick": self._lines, **describe_state(state), "events": describe_events(events)})
        self._lines += 1

    def _write(self, line: dict[str, object]) -> None:
        self._out.write(json.dumps(line) + "\n")


def describe_state(state: State) -> dict[str, object]:
    """A state in the trace's words."""
    height = state.rules.beam.height
    return {
        "round": state.round,
        "ships": [
            {"x": ship.x, "y": ship.y, "facing": ship.facing, "hp": ship.hp, "ep": ship.ep}
            for ship in state.ships
        ],
        "projectiles": [
            {"id": each.id, "owner": each.owner, "kind": each.kind, "x": each.x / FINE, "y": each.y / FINE}
            for each in state.projectiles
        ],
        "beams": [
            {"owner": player, "y": ship.y, "height": height, "live": ship.beam.live}
            for player, ship in enumerate(state.ships)
            if ship.beam
        ],
        "cooldowns": state.cooldowns,
    }


def describe_events(events: Sequence[Event]) -> list[dict[str, object]]:
    """The public events in the trace's words. The rest serve only the picture and the sound."""
    described: list[dict[str, object]] = []
    for event in events:
        match event:
            case Fired(player):
                described.append({"type": "shot", "player": player})
            case ComboUsed(player, combo):
                described.append({"type": "combo", "player": player, "combo": combo})
            case Refused(player, reason):
                described.append({"type": "refused", "player": player, "reason": reason})
            case Hit(target, kind, damage, roll):
                rolled = {} if roll is None else {"roll": roll}
                described.append({"type": "hit", "target": target, "kind": kind, "damage": damage, **rolled})
            case Deflected(target, roll=roll):
                described.append({"type": "deflected", "target": target, "roll": roll})
            case RoundOver(winner, why):
                described.append({"type": "round-over", "winner": winner, "reason": why})
    return described
