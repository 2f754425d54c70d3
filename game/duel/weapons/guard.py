"""The guard: a brief ring round the ship that sends shots back, and stops a charge or a dash."""

from game.duel.arena import DIAGONAL, SUBUNITS, towards
from game.duel.buttons import Buttons
from game.duel.events import Event
from game.duel.movement import fly
from game.duel.rules import ComboSpec, Rules
from game.duel.state import Projectile, State
from game.duel.weapons.manoeuvre import ManoeuvreWeapon


class Parried(Event, frozen=True):
    """The guard of `player` stopped a shot, a charge or a dash. Only its first few shots are `returned`."""

    player: int
    x: int
    y: int
    returned: bool


class Guard(ManoeuvreWeapon):
    kind = "guard"

    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        return rules.guard.returns

    def projectile_ticks(self, rules: Rules, combo: ComboSpec) -> int:
        return rules.guard.wind_up_ticks + rules.guard.active_ticks + DIAGONAL // rules.guard.speed + 4

    def radius(self, rules: Rules) -> int:
        return rules.shot.radius

    def move_ship(self, state: State, player: int, held: Buttons) -> None:
        fly(state.ships[player], held, state.rules.arena)

    def stops(self, state: State, shot: Projectile, touching: bool, events: list[Event]) -> bool:
        player, rules = 1 - shot.owner, state.rules.guard
        ship, shooter = state.ships[player], state.ships[shot.owner]
        guard, dx, dy = ship.manoeuvre, shot.x - ship.x * SUBUNITS, shot.y - ship.y * SUBUNITS
        inside = touching or dx * dx + dy * dy <= (rules.radius * SUBUNITS) ** 2
        if not (inside and guard and guard.stage == "active"):
            return False
        returned = guard.hits < rules.returns
        if returned:
            guard.hits += 1
            back = towards(shooter.x * SUBUNITS - shot.x, shooter.y * SUBUNITS - shot.y, rules.speed)
            state.add_projectile("guard", player, guard.combo, (shot.x, shot.y), back).damage += shot.damage
        events.append(Parried(player, shot.x // SUBUNITS, shot.y // SUBUNITS, returned))
        return True
