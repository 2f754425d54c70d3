"""Draws one round: passes each state and event to the views of the ships and the weapons."""

import math
from collections.abc import Mapping, Sequence

from game.duel.arena import HEIGHT, SUBUNITS, TICK_RATE, WIDTH
from game.duel.events import Deflected, Event, Hit, RoundOver
from game.duel.rules import BOSS, WeaponKind
from game.duel.state import Projectile, State
from game.view.scene.boss.resources import BossResources
from game.view.scene.boss.ship import BossView
from game.view.scene.effects import Effects
from game.view.scene.entrance import Entrance
from game.view.scene.model_instance import ModelInstance, yaw_for
from game.view.scene.passing import Passing, PassingBoss
from game.view.scene.round_end import RoundEnd
from game.view.scene.ship import ShipView
from game.view.scene.weapons.base import Flight, WeaponView

MARGIN = 90
"""How far past the screen's edge a projectile is still drawn after the round."""


class RoundView:
    """Events only add effects. All else follows from the state, so a rollback is just another `update`."""

    def __init__(
        self,
        effects: Effects,
        hulls: Sequence[ModelInstance],
        weapons: Mapping[WeaponKind, WeaponView],
        boss_resources: BossResources,
        state: State,
    ) -> None:
        self.number = state.round
        self._effects, self._weapons = effects, weapons
        self._boss = BossView(hulls[BOSS], effects, boss_resources, state) if state.boss else None
        second = self._boss or ShipView(hulls[1], effects, state.ships[1])
        self._ships = [ShipView(hulls[0], effects, state.ships[0]), second]
        self._passing = (PassingBoss if self._boss else Passing)(effects, self._ships)
        self._grace = 0.0
        """The share that is left of the time for which a boss cannot hurt the fighter again."""
        self._freeze, self._held = state.freeze, False
        self._entrances: list[Entrance] = []
        if state.phase == "countdown":
            self._entrances = [Entrance(effects, ship, state) for ship in self._ships]
        self._flights: dict[int, Flight] = {}
        for weapon in weapons.values():
            weapon.start_round(self._ships, state.rules)
        self._outcome = _outcome(state)
        self._end = RoundEnd(effects, self._ships, state) if self._outcome else None
        if not self._end:
            self._follow(state)

    @property
    def focus(self) -> float:
        return (self._ships[0].at[0] + self._ships[1].at[0]) / 2

    def update(self, state: State, events: Sequence[Event]) -> None:
        outcome = _outcome(state)
        if outcome and outcome == self._outcome:
            return
        self._outcome, self._end = outcome, None
        # The tick that starts a freeze still moves, and the one that ends it does not.
        self._held, self._freeze = self._freeze > state.freeze and not outcome, state.freeze
        if state.phase != "countdown":
            self._entrances = []
        for entrance in self._entrances:
            entrance.follow(state)
        self._follow(state, events)
        for event in events:
            for weapon in self._weapons.values():
                weapon.on_event(event, state)
            if isinstance(event, Deflected):
                self._ships[event.target].show_deflection(event)
        for player, ship in enumerate(self._ships):
            if hits := [event for event in events if isinstance(event, Hit) and event.target == player]:
                ship.show_hits(hits, state)
        if outcome:
            for ship in self._ships:
                ship.interpolate(1)
            for weapon in self._weapons.values():
                weapon.end_round(state)
            self._end = RoundEnd(self._effects, self._ships, state)
            if any(isinstance(event, RoundOver) for event in events):
                self._end.show_last_hit()

    def draw(self, alpha: float, dt: float) -> None:
        self._effects.advance(self._end.advance(dt) if self._end else dt, frozen=self._held)
        if self._end or self._held:
            alpha = 1.0
        if self._end:
            self._coast()
        for ship in self._ships:
            ship.interpolate(alpha)
        self._passing.arrange(1 - self._end.settled if self._end else 1)
        for kind, weapon in self._weapons.items():
            weapon.draw(alpha, self._flights_of(kind))
        if self._end:
            self._end.draw()
        elif self._entrances:
            for entrance in self._entrances:
                entrance.draw(alpha)
        else:
            if self._boss:
                self._boss.draw_attack(alpha)
                self._ships[1 - BOSS].pose.ghost += self._grace
            for ship in self._ships:
                ship.draw()
        for flight in self._flights.values():
            at = flight.x - flight.dx * (1 - alpha), flight.y - flight.dy * (1 - alpha)
            if self._boss and (flight.owner, flight.kind) == (BOSS, "shots"):
                self._boss.draw_shot(flight, at)
            else:
                self._weapons[flight.kind].draw_projectile(flight, at)

    def _flights_of(self, kind: WeaponKind) -> list[Flight]:
        return [flight for flight in self._flights.values() if flight.kind == kind]

    def _follow(self, state: State, events: Sequence[Event] = ()) -> None:
        for view, ship in zip(self._ships, state.ships, strict=True):
            view.follow(ship, flying=state.phase == "fight")
        if self._boss and state.boss:
            self._boss.follow_boss(state, state.boss, events)
            self._grace = state.boss.grace / max(state.boss_rules.grace_ticks, 1)
        self._flights = {each.id: self._moved(each, state) for each in state.projectiles}
        for kind, weapon in self._weapons.items():
            weapon.follow(state, self._flights_of(kind))

    def _moved(self, projectile: Projectile, state: State) -> Flight:
        x, y, owner = projectile.x / SUBUNITS, projectile.y / SUBUNITS, projectile.owner
        flight = self._flights.get(projectile.id)
        # A rollback can give an id to another projectile.
        if not flight or (flight.kind, flight.owner) != (projectile.kind, owner):
            flight = Flight(projectile.kind, owner, 0, x, y, yaw_for(state.ships[owner].facing))
            # After a seek it already has a tail.
            flight.flown = max(projectile.age - 1, 0) * math.hypot(projectile.vx, projectile.vy) / SUBUNITS
        flight.dx, flight.dy, flight.x, flight.y = x - flight.x, y - flight.y, x, y
        flight.flown += math.hypot(flight.dx, flight.dy)
        flight.vx, flight.vy = projectile.vx / SUBUNITS, projectile.vy / SUBUNITS
        flight.leg, flight.age, flight.damage = projectile.leg, projectile.age, projectile.damage
        return flight

    def _coast(self) -> None:
        """The state is frozen after the round, so the view moves the projectiles on by itself."""
        ticks = self._effects.dt * TICK_RATE
        for number, flight in list(self._flights.items()):
            flight.x, flight.y = flight.x + flight.vx * ticks, flight.y + flight.vy * ticks
            flight.flown += math.hypot(flight.vx, flight.vy) * ticks
            if not (-MARGIN < flight.x < WIDTH + MARGIN and -MARGIN < flight.y < HEIGHT + MARGIN):
                del self._flights[number]
        for kind, weapon in self._weapons.items():
            weapon.coast(self._flights_of(kind))


def _outcome(state: State) -> object:
    if state.phase in ("countdown", "fight"):
        return None
    return state.results, [(ship.x, ship.y) for ship in state.ships]
