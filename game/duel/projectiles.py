"""Movement and collision for the projectiles of every weapon."""

from game.duel.arena import HEIGHT, SUBUNITS, WIDTH, crosses_box
from game.duel.damage import apply_hit
from game.duel.events import Event, Hit
from game.duel.state import Projectile, Ship, State
from game.duel.weapons import WEAPONS
from game.duel.weapons.satellite import shoot_down

_RIGHT_EDGE, _TOP_EDGE = WIDTH * SUBUNITS, HEIGHT * SUBUNITS


def update(state: State, events: list[Event]) -> None:
    rules, ships = state.rules, state.ships
    # Broad phase: most projectiles are well to the left or right of their target.
    radius = max([rules.shot.radius, *[WEAPONS[kind].radius(rules) for kind in state.weapons_used]])
    first, second = state.setup.hulls
    spans = _x_span(ships[1], second.length // 2 + radius), _x_span(ships[0], first.length // 2 + radius)
    remaining = []
    destroyed: set[int] = set()
    for each in state.projectiles:  # It also reaches those that a weapon adds on the way.
        weapon, from_x, from_y = WEAPONS[each.kind], each.x, each.y
        if each.id in destroyed or (each.age and not weapon.move(state, each, events)):
            continue
        if not each.age and weapon.starts_at_nose:
            # Sweep from the ship's centre, or a target between its centre and its nose would be missed.
            from_x = ships[each.owner].x * SUBUNITS
        x, y = each.x, each.y
        left, right = spans[each.owner]
        aside = (x < left and from_x < left) or (x > right and from_x > right)
        touching = not aside and _touches(state, each, from_x, from_y)
        target = ships[1 - each.owner]
        defence = target.manoeuvre
        if defence and weapon.is_shot(each) and WEAPONS[defence.kind].stops(state, each, touching, events):
            continue
        if touching:
            hit = Hit(1 - each.owner, each.kind, each.damage, None, each.combo, x // SUBUNITS, y // SUBUNITS)
            apply_hit(state, hit, events, deflectable=each.deflectable)
            destroyed |= weapon.destroyed_with(state, each)
        elif target.satellite and shoot_down(state, each, from_x, from_y, events):
            continue
        elif 0 <= x <= _RIGHT_EDGE and 0 <= y <= _TOP_EDGE:
            each.age += 1
            remaining.append(each)
    state.projectiles = [each for each in remaining if each.id not in destroyed] if destroyed else remaining


def _x_span(ship: Ship, reach: int) -> tuple[int, int]:
    """The range of x, in subunits, that was within `reach` of the ship during this tick."""
    reach += abs(ship.dx) + 1
    return (ship.x - reach) * SUBUNITS, (ship.x + reach) * SUBUNITS


def _touches(state: State, projectile: Projectile, from_x: int, from_y: int) -> bool:
    """A swept test relative to the target, so that no speed lets a projectile tunnel through."""
    hull, target = state.hull(1 - projectile.owner), state.ships[1 - projectile.owner]
    radius = WEAPONS[projectile.kind].radius(state.rules) * SUBUNITS
    dx, dy = (target.dx, target.dy) if projectile.age else (0, 0)
    return crosses_box(
        from_x - (target.x - dx) * SUBUNITS,
        from_y - (target.y - dy) * SUBUNITS,
        projectile.x - target.x * SUBUNITS,
        projectile.y - target.y * SUBUNITS,
        hull.length * SUBUNITS // 2 + radius,
        hull.height * SUBUNITS // 2 + radius,
    )
