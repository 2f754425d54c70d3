"""The trace: JSON Lines that tools outside the project read. Keys may be added, never changed or removed."""

import json
from collections.abc import Sequence
from typing import TextIO

from game.duel.arena import GROUND, HEIGHT, SUBUNITS, TICK_RATE, WIDTH
from game.duel.boss.events import Absorbed, PhaseBegan, SlotClaimed, Staggered
from game.duel.events import ComboUsed, Deflected, Denied, Event, Fired, Hit, Refused, RoundOver
from game.duel.listener import Listener, Tick
from game.duel.rules import Rules
from game.duel.state import BossState, Ship, State
from game.duel.weapons.charge import Blocked
from game.duel.weapons.dash import is_burning
from game.duel.weapons.guard import Parried
from game.duel.weapons.satellite import SatelliteDestroyed

VERSION = 1
_RELEASED_KINDS = {"shots": "shot", "torpedoes": "torpedo"}
"""Version 1 writes these two kinds in the singular."""


class Trace(Listener):
    """Writes a header, the state before play as tick 0, and then a line for each tick that was fought.

    Ticks count on through later rounds and matches.
    """

    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._lines = 0
        self._fought = 0
        self._write({"screen": [WIDTH, HEIGHT], "ground": GROUND, "tick_rate": TICK_RATE, "version": VERSION})

    def on_start(self, state: State) -> None:
        self._fought = state.tick
        if not self._lines:
            self._write_state(state, ())

    def on_confirmed(self, tick: Tick) -> None:
        if tick.state.tick != self._fought:  # Countdowns and aftermaths are left out.
            self._fought = tick.state.tick
            self._write_state(tick.state, tick.events)

    def _write_state(self, state: State, events: Sequence[Event]) -> None:
        line = {"tick": self._lines, **describe_state(state), "events": describe_events(events)}
        for event in events:
            if isinstance(event, Denied):  # A key, so that Classic's events stay those of the first release.
                line["denied"] = {"player": event.player, "combo": event.combo}
        self._write(line)
        self._lines += 1

    def _write(self, line: dict[str, object]) -> None:
        self._out.write(json.dumps(line) + "\n")


def describe_state(state: State) -> dict[str, object]:
    height = state.rules.beam.height
    projectiles = [
        {"id": p.id, "owner": p.owner, "kind": _kind(p.kind), "x": p.x / SUBUNITS, "y": p.y / SUBUNITS}
        | ({"stage": p.leg} if p.kind == "shell" else {})
        for p in state.projectiles
    ]
    beams = [
        {"owner": player, "y": ship.y, "height": height, "live": ship.beam.live}
        for player, ship in enumerate(state.ships)
        if ship.beam
    ]
    described: dict[str, object] = {
        "round": state.round,
        "ships": [_describe_ship(state.rules, ship) for ship in state.ships],
        "projectiles": projectiles,
        "beams": beams,
        "cooldowns": state.cooldowns,
    }
    if state.freeze:
        described["freeze"] = state.freeze
    if state.boss:
        described["boss"] = _describe_boss(state.boss)
    return described


def _describe_boss(boss: BossState) -> dict[str, object]:
    return {"phase": boss.phase + 1, "stage": boss.stage} | ({"claim": boss.claim} if boss.claim else {})


def _describe_ship(rules: Rules, ship: Ship) -> dict[str, object]:
    described: dict[str, object] = {key: getattr(ship, key) for key in ("x", "y", "facing", "hp", "ep")}
    if manoeuvre := ship.manoeuvre:
        described["manoeuvre"] = {"kind": manoeuvre.kind, "stage": manoeuvre.stage}
    if satellite := ship.satellite:
        described["satellite"] = {"x": satellite.x, "y": satellite.y, "aimed": satellite.aim is not None}
    if trail := ship.trail:
        line = {"from_x": trail.start_x, "to_x": trail.end_x, "y": trail.y}
        described["trail"] = line | {"live": is_burning(rules, trail)}
    return described


def describe_events(events: Sequence[Event]) -> list[dict[str, object]]:
    """Only the public events. The others are for the picture and the sound."""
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
                details = {"damage": damage} | ({} if roll is None else {"roll": roll})
                described.append({"type": "hit", "target": target, "kind": _kind(kind), **details})
            case Deflected(target, roll=roll):
                described.append({"type": "deflected", "target": target, "roll": roll})
            case Blocked(target):
                described.append({"type": "blocked", "target": target})
            case Parried(target, returned=returned):
                described.append({"type": "parried", "target": target, "returned": returned})
            case SatelliteDestroyed(target):
                described.append({"type": "satellite-destroyed", "target": target})
            case SlotClaimed(combo):
                described.append({"type": "claimed", "combo": combo})
            case Staggered(combo):
                described.append({"type": "staggered", "combo": combo})
            case PhaseBegan(phase):
                described.append({"type": "phase", "phase": phase + 1})
            case Absorbed(target):
                described.append({"type": "absorbed", "target": target})
            case RoundOver(winner, why):
                described.append({"type": "round-over", "winner": winner, "reason": why})
    return described


def _kind(kind: str) -> str:
    return _RELEASED_KINDS.get(kind, kind)
