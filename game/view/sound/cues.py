"""Chooses the sound effects for a tick, and their positions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, assert_never

from game.duel import events as duel
from game.duel.arena import TICK_RATE, WIDTH
from game.duel.boss.events import Absorbed, GunFired, PhaseBegan, SlotClaimed, Staggered, VolleyAnnounced
from game.duel.rules import BOSS, ComboSpec, look_of, weapon_of
from game.duel.state import State
from game.duel.weapons.beam import BeamFired, BeamInterrupted
from game.duel.weapons.charge import Blocked
from game.duel.weapons.dash import TrailIgnited
from game.duel.weapons.guard import Parried
from game.duel.weapons.manoeuvre import ManoeuvreBegan
from game.duel.weapons.satellite import SatelliteAimed, SatelliteDestroyed, SatelliteFired
from game.duel.weapons.shell import ShellBurst
from game.duel.weapons.torpedoes import TorpedoTurned
from game.view.hit_weight import hit_weight, is_heavy
from game.view.sound.config import FightConfig

TORPEDO_LEGS = {"drop": "torpedo-launch", "run": "torpedo-ignite", "climb": "torpedo-climb"}


class Cue(NamedTuple):
    name: str
    x: float = WIDTH / 2
    pitch: float = 1.0
    gain: float = 1.0
    skip: float = 0.0
    """Seconds of its start to leave out."""


def cues(state: State, events: Sequence[duel.Event], config: FightConfig) -> list[Cue]:
    """The effects for the tick that led to `state`, each at most once.

    Copies that start together would add up to one louder sound between their places, and could clip.
    """
    wanted = list(_clock_cues(state, config))
    for event in events:
        if state.boss and (own := _boss_cues(state, event, config)) is not None:
            wanted += own
        else:
            wanted += (*_event_cues(state, event, events, config), *_weapon_cues(state, event, config))
    copies: dict[tuple[str, float], list[Cue]] = defaultdict(list)
    for cue in wanted:
        copies[cue.name, cue.pitch].append(cue)
    return [
        max(same, key=lambda cue: cue.gain)._replace(x=sum(cue.x for cue in same) / len(same))
        for same in copies.values()
    ]


def _clock_cues(state: State, config: FightConfig) -> Iterator[Cue]:
    rules = state.rules.match
    if state.phase == "fight":
        seconds, ticks = divmod(state.time_left, TICK_RATE)
        if not ticks and 0 < seconds <= config.last_seconds:
            yield Cue("last-seconds")
    elif state.phase == "countdown" and state.wait == rules.countdown_ticks - 1:
        skip = max(0, config.entrance_seconds - rules.countdown_ticks / TICK_RATE)
        yield from (_own(state, player, "entrance")._replace(skip=skip) for player in (0, 1))
    elif state.phase == "aftermath":
        winner, sunk = state.results[-1].winner, state.boss and not state.ships[BOSS].hp
        delay = config.sinking_ticks if sunk else config.victory_after_ticks
        if winner is not None and state.wait == rules.aftermath_ticks - delay:
            yield _own(state, winner, "victory")


def _event_cues(
    state: State, event: duel.Event, events: Sequence[duel.Event], config: FightConfig
) -> Iterator[Cue]:
    ships = state.ships
    match event:
        case duel.Fired(player):
            pitch = _attack_pitch(ships[player].spec.attack, config) * _varied_pitch(state, config)
            yield _own(state, player, "shot")._replace(pitch=pitch)
        case duel.ComboUsed(player, combo):
            yield _combo(state, player, state.rules.combos[combo], config)
        case duel.Refused(player):
            yield Cue("refusal", ships[player].x)
        case duel.Denied(player):
            yield Cue("denied", ships[player].x)
        case duel.Hit():
            yield from _hit(state, event, events, config)
        case duel.Deflected():
            yield Cue("deflection", event.x)
        case duel.Flipped(player):
            yield Cue("flip", ships[player].x)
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


def _weapon_cues(state: State, event: duel.Event, config: FightConfig) -> Iterator[Cue]:
    ships = state.ships
    match event:
        case TorpedoTurned():
            yield Cue(TORPEDO_LEGS[event.leg], event.x)
        case BeamFired(player):
            yield Cue("beam-burst", ships[player].x)
            skip = max(0, config.roar_seconds - state.rules.beam.live_ticks / TICK_RATE)
            yield _own(state, player, "beam")._replace(skip=skip)
        case BeamInterrupted(player):
            yield Cue("beam-interrupted", ships[player].x)
        case SatelliteAimed():
            yield Cue("satellite-aim", event.x)
        case SatelliteFired():
            yield Cue("satellite-shot", event.x)
        case SatelliteDestroyed():
            yield Cue("satellite-destroyed", event.x)
        case ManoeuvreBegan(player, kind):
            yield Cue(kind, ships[player].x)
        case Blocked() | Parried(returned=False):
            yield Cue("blocked", event.x)
        case Parried():
            yield Cue("parry", event.x)
        case TrailIgnited(player):
            yield Cue("trail", ships[player].x)
        case ShellBurst():
            yield Cue("shell-burst", event.x)


def _boss_cues(state: State, event: duel.Event, config: FightConfig) -> list[Cue] | None:
    """None if the event sounds as it does in any other fight."""
    match event:
        case SlotClaimed():
            return [_own(state, BOSS, "claim")]
        case Staggered():
            return [_own(state, BOSS, "stagger")]
        case VolleyAnnounced("beam" | "torpedoes" as kind):
            return [Cue(config.weapons[kind], state.ships[BOSS].x)]
        case VolleyAnnounced():
            return [_own(state, BOSS, "aim")]
        case GunFired(gun, shots) if gun != "keel":
            cue = _own(state, BOSS, "salvo" if shots >= config.fan_shots else "shot")
            return [cue._replace(pitch=_varied_pitch(state, config))]
        case PhaseBegan():
            return [_own(state, BOSS, "phase-break")]
        case Absorbed(target, x):
            return [Cue("blocked", x)] if target == BOSS else []
        case duel.ComboUsed(player) | duel.Denied(player) if player == BOSS:
            return []  # The volley's warning, or the stagger, is heard instead.
        case duel.RoundOver() if not state.ships[BOSS].hp:
            return [_own(state, BOSS, "destruction")]
    return None


def _own(state: State, player: int, name: str) -> Cue:
    """One of the effects that each stock ship, and the boss, has its own version of."""
    ship = state.ships[player]
    return Cue(f"{'ammiraglia' if state.boss and player == BOSS else look_of(ship.spec)}/{name}", ship.x)


def _combo(state: State, player: int, combo: ComboSpec, config: FightConfig) -> Cue:
    ship = state.ships[player]
    weapon = weapon_of(combo, ship.spec)
    if weapon == "shots":
        return _own(state, player, "fan" if len(combo.angles) >= config.fan_shots else "triple")
    return Cue(config.weapons[weapon], ship.x)


def _attack_pitch(attack: int, config: FightConfig) -> float:
    """Past the highest stock ATTACK, a shot is played lower and slower."""
    return 1 - (1 - config.lowest_shot_pitch) * max(0, 1 - config.highest_attack / attack)


def _varied_pitch(state: State, config: FightConfig) -> float:
    """Differs from tick to tick, but not when a rollback plays a tick again."""
    return 1 + Random(state.tick).uniform(-config.pitch_spread, config.pitch_spread)


def _hit(state: State, hit: duel.Hit, events: Sequence[duel.Event], config: FightConfig) -> Iterator[Cue]:
    # Light hits that land together, as a point-blank fan's do, sound like one heavy hit.
    damage = sum(each.damage for each in events if isinstance(each, duel.Hit) and each.target == hit.target)
    heavy = is_heavy(state, hit.target, damage)
    pitch = config.boss_hit_pitch if state.boss and hit.target == BOSS else 1
    yield Cue(_impact(hit.kind, heavy=heavy), hit.x, pitch * _varied_pitch(state, config))
    if heavy:
        weight = hit_weight(state, hit.target, damage)
        yield Cue("hit-weight", hit.x, gain=config.least_weight + (1 - config.least_weight) * weight)


def _impact(kind: duel.HitKind, *, heavy: bool) -> str:
    match kind:
        case "shots":
            return "hit-heavy" if heavy else "hit-light"
        case "beam":
            return "hit-heavy"
        case "torpedoes":
            return "torpedo-blast"
        case "ram":
            return "ram"
        case "satellite" | "charge" | "guard" | "dash" | "shell":
            return f"{kind}-hit"
    assert_never(kind)
