"""The deflector's roll and the loss of HP, for every weapon."""

from msgspec.structs import replace

from game.duel import dice
from game.duel.boss.events import Absorbed
from game.duel.events import Deflected, Event, Hit
from game.duel.rules import BOSS
from game.duel.state import BossState, State


def apply_hit(state: State, hit: Hit, events: list[Event], *, deflectable: bool) -> None:
    ship = state.ships[hit.target]
    if state.boss and _is_immune(state, state.boss, hit.target):
        events.append(Absorbed(hit.target, hit.x, hit.y))
        return
    if deflectable:
        roll, ship.die = dice.roll(ship.die)
        if roll < ship.spec.deflector:
            events.append(Deflected(hit.target, hit.kind, roll, hit.x, hit.y))
            return
        hit = replace(hit, roll=roll)
    if state.boss:
        hit = _in_boss_fight(state, state.boss, hit)
    ship.hp = max(0, ship.hp - hit.damage)
    events.append(hit)


def _is_immune(state: State, boss: BossState, player: int) -> bool:
    if player != BOSS:
        return boss.grace > 0
    return boss.stage == "break" or state.ships[BOSS].hp <= state.boss_rules.hp_after(boss.phase)


def _in_boss_fight(state: State, boss: BossState, hit: Hit) -> Hit:
    """A hit on the player starts its grace. One on the boss stops at the end of the phase."""
    rules = state.boss_rules
    if hit.target != BOSS:
        boss.grace = rules.grace_ticks
        return replace(hit, damage=rules.damage.beam) if hit.kind == "beam" else hit
    damage = hit.damage * (rules.stagger_damage if boss.stage == "stagger" else 1)
    return replace(hit, damage=min(damage, state.ships[BOSS].hp - rules.hp_after(boss.phase)))
