"""Plans a boss's volley. Each leaves a gap, and warns for long enough that the player can fly to it.

That includes waiting for earlier shots to pass, so a chain of volleys can always be dodged.
"""

from typing import NamedTuple, assert_never

from msgspec.structs import replace

from game.duel.arena import DIAGONAL, SUBUNITS, crosses_box, towards, velocity
from game.duel.movement import contact_range, within
from game.duel.rules import BOSS, Gun, Pattern
from game.duel.state import Pair, PlannedShot, Projectile, State
from game.duel.weapons import WEAPONS
from game.duel.weapons.beam import wind_up_ticks

TORPEDOES_EACH_SIDE = 3
"""Of the one that is aimed at the player."""


class Volley(NamedTuple):
    warning: int
    wait: int
    """How long the player must stay in the last gap before flying to this one."""
    shots: tuple[PlannedShot, ...]
    gap: Pair


def plan(state: State, pattern: Pattern, number: int, roll: int) -> Volley:
    """Every other volley of a pattern is fired in reverse order. `roll` chooses the side of the gap."""
    way = -1 if number % 2 else 1
    match pattern.kind:  # Until the warning is known, each shot's `due` is its place in the sequence.
        case "beam":
            return _beam(state)
        case "aimed":
            shots = _aimed(state, pattern, way)
        case "wall":
            shots = _wall(state, pattern, way)
        case "torpedoes":
            shots = _torpedoes(state, pattern, way)
        case _:
            assert_never(pattern.kind)
    gap = _choose_gap(state, pattern, shots, 1 if roll % 2 else -1)
    warning, wait = _timing(state, gap)
    fired = tuple(
        replace(shot, due=state.tick + warning + shot.due * pattern.interval_ticks)
        for shot in shots
        if not _passes(state, shot, gap, state.boss_rules.clearance)
    )
    return Volley(warning, wait, fired, gap)


def gun_place(state: State, gun: Gun) -> Pair:
    ship, (ahead, above) = state.ships[BOSS], state.boss_rules.guns[gun]
    return ship.x + ship.facing * ahead, ship.y + above


def _aimed(state: State, pattern: Pattern, way: int) -> list[PlannedShot]:
    player, ship = state.ships
    nearer: Gun = "dorsal" if player.y >= ship.y else "ventral"
    shots = []
    for gun in pattern.guns or (nearer,):
        x, y = gun_place(state, gun)
        vx, vy = towards(player.x - x, player.y - y, pattern.speed)
        for order, degrees in enumerate(pattern.angles[::way]):
            cosine, sine = velocity(1, degrees)
            turned = (vx * cosine - vy * sine) // SUBUNITS, (vx * sine + vy * cosine) // SUBUNITS
            shots.append(PlannedShot(order, gun, x, y, *turned))
    return shots


def _wall(state: State, pattern: Pattern, way: int) -> list[PlannedShot]:
    arena, x = state.rules.arena, gun_place(state, "bow")[0]
    heights = range(arena.bottom, arena.top + pattern.spacing // 2, pattern.spacing)
    vx = state.ships[BOSS].facing * pattern.speed * SUBUNITS
    return [PlannedShot(order, None, x, y, vx, 0) for order, y in enumerate(heights[::way])]


def _torpedoes(state: State, pattern: Pattern, way: int) -> list[PlannedShot]:
    arena, reach, x = state.rules.arena, TORPEDOES_EACH_SIDE * pattern.spacing, state.ships[1 - BOSS].x
    columns = [
        each for each in range(x - reach, x + reach + 1, pattern.spacing) if arena.left <= each <= arena.right
    ]
    bay, down = gun_place(state, "keel"), -state.rules.torpedo.speed * SUBUNITS
    return [PlannedShot(order, "keel", *bay, 0, down, column) for order, column in enumerate(columns[::way])]


def _beam(state: State) -> Volley:
    """Its warning is longer than the ruleset's if the floor or the ceiling blocks the short way out."""
    (player, ship), rules = state.ships, state.rules
    half = (rules.beam.height + rules.hull.height) // 2 + 1
    exits = [y for y in (ship.y + half, ship.y - half) if rules.arena.bottom <= y <= rules.arena.top]
    gap = player.x, player.y
    if exits and abs(player.y - ship.y) < half:
        edge, clearance = min(exits, key=lambda y: abs(y - player.y)), state.boss_rules.clearance
        gap = within(rules.arena, player.x, edge + (clearance if edge > ship.y else -clearance))
    warning, wait = _timing(state, gap)
    return Volley(max(warning, wind_up_ticks(rules.beam, player.spec)), wait, (), gap)


def _choose_gap(state: State, pattern: Pattern, shots: list[PlannedShot], side: int) -> Pair:
    """The first place within reach whose gap still leaves a shot on course for a player who stays still."""
    player, arena, far = state.ships[1 - BOSS], state.rules.arena, pattern.dodge * side
    here = player.x, player.y
    steps = (0, far), (0, -far), (far, 0), (-far, 0), (far, far), (-far, far), (far, -far), (-far, -far)
    places = [within(arena, player.x + dx, player.y + dy) for dx, dy in steps]
    places = [place for place in places if not _hull_is_between(state, here, place)] or places
    on_target = [shot for shot in shots if _passes(state, shot, here, 0)]
    for place in places:
        if any(not _passes(state, shot, place, state.boss_rules.clearance) for shot in on_target):
            return place
    return places[0]


def _hull_is_between(state: State, start: Pair, end: Pair) -> bool:
    ship = state.ships[BOSS]
    return crosses_box(
        start[0] - ship.x, start[1] - ship.y, end[0] - ship.x, end[1] - ship.y, *contact_range(state)
    )


def _passes(state: State, shot: PlannedShot, at: Pair, clearance: int) -> bool:
    """Whether it comes within `clearance` of the player's hull, if that is `at` a place."""
    rules, hull = state.rules, state.rules.hull
    if shot.column is not None:
        reach = hull.length // 2 + rules.torpedo.radius + clearance
        under_keel = abs(shot.x - at[0]) <= reach and at[1] < shot.y
        return under_keel or abs(shot.column - at[0]) <= reach
    x, y, reach = (shot.x - at[0]) * SUBUNITS, (shot.y - at[1]) * SUBUNITS, rules.shot.radius + clearance
    half_length, half_height = ((size // 2 + reach) * SUBUNITS for size in (hull.length, hull.height))
    return crosses_box(x, y, x + shot.vx * DIAGONAL, y + shot.vy * DIAGONAL, half_length, half_height)


def _timing(state: State, gap: Pair) -> tuple[int, int]:
    """A volley's warning and its wait."""
    player = state.ships[1 - BOSS]
    flight = -(-max(abs(gap[0] - player.x), abs(gap[1] - player.y)) // player.spec.movement)
    own = (each for each in state.projectiles if each.owner == BOSS)
    wait = max((_ticks_to_pass(state, each, gap) for each in own), default=0)
    return max(state.boss_rules.reaction_ticks, wait) + flight, wait


def _ticks_to_pass(state: State, shot: Projectile, gap: Pair) -> int:
    """Until it has left the box that holds the player's way to the gap, or 0 if it misses that."""
    player, hull = state.ships[1 - BOSS], state.rules.hull
    # A ship flies in whole moves, so it can stop up to one move from the gap.
    reach = WEAPONS[shot.kind].radius(state.rules) + player.spec.movement
    x, y = shot.x - (player.x + gap[0]) * SUBUNITS // 2, shot.y - (player.y + gap[1]) * SUBUNITS // 2
    half_length = (abs(gap[0] - player.x) + hull.length + 2 * reach) * SUBUNITS // 2
    half_height = (abs(gap[1] - player.y) + hull.height + 2 * reach) * SUBUNITS // 2
    if not crosses_box(x, y, x + shot.vx * DIAGONAL, y + shot.vy * DIAGONAL, half_length, half_height):
        return 0
    axes = (x, shot.vx, half_length), (y, shot.vy, half_height)
    exits = (((half if speed > 0 else -half) - start) // speed + 1 for start, speed, half in axes if speed)
    return min(exits, default=0)
