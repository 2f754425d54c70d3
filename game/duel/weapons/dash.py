"""The dash: a ship flies level through the opponent, and leaves a trail that ignites and burns once."""

from game.duel.arena import crosses_box
from game.duel.buttons import Buttons
from game.duel.damage import apply_hit
from game.duel.events import Event, Hit
from game.duel.movement import extra_size, move_by
from game.duel.rules import ComboSpec, HullRules, Rules, damage
from game.duel.state import Ship, State, Trail
from game.duel.weapons.manoeuvre import ManoeuvreWeapon
from game.duel.weapons.strike import strike


class TrailIgnited(Event, frozen=True):
    player: int


class Dash(ManoeuvreWeapon):
    kind = "dash"

    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        return rules.dash.power + 1

    def fire(self, state: State, player: int, combo: str) -> None:
        super().fire(state, player, combo)
        ship, rules, arena = state.ships[player], state.rules.dash, state.rules.arena
        past = rules.overshoot + extra_size(state, 1 - player)[0]
        reach = min(abs(state.ships[1 - player].x - ship.x) + past, rules.speed * rules.active_ticks)
        if ship.manoeuvre:
            ship.manoeuvre.end_x = max(arena.left, min(arena.right, ship.x + ship.facing * reach))
        ship.trail = None

    def move_ship(self, state: State, player: int, held: Buttons) -> None:
        ship = state.ships[player]
        dash = ship.manoeuvre
        if not (dash and dash.stage == "active"):
            ship.dx = ship.dy = 0
            return
        start_x = ship.trail.start_x if ship.trail else ship.x
        move_by(
            ship, ship.facing * min(state.rules.dash.speed, abs(dash.end_x - ship.x)), 0, state.rules.arena
        )
        ship.trail = Trail(dash.combo, start_x, ship.x, ship.y)
        if ship.x == dash.end_x:
            dash.left = 1

    def after_projectiles(self, state: State, events: list[Event]) -> None:
        for player, dash in self.in_progress(state):
            strike(state, player, dash, state.rules.dash.power, events)
        for player, ship in enumerate(state.ships):
            if ship.trail:
                _burn(state, player, ship.trail, events)


def is_burning(rules: Rules, trail: Trail) -> bool:
    return trail.age > rules.dash.ignition_ticks + 1


def _burn(state: State, player: int, trail: Trail, events: list[Event]) -> None:
    ship, target, rules = state.ships[player], state.ships[1 - player], state.rules
    was_burning = is_burning(rules, trail)
    trail.age += 1
    if not is_burning(rules, trail):
        return
    if not was_burning:
        events.append(TrailIgnited(player))
    if trail.age > rules.dash.ignition_ticks + 1 + rules.dash.burn_ticks:
        ship.trail = None
    elif _touches(rules, trail, target, state.hull(1 - player), swept=was_burning):
        ship.trail, spec = None, rules.combos[trail.combo]
        hit = Hit(1 - player, "dash", damage(spec, ship.spec), None, trail.combo, target.x, trail.y)
        apply_hit(state, hit, events, deflectable=spec.deflectable)


def _touches(rules: Rules, trail: Trail, ship: Ship, hull: HullRules, *, swept: bool) -> bool:
    """If `swept`, anywhere on the ship's last move. Lengths are doubled, to keep their halves whole."""
    x, y = 2 * ship.x - trail.start_x - trail.end_x, 2 * (ship.y - trail.y)
    dx, dy = (2 * ship.dx, 2 * ship.dy) if swept else (0, 0)
    length = abs(trail.end_x - trail.start_x) + hull.length
    return crosses_box(x - dx, y - dy, x, y, length, rules.dash.trail_height + hull.height)
