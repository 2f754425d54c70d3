"""Shots and torpedoes: how they leave, fly and strike."""

from game.duel.arena import FINE, GROUND, HEIGHT, WIDTH, crosses_box, velocity
from game.duel.damage import strike
from game.duel.events import Event, TorpedoTurned
from game.duel.rules import ComboSpec, damage
from game.duel.state import Projectile, Ship, State

_RIGHT_EDGE, _TOP_EDGE = WIDTH * FINE, HEIGHT * FINE


def shoot(state: State, player: int, degrees: float = 0, combo: str | None = None) -> None:
    """Put a shot at the player's nose: plain fire, or one of a combo's."""
    ship, rules = state.ships[player], state.rules
    forward, up = velocity(rules.shot.speed, degrees)
    x = (ship.x + ship.facing * rules.hull.nose) * FINE
    vx = forward * ship.facing
    shot = Projectile(state.next_id, player, "shot", "straight", x, ship.y * FINE, vx, up, 0, True, combo)
    _release(state, shot, rules.combos[combo] if combo else None)


def launch_torpedo(state: State, player: int, combo: str, events: list[Event]) -> None:
    """Drop a torpedo from the player's ship."""
    ship, rules = state.ships[player], state.rules
    x, y, vy = ship.x * FINE, ship.y * FINE, -rules.torpedo.speed * FINE
    torpedo = Projectile(state.next_id, player, "torpedo", "drop", x, y, 0, vy, 0, False, combo)
    _release(state, torpedo, rules.combos[combo])
    events.append(TorpedoTurned(player, "drop", ship.x, ship.y))


def _release(state: State, projectile: Projectile, spec: ComboSpec | None) -> None:
    owner = state.ships[projectile.owner].spec
    projectile.damage = damage(spec, owner) if spec else owner.attack
    projectile.deflectable = spec.deflectable if spec else True
    state.projectiles.append(projectile)
    state.next_id += 1


def fly(state: State, events: list[Event]) -> None:
    """Move every projectile, and end those that strike or leave the screen."""
    rules, ships = state.rules, state.ships
    # Most projectiles stay well to one side of their target, and need no closer look.
    reach = rules.hull.length // 2 + 1 + max(rules.shot.radius, rules.torpedo.radius)
    columns = _column(ships[1], reach), _column(ships[0], reach)
    flying = []
    for each in state.projectiles:
        x = from_x = each.x
        y = from_y = each.y
        if each.fresh:
            # The gun's own length counts, or a ship could hide between its opponent's centre and nose.
            from_x = ships[each.owner].x * FINE
        elif each.kind == "shot":
            x = each.x = x + each.vx
            y = each.y = y + each.vy
        else:
            _steer(state, each, ships[1 - each.owner], events)
            x, y = each.x, each.y
        left, right = columns[each.owner]
        aside = (x < left and from_x < left) or (x > right and from_x > right)
        if not aside and _touches(state, each, from_x, from_y):
            strike(
                state,
                1 - each.owner,
                events,
                kind=each.kind,
                damage=each.damage,
                at=(x // FINE, y // FINE),
                deflectable=each.deflectable,
                combo=each.combo,
            )
        elif 0 <= x <= _RIGHT_EDGE and 0 <= y <= _TOP_EDGE:
            each.fresh = False
            flying.append(each)
    state.projectiles = flying


def _column(ship: Ship, reach: int) -> tuple[int, int]:
    """The fine x, left and right, beyond which nothing came within `reach` of the ship in this tick."""
    reach += abs(ship.dx)
    return (ship.x - reach) * FINE, (ship.x + reach) * FINE


def _touches(state: State, projectile: Projectile, from_x: int, from_y: int) -> bool:
    """Whether it met its target on its way from a point, in this tick.

    The path is taken as the target sees it, so nothing slips through whatever the two speeds.
    """
    rules, target = state.rules, state.ships[1 - projectile.owner]
    radius = (rules.shot.radius if projectile.kind == "shot" else rules.torpedo.radius) * FINE
    dx, dy = (0, 0) if projectile.fresh else (target.dx, target.dy)
    return crosses_box(
        from_x - (target.x - dx) * FINE,
        from_y - (target.y - dy) * FINE,
        projectile.x - target.x * FINE,
        projectile.y - target.y * FINE,
        rules.hull.length * FINE // 2 + radius,
        rules.hull.height * FINE // 2 + radius,
    )


def _steer(state: State, torpedo: Projectile, target: Ship, events: list[Event]) -> None:
    """Move a torpedo one tick: down to the ground, along it to the target, then straight up."""
    rules = state.rules.torpedo
    if torpedo.leg == "run":
        # On the ground it outruns every ship, a modded one too.
        speed = max(rules.speed, target.spec.movement + 1) * FINE
        distance = target.x * FINE - torpedo.x
        torpedo.vx = max(-speed, min(speed, distance))
        torpedo.x += torpedo.vx
        if torpedo.vx == distance:
            torpedo.leg, torpedo.vx, torpedo.vy = "climb", 0, rules.speed * FINE
            events.append(TorpedoTurned(torpedo.owner, "climb", torpedo.x // FINE, torpedo.y // FINE))
        return
    torpedo.y += torpedo.vy
    floor = (GROUND + rules.altitude) * FINE
    if torpedo.leg == "drop" and torpedo.y <= floor:
        torpedo.leg, torpedo.y, torpedo.vy = "run", floor, 0
        events.append(TorpedoTurned(torpedo.owner, "run", torpedo.x // FINE, torpedo.y // FINE))
