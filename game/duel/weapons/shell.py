"""The shell flies slowly at the opponent, stops near it, and bursts into a ring of fragments.

Its legs are `flight` and `fuse`; a fragment's is `ring`. A shell that touches the opponent is a plain hit.
"""

from game.duel.arena import DIAGONAL, SUBUNITS, towards, velocity
from game.duel.events import Event
from game.duel.movement import extra_size
from game.duel.rules import ComboSpec, Rules, ShellRules
from game.duel.state import Pair, Projectile, State
from game.duel.weapons.base import Weapon


class FuseLit(Event, frozen=True):
    player: int
    x: int
    y: int


class ShellBurst(Event, frozen=True):
    player: int
    x: int
    y: int


class Shell(Weapon):
    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        return rules.shell.fragments

    def fire(self, state: State, player: int, combo: str) -> None:
        ship, target = state.ships[player], state.ships[1 - player]
        aim = towards(target.x - ship.x, target.y - ship.y, state.rules.shell.speed)
        state.add_projectile(
            "shell", player, combo, (ship.x * SUBUNITS, ship.y * SUBUNITS), aim, leg="flight"
        )

    def projectile_ticks(self, rules: Rules, combo: ComboSpec) -> int:
        return rules.shell.flight_ticks + rules.shell.fuse_ticks + DIAGONAL // rules.shell.fragment_speed + 4

    def radius(self, rules: Rules) -> int:
        return rules.shell.radius

    def is_shot(self, projectile: Projectile) -> bool:
        return projectile.leg == "ring"

    def destroyed_with(self, state: State, fragment: Projectile) -> set[int]:
        """The fragments within a hull's length, or a ship beside the burst would take the whole ring."""
        if fragment.leg != "ring":
            return set()
        reach = state.rules.hull.length * SUBUNITS
        return {
            each.id
            for each in state.projectiles
            if (each.owner, each.leg) == (fragment.owner, "ring")
            and max(abs(each.x - fragment.x), abs(each.y - fragment.y)) <= reach
        }

    def move(self, state: State, shell: Projectile, events: list[Event]) -> bool:
        rules, x, y = state.rules.shell, shell.x // SUBUNITS, shell.y // SUBUNITS
        if shell.leg == "flight" and (shell.age > rules.flight_ticks or _is_near(state, shell)):
            shell.leg, shell.fuse, shell.vx, shell.vy = "fuse", rules.fuse_ticks, 0, 0
            events.append(FuseLit(shell.owner, x, y))
        elif shell.leg == "fuse":
            shell.fuse -= 1
            if not shell.fuse:
                # A guard returns the first few, so their order must mirror with the ships.
                at, facing = (shell.x, shell.y), state.ships[shell.owner].facing
                for across, up in fragment_velocities(rules):
                    state.add_projectile("shell", shell.owner, shell.combo, at, (across * facing, up), "ring")
                events.append(ShellBurst(shell.owner, x, y))
                return False
        return super().move(state, shell, events)


def fragment_velocities(rules: ShellRules) -> list[Pair]:
    """Evenly spaced from straight up, so that the ring is the same to the left and to the right."""
    ring = []
    for number in range(rules.fragments):
        turn = number if 2 * number <= rules.fragments else number - rules.fragments
        up, across = velocity(rules.fragment_speed, 360 * turn / rules.fragments)
        ring.append((across, up))
    return ring


def _is_near(state: State, shell: Projectile) -> bool:
    target = state.ships[1 - shell.owner]
    across, up = extra_size(state, 1 - shell.owner)
    dx = max(0, abs(shell.x - target.x * SUBUNITS) - across * SUBUNITS)
    dy = max(0, abs(shell.y - target.y * SUBUNITS) - up * SUBUNITS)
    return dx * dx + dy * dy <= (state.rules.shell.proximity * SUBUNITS) ** 2
