"""One tick of fighting. Each part is done for both players before the next, so that neither goes first."""

from game.duel import combos, projectiles
from game.duel.buttons import DOWN, FIRE, LEFT, RIGHT, UP, Buttons
from game.duel.damage import apply_hit
from game.duel.events import Event, Fired, Flipped, Hit
from game.duel.rules import Rules
from game.duel.state import Ship, State
from game.duel.weapons import WEAPONS
from game.duel.weapons.shots import shoot


def fight(state: State, buttons: tuple[Buttons, Buttons], events: list[Event]) -> None:
    """In order: timers, movement, the flip, special, plain fire, and then hits."""
    rules, weapons = state.rules, WEAPONS.values()
    players = ((0, state.ships[0], buttons[0]), (1, state.ships[1], buttons[1]))
    state.tick += 1
    state.time_left -= 1
    combos.reduce_cooldowns(state, events)
    for weapon in weapons:
        weapon.before_movement(state, events)
    for _, ship, held in players:
        _update_timers(ship, rules)
        ship.reader.record(held, ship.facing, state.tick, rules.motions)
        _move(ship, 0 if ship.locked else held, rules)
    for player, ship, _ in players:
        if (state.ships[1 - player].x - ship.x) * ship.facing < 0 and not ship.locked:
            ship.facing = -ship.facing
            events.append(Flipped(player))
    chosen = combos.choose(state, 0, buttons[0], events), combos.choose(state, 1, buttons[1], events)
    for player, ship, held in players:
        if combo := chosen[player]:
            combos.use(state, player, combo, events)
        for weapon in weapons:
            weapon.before_plain_fire(state, player, events)
        if held & FIRE and not ship.reload and not ship.locked and ship.ep >= ship.spec.attack:
            ship.ep -= ship.spec.attack
            ship.reload = rules.shot.interval_ticks
            shoot(state, player)
            events.append(Fired(player))
        ship.buttons = held
    if state.projectiles:
        projectiles.update(state, events)
    for weapon in weapons:
        weapon.after_projectiles(state, events)
    if rules.match.ramming:
        _ram(state, events)
    for weapon in weapons:
        weapon.after_hits(state, events)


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


def _move(ship: Ship, held: Buttons, rules: Rules) -> None:
    arena, speed = rules.arena, ship.spec.movement
    x = ship.x + (speed if held & RIGHT else 0) - (speed if held & LEFT else 0)
    y = ship.y + (speed if held & UP else 0) - (speed if held & DOWN else 0)
    x = arena.left if x < arena.left else arena.right if x > arena.right else x
    y = arena.bottom if y < arena.bottom else arena.top if y > arena.top else y
    ship.dx, ship.dy, ship.x, ship.y = x - ship.x, y - ship.y, x, y


def _ram(state: State, events: list[Event]) -> None:
    first, second = state.ships
    hull = state.rules.hull
    if abs(first.x - second.x) > hull.length or abs(first.y - second.y) > hull.height:
        return
    between = (first.x + second.x) // 2, (first.y + second.y) // 2
    for player, ship in enumerate(state.ships):
        if not ship.ram_wait:
            ship.ram_wait = state.rules.match.ram_interval_ticks
            hit = Hit(1 - player, "ram", ship.spec.attack, None, None, *between)
            apply_hit(state, hit, events, deflectable=False)
