"""Chooses the sound effects for a tick, and their positions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, assert_never

from game.duel import events as duel
from game.duel.arena import TICK_RATE, WIDTH
from game.duel.rules import weapon_of
from game.duel.state import State
from game.duel.weapons.beam import BeamFired, BeamInterrupted
from game.duel.weapons.torpedoes import TorpedoTurned
from game.view.sound.config import FightConfig

TORPEDO_LEGS = {"drop": "torpedo-launch", "run": "torpedo-ignite", "climb": "torpedo-climb"}


class Cue(NamedTuple):
    name: str
    x: float = WIDTH / 2
    pitch: float = 1.0


def cues(state: State, events: Sequence[duel.Event], config: FightConfig) -> list[Cue]:
    """The effects for the tick that led to `state`, each at most once.

    Copies that start together would add up to one louder sound between their places, and could clip.
    """
    places: dict[tuple[str, float], list[float]] = defaultdict(list)
    for event in events:
        for cue in _event_cues(state, event, events, config):
            places[cue.name, cue.pitch].append(cue.x)
    found = [Cue(name, fmean(xs), pitch) for (name, pitch), xs in places.items()]
    seconds, ticks = divmod(state.time_left, TICK_RATE)
    if state.phase == "fight" and not ticks and 0 < seconds <= config.last_seconds:
        found.append(Cue("last-seconds"))
    return found


def _event_cues(
    state: State, event: duel.Event, events: Sequence[duel.Event], config: FightConfig
) -> Iterator[Cue]:
    ships = state.ships
    match event:
        case duel.Fired(player):
            yield _shot(ships[player].spec.attack, ships[player].x, config)
        case duel.ComboUsed(player, combo):
            yield Cue(
                config.combos.get(combo)
                or config.weapons.get(
                    weapon_of(state.rules.combos[combo], ships[player].spec), "combo-triple"
                ),
                ships[player].x,
            )
        case duel.Refused(player):
            yield Cue("refusal", ships[player].x)
        case duel.Hit():
            yield Cue(_hit(event, events, config), event.x)
        case duel.Deflected():
            yield Cue("deflection", event.x)
        case duel.Flipped(player):
            yield Cue("flip", ships[player].x)
        case TorpedoTurned():
            yield Cue(TORPEDO_LEGS[event.leg], event.x)
        case BeamFired(player):
            yield Cue("beam", ships[player].x)
        case BeamInterrupted(player):
            yield Cue("beam-interrupted", ships[player].x)
        case duel.SlotReady():
            yield Cue("slot-ready")
        case duel.Countdown(count):
            yield Cue("countdown" if count else "fight")
        case duel.RoundOver(reason="ko"):
            yield from (Cue("knockout", ship.x) for ship in ships if not ship.hp)
        case duel.RoundOver():
            yield Cue("time-out")
        case duel.MatchOver(winner):
            yield Cue("match-drawn" if winner is None else "match-won")


def _shot(attack: int, x: float, config: FightConfig) -> Cue:
    """Past the heaviest recorded shot, that one is played lower and slower."""
    recorded = min(attack, len(config.shots))
    pitch = config.lowest_shot_pitch + (1 - config.lowest_shot_pitch) * recorded / attack
    return Cue(config.shots[recorded - 1], x, pitch)


def _hit(hit: duel.Hit, events: Sequence[duel.Event], config: FightConfig) -> str:
    match hit.kind:
        case "torpedoes":
            return "torpedo-blast"
        case "ram":
            return "ram"
        case "shots" | "beam" | "satellite" | "charge" | "guard" | "dash" | "shell":
            # Light hits that land together, as a point-blank fan's do, sound like one heavy hit.
            hits = (each for each in events if isinstance(each, duel.Hit) and each.target == hit.target)
            return "hit-heavy" if sum(each.damage for each in hits) >= config.heavy_damage else "hit-light"
    assert_never(hit.kind)
