"""The boss's hull: where it flies, what touching it does, and the break when a phase's HP is gone."""

from game.duel.boss.events import PhaseBegan
from game.duel.damage import apply_hit
from game.duel.events import Event, Hit
from game.duel.movement import contact_range, hulls_touch
from game.duel.rules import BOSS
from game.duel.state import BossState, State
from game.duel.weapons.beam import BeamInterrupted


def is_close(state: State) -> bool:
    """Whether the player is beside or behind the hull, and not ahead of its bow."""
    player, ship = state.ships
    return (player.x - ship.x) * ship.facing <= contact_range(state)[0] + state.boss_rules.clearance


def fly(state: State, boss: BossState) -> None:
    """It holds still while a gun is aimed, and never pushes into a player who is close."""
    ship = state.ships[BOSS]
    aiming = ship.beam or any(shot.gun for shot in boss.shots)
    speed = 0 if aiming or boss.stage == "stagger" or is_close(state) else ship.spec.movement
    ship.dy = max(-speed, min(speed, boss.goal_y - ship.y))
    ship.y += ship.dy


def after_hits(state: State, boss: BossState, events: list[Event]) -> None:
    _hurt_on_contact(state, boss, events)
    if 0 < state.ships[BOSS].hp <= state.boss_rules.hp_after(boss.phase):
        _begin_next_phase(state, boss, events)


def _hurt_on_contact(state: State, boss: BossState, events: list[Event]) -> None:
    """A charge or a dash is meant to touch the hull, so the player gets time to leave after one."""
    (player, ship), interval = state.ships, state.rules.match.ram_interval_ticks
    if player.manoeuvre and player.manoeuvre.kind != "guard":
        ship.ram_wait = interval
    elif ship.ram_wait:
        ship.ram_wait -= 1
    elif not boss.grace and hulls_touch(state):
        ship.ram_wait = interval
        hit = Hit(1 - BOSS, "ram", ship.spec.attack, None, None, player.x, player.y)
        apply_hit(state, hit, events, deflectable=False)


def _begin_next_phase(state: State, boss: BossState, events: list[Event]) -> None:
    ship, rules = state.ships[BOSS], state.boss_rules
    boss.begin("break", rules.break_ticks)
    boss.phase += 1
    boss.turn, boss.columns, boss.goal_y = 0, (), sum(rules.heights) // 2
    state.projectiles = [each for each in state.projectiles if each.owner != BOSS]
    if ship.beam:
        ship.beam = None
        events.append(BeamInterrupted(BOSS))
    events.append(PhaseBegan(boss.phase))
