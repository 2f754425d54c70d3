"""The boss's turn: it rests, claims a slot if its next pattern needs one, and attacks in volleys."""

from game.duel import combos, dice
from game.duel.arena import SUBUNITS
from game.duel.boss import hull, volleys
from game.duel.boss.events import GunFired, SlotClaimed, Staggered, VolleyAnnounced
from game.duel.events import ComboUsed, Denied, Event
from game.duel.rules import BOSS, Pattern
from game.duel.state import BeamState, BossState, PlannedShot, State
from game.duel.weapons.torpedoes import TorpedoTurned

MAX_IN_FLIGHT = 200
"""A boss holds its fire while this many projectiles are in flight. It bounds the cost of any boss's tick."""


def act(state: State, boss: BossState, events: list[Event]) -> None:
    """It comes after the player's special, so the player wins a slot that both take on one tick."""
    boss.age += 1
    boss.grace = max(0, boss.grace - 1)
    if boss.columns:
        waiting = {each.id for each in state.projectiles if each.leg != "climb"}
        boss.columns = tuple(column for column in boss.columns if column[0] in waiting)
    hull.fly(state, boss)
    if boss.stage == "claim":
        _race(state, boss, events)
    elif boss.stage == "attack":
        _attack(state, boss, events)
    elif boss.age >= boss.length:
        _start_next_pattern(state, boss, events)


def _start_next_pattern(state: State, boss: BossState, events: list[Event]) -> None:
    """It skips a pattern whose slot is far from ready."""
    rules = state.boss_rules
    phase = rules.phases[boss.phase]
    names = phase.close_patterns if hull.is_close(state) else phase.patterns
    boss.pattern, boss.volley = names[boss.turn % len(names)], 0
    boss.turn += 1
    slot = rules.patterns[boss.pattern].slot
    if slot is None:
        _announce(state, boss, events)
    elif state.cooldowns[slot] <= rules.patience_ticks:
        boss.begin("claim", state.cooldowns[slot] + rules.claim_ticks)
        boss.claim = slot
        events.append(SlotClaimed(slot))


def _race(state: State, boss: BossState, events: list[Event]) -> None:
    rules, slot = state.boss_rules, boss.claim
    assert slot is not None
    if ComboUsed(1 - BOSS, slot) in events:
        boss.begin("stagger", rules.stagger_ticks)
        events += Denied(BOSS, slot), Staggered(slot)
    elif boss.age >= boss.length:
        events += combos.denials(state, (None, slot))
        combos.take_slot(state, BOSS, slot, events)
        _announce(state, boss, events)
    elif rules.patterns[boss.pattern].kind == "beam":
        boss.goal_y = max(rules.heights[0], min(rules.heights[1], state.ships[1 - BOSS].y))


def _announce(state: State, boss: BossState, events: list[Event]) -> None:
    pattern = state.boss_rules.patterns[boss.pattern]
    volley = volleys.plan(state, pattern, boss.volley, _roll(state))
    last_gap = boss.gap
    boss.begin("attack", volley.warning)
    boss.shots, boss.gap, boss.last_gap, boss.wait = volley.shots, volley.gap, last_gap, volley.wait
    boss.volley += 1
    if pattern.kind == "beam" and pattern.slot:
        combos.note_weapon(state, "beam")
        state.ships[BOSS].beam = BeamState(pattern.slot, volley.warning)
    events.append(VolleyAnnounced(pattern.kind))


def _attack(state: State, boss: BossState, events: list[Event]) -> None:
    rules = state.boss_rules
    pattern = rules.patterns[boss.pattern]
    if due := [shot for shot in boss.shots if shot.due <= state.tick]:
        boss.shots = tuple(shot for shot in boss.shots if shot.due > state.tick)
        _fire(state, boss, pattern, due[: max(0, MAX_IN_FLIGHT - len(state.projectiles))], events)
    if boss.age < boss.length or boss.shots or boss.columns or state.ships[BOSS].beam:
        return
    if boss.volley < pattern.volleys:
        _announce(state, boss, events)
    else:
        boss.begin("rest", rules.phases[boss.phase].rest_ticks)
        low, high = rules.heights
        boss.goal_y = low + (high - low) * _roll(state) // (dice.FACES - 1)


def _fire(
    state: State, boss: BossState, pattern: Pattern, shots: list[PlannedShot], events: list[Event]
) -> None:
    damage = state.boss_rules.damage
    for shot in shots:
        at, velocity = (shot.x * SUBUNITS, shot.y * SUBUNITS), (shot.vx, shot.vy)
        if shot.column is None:
            fired = state.add_projectile("shots", BOSS, pattern.slot, at, velocity)
            # At an age of 0 its path would be swept from the hull's centre, and not from the gun.
            fired.damage, fired.deflectable, fired.age = damage.shot, True, 1
        else:
            combos.note_weapon(state, "torpedoes")
            fired = state.add_projectile("torpedoes", BOSS, pattern.slot, at, velocity, leg="drop")
            fired.damage, fired.deflectable = damage.torpedo, False
            boss.columns += ((fired.id, shot.column),)
            events.append(TorpedoTurned(BOSS, "drop", shot.x, shot.y))
    for gun in dict.fromkeys(shot.gun for shot in shots):
        own = [shot for shot in shots if shot.gun == gun]
        events.append(GunFired(gun, len(own), own[0].x, own[0].y))


def _roll(state: State) -> int:
    ship = state.ships[BOSS]
    face, ship.die = dice.roll(ship.die)
    return face
