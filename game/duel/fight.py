"""One tick of fighting. Each part is done for both players before the next, so that neither goes first."""

from game.duel import combos, freeze, projectiles
from game.duel.boss import behaviour, hull
from game.duel.buttons import FIRE, IDLE, Buttons
from game.duel.damage import apply_hit
from game.duel.events import Event, Fired, Flipped, Hit
from game.duel.movement import fly, hulls_touch
from game.duel.rules import Rules
from game.duel.state import Ship, State
from game.duel.weapons import WEAPONS
from game.duel.weapons.base import Weapon
from game.duel.weapons.shots import shoot

_Players = tuple[tuple[int, Ship, Buttons], ...]


def fight(state: State, buttons: tuple[Buttons, Buttons], events: list[Event]) -> None:
    """In order: timers, movement, the flip, special, plain fire, a boss's turn, and then hits.

    A frozen tick has only the timers, special and plain fire.
    """
    rules, weapons = state.rules, _weapons_used(state)
    players: _Players = ((0, state.ships[0], buttons[0]), (1, state.ships[1], buttons[1]))
    if boss := state.boss:
        players, buttons = players[:1], (buttons[0], IDLE)
    state.tick += 1
    state.time_left -= 1
    combos.reduce_cooldowns(state, events)
    for _, ship, held in players:
        _update_timers(ship, rules)
        ship.reader.record(held, ship.facing, state.tick, rules.motions)
    if state.freeze:
        freeze.hold(state)
        _fire(state, players, buttons, events)
        return
    for weapon in weapons:
        weapon.before_movement(state, events)
    _move(state, players, events)
    if _fire(state, players, buttons, events):
        weapons = _weapons_used(state)
    if boss:
        behaviour.act(state, boss, events)
    if state.projectiles:
        projectiles.update(state, events)
    for weapon in weapons:
        weapon.after_projectiles(state, events)
    if boss:
        hull.after_hits(state, boss, events)
    elif rules.match.ramming:
        _ram(state, events)
    for weapon in weapons:
        weapon.after_hits(state, events)
    if events and rules.freeze.ticks:
        freeze.start_if_heavy(state, events)


def _move(state: State, players: _Players, events: list[Event]) -> None:
    for player, ship, held in players:
        if ship.manoeuvre:
            WEAPONS[ship.manoeuvre.kind].move_ship(state, player, held)
        else:
            fly(ship, 0 if ship.beam else held, state.rules.arena)
    for player, ship, _ in players:
        if (state.ships[1 - player].x - ship.x) * ship.facing < 0 and not ship.locked:
            ship.facing = -ship.facing
            events.append(Flipped(player))


def _fire(state: State, players: _Players, buttons: tuple[Buttons, Buttons], events: list[Event]) -> bool:
    """Special, and then plain fire. Returns whether a combo was used."""
    chosen = combos.choose(state, 0, buttons[0], events), combos.choose(state, 1, buttons[1], events)
    if used := any(chosen):
        events += combos.denials(state, chosen)
    for player, ship, held in players:
        if combo := chosen[player]:
            combos.use(state, player, combo, events)
        for kind in state.weapons_used:
            WEAPONS[kind].before_plain_fire(state, player, events)
        if held & FIRE and not ship.reload and not ship.locked and ship.ep >= ship.spec.attack:
            ship.ep -= ship.spec.attack
            ship.reload = state.rules.shot.interval_ticks
            shoot(state, player)
            events.append(Fired(player))
        ship.buttons = held
    return used


def _weapons_used(state: State) -> list[Weapon]:
    """A weapon not yet fired in this round has nothing to update, and its hooks would slow every tick."""
    return [WEAPONS[kind] for kind in state.weapons_used]


def _update_timers(ship: Ship, rules: Rules) -> None:
    if ship.reload:
        ship.reload -= 1
    if ship.ram_wait:
        ship.ram_wait -= 1
    if ship.ep < ship.spec.ep:
        ship.energy_clock += 1
        if ship.energy_clock >= rules.energy.recharge_ticks:
            ship.energy_clock = 0
            ship.ep += 1


def _ram(state: State, events: list[Event]) -> None:
    first, second = state.ships
    if not hulls_touch(state):
        return
    between = (first.x + second.x) // 2, (first.y + second.y) // 2
    for player, ship in enumerate(state.ships):
        if not ship.ram_wait:
            ship.ram_wait = state.rules.match.ram_interval_ticks
            hit = Hit(1 - player, "ram", ship.spec.attack, None, None, *between)
            apply_hit(state, hit, events, deflectable=False)
