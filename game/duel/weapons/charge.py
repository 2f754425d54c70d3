"""The charge: a ship rams forward, steering up and down, behind armour that stops shots."""

from game.duel.arena import SUBUNITS
from game.duel.buttons import DOWN, UP, Buttons
from game.duel.events import Event
from game.duel.movement import move_by
from game.duel.rules import ComboSpec, Rules
from game.duel.state import Projectile, State
from game.duel.weapons.manoeuvre import ManoeuvreWeapon
from game.duel.weapons.strike import strike


class Blocked(Event, frozen=True):
    """The armour of `player` stopped a shot."""

    player: int
    x: int
    y: int


class Charge(ManoeuvreWeapon):
    kind = "charge"

    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        return rules.charge.power

    def move_ship(self, state: State, player: int, held: Buttons) -> None:
        ship, rules = state.ships[player], state.rules.charge
        stage = ship.manoeuvre and ship.manoeuvre.stage
        dx = ship.facing * rules.speed if stage == "active" else 0
        dy = 0 if stage == "recovery" else rules.steering * (bool(held & UP) - bool(held & DOWN))
        move_by(ship, dx, dy, state.rules.arena)

    def stops(self, state: State, shot: Projectile, touching: bool, events: list[Event]) -> bool:
        charge = state.ships[1 - shot.owner].manoeuvre
        if not (touching and charge and charge.stage != "recovery"):
            return False
        events.append(Blocked(1 - shot.owner, shot.x // SUBUNITS, shot.y // SUBUNITS))
        return True

    def after_projectiles(self, state: State, events: list[Event]) -> None:
        for player, charge in self.in_progress(state):
            strike(state, player, charge, state.rules.charge.power, events)
            if charge.stage == "active" and (charge.hits or not state.ships[player].dx):
                charge.left = 1  # It has hit the opponent, or the arena's edge.
